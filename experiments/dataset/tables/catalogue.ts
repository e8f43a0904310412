import { TEAM_MODULES } from '../../../agent/team/team-results.ts';
import type { StudyVersion } from '../../analysis/study-data.ts';
import { hasTeams } from '../../teams/team-places.ts';
import { concurrentPartsOf } from '../../turns/study-turns.ts';
import { type Table, variablesOf } from '../columns.ts';
import { type AnswerRow, answersTable, OPEN_ANSWERS, type OpenAnswerRow, ratingsTable } from './answers.ts';
import { type DirectionRow, directionsTable, REPLIES_TABLE, type ReplyRow } from './directions.ts';
import { type FormationRow, formationsTable, LINKS_TABLE, MEMBERS_TABLE, SEAT } from './formations.ts';
import { type GameRow, gamesTable, type StudyParts } from './games.ts';
import { type FactorColumn, factorColumns } from './keys.ts';
import { exclusionsTable, type PersonRow, participantsTable, VISIT_EVENTS, type VisitEventRow } from './people.ts';
import { EVENTS_TABLE, type EventRow, TICKS_TABLE } from './play.ts';
import { type CallRow, callsTable, MESSAGES_TABLE } from './talk.ts';
import { BROADCASTS_TABLE, FEEDBACK_TABLE, REQUESTS_TABLE, TEAM_RATINGS_TABLE } from './team-talk.ts';
import { MEMBER_WORK_TABLE } from './team-work.ts';
import {
  type AnnotationRow,
  annotationsTable,
  EPISODES_TABLE,
  type EpisodeRow,
  type TurnRow,
  turnsTable,
} from './turns.ts';

interface ConcurrentTables {
  readonly turns: Table<TurnRow>;
  readonly episodes: Table<EpisodeRow>;
  readonly annotations: Table<AnnotationRow>;
  readonly directions: Table<DirectionRow> | null;
  readonly replies: Table<ReplyRow>;
}

const TEAM_TABLES = {
  members: MEMBERS_TABLE,
  links: LINKS_TABLE,
  memberWork: MEMBER_WORK_TABLE,
  requests: REQUESTS_TABLE,
  feedback: FEEDBACK_TABLE,
  ratings: TEAM_RATINGS_TABLE,
  broadcasts: BROADCASTS_TABLE,
};

/** The tables of one export. */
export interface Catalogue {
  readonly factors: readonly FactorColumn[];
  readonly participants: Table<PersonRow>;
  readonly exclusions: Table<PersonRow>;
  readonly games: Table<GameRow>;
  readonly ratings: Table<AnswerRow>;
  readonly answers: Table<AnswerRow>;
  readonly openAnswers: Table<OpenAnswerRow> | null;
  readonly visitEvents: Table<VisitEventRow>;
  readonly events: Table<EventRow>;
  readonly calls: Table<CallRow>;
  /** Null for a study without turns. */
  readonly concurrent: ConcurrentTables | null;
  /** Null for a study without teams. */
  readonly teams: ({ readonly formations: Table<FormationRow> } & typeof TEAM_TABLES) | null;
}

export function catalogueOf(versions: readonly StudyVersion[], freeText: boolean): Catalogue {
  const parts = partsOf(versions);
  // With free text, so that a factor's column has one name in both kinds of export.
  const ownNames = variablesOf(tablesIn(catalogueWith([], true, parts))).map(({ name }) => name);
  return catalogueWith(factorColumns(versions, ownNames), freeText, parts);
}

function partsOf(versions: readonly StudyVersion[]): StudyParts {
  const parts = { ...concurrentPartsOf(versions), hasTeams: hasTeams(versions) };
  const ofTeams = parts.hasTeams ? (Object.keys(TEAM_MODULES) as (keyof typeof TEAM_MODULES)[]) : [];
  return { ...parts, modules: [...parts.modules, ...ofTeams] };
}

function catalogueWith(factors: readonly FactorColumn[], freeText: boolean, parts: StudyParts): Catalogue {
  const bySeat = <Row extends { readonly seat: number | undefined }>(table: Table<Row>): Table<Row> =>
    parts.hasTeams ? { ...table, columns: [...table.columns, SEAT] } : table;
  return {
    factors,
    participants: participantsTable(factors),
    exclusions: exclusionsTable(factors, freeText),
    games: gamesTable(factors, parts),
    ratings: ratingsTable(factors),
    answers: answersTable(factors),
    openAnswers: freeText ? OPEN_ANSWERS : null,
    visitEvents: VISIT_EVENTS,
    events: bySeat(EVENTS_TABLE),
    calls: bySeat(callsTable(parts.modules)),
    teams: parts.hasTeams ? { formations: formationsTable(factors), ...TEAM_TABLES } : null,
    concurrent: parts.hasTurns
      ? {
          turns: turnsTable(factors),
          episodes: EPISODES_TABLE,
          annotations: annotationsTable(freeText),
          directions: parts.hasDirections ? directionsTable(freeText) : null,
          replies: REPLIES_TABLE,
        }
      : null,
  };
}

/** In the order in which a reader meets them. */
export function tablesIn({
  participants,
  games,
  ratings,
  answers,
  openAnswers,
  exclusions,
  visitEvents,
  concurrent,
  teams,
  events,
  calls,
}: Catalogue): Table[] {
  const forms = openAnswers ? [ratings, answers, openAnswers] : [ratings, answers];
  return [
    participants,
    games,
    ...forms,
    exclusions,
    visitEvents,
    ...Object.values<Table | null>({ ...concurrent }).filter((table) => table !== null),
    ...Object.values<Table>({ ...teams }),
    MESSAGES_TABLE,
    events,
    TICKS_TABLE,
    calls,
  ];
}
