import type { StudyVersion } from '../../analysis/study-data.ts';
import { type ConcurrentParts, concurrentPartsOf } from '../../turns/study-turns.ts';
import { type Table, variablesOf } from '../columns.ts';
import { type AnswerRow, answersTable, OPEN_ANSWERS, type OpenAnswerRow, ratingsTable } from './answers.ts';
import { type DirectionRow, directionsTable, REPLIES_TABLE, type ReplyRow } from './directions.ts';
import { type GameRow, gamesTable } from './games.ts';
import { type FactorColumn, factorColumns } from './keys.ts';
import { exclusionsTable, type PersonRow, participantsTable, VISIT_EVENTS, type VisitEventRow } from './people.ts';
import { EVENTS_TABLE, TICKS_TABLE } from './play.ts';
import { type CallRow, callsTable, MESSAGES_TABLE } from './talk.ts';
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
  readonly calls: Table<CallRow>;
  /** Null for a study without turns. */
  readonly concurrent: ConcurrentTables | null;
}

export function catalogueOf(versions: readonly StudyVersion[], freeText: boolean): Catalogue {
  const parts = concurrentPartsOf(versions);
  // With free text, so that a factor's column has one name in both kinds of export.
  const ownNames = variablesOf(tablesIn(catalogueWith([], true, parts))).map(({ name }) => name);
  return catalogueWith(factorColumns(versions, ownNames), freeText, parts);
}

function catalogueWith(factors: readonly FactorColumn[], freeText: boolean, parts: ConcurrentParts): Catalogue {
  return {
    factors,
    participants: participantsTable(factors),
    exclusions: exclusionsTable(factors, freeText),
    games: gamesTable(factors, parts),
    ratings: ratingsTable(factors),
    answers: answersTable(factors),
    openAnswers: freeText ? OPEN_ANSWERS : null,
    visitEvents: VISIT_EVENTS,
    calls: callsTable(parts.modules),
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
    MESSAGES_TABLE,
    EVENTS_TABLE,
    TICKS_TABLE,
    calls,
  ];
}
