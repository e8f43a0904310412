import { isDeepStrictEqual } from 'node:util';
import type { Selectable } from 'kysely';
import type { Cell } from '../../experiments/design/cells.ts';
import { teammatesInOrder } from '../../experiments/design/fill-text.ts';
import { planFor, teamNameAt } from '../../experiments/design/plan.ts';
import type { AnswerValue, Question, QuizQuestion } from '../../experiments/design/questions.ts';
import type { Study } from '../../experiments/design/study.ts';
import { FORMED } from '../../experiments/design/study-teams.ts';
import { findByPlatformId } from '../../experiments/store/erasure.ts';
import { readLogText } from '../../experiments/store/game-logs.ts';
import { cellOf } from '../../experiments/store/slots.ts';
import type { Db, Store } from '../../experiments/store/store.ts';
import type { GamesTable, Origin, ParticipantsTable } from '../../experiments/store/tables.ts';
import type { GameLog } from '../../experiments/trial/log-format.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import type { Given } from '../study-protocol.ts';
import type { GameEntry, Ledger, ShownDirection } from './ledger.ts';
import { formationLosses, teamLogLoss } from './team-audit.ts';

/** What the store holds of one simulated participant, and where that differs from what they were told. */
export interface Finding {
  readonly ledger: Ledger;
  readonly cell: Cell | null;
  readonly games: readonly Selectable<GamesTable>[];
  /** One line for each record that is missing or different, or is there but should have been erased. */
  readonly losses: readonly string[];
}

/** It shares no code with what wrote the records, so that one mistake cannot hide itself. */
export async function audit(
  store: Store,
  study: Study,
  id: string,
  ledger: Ledger,
  origin: Origin = 'simulated',
): Promise<Finding> {
  const { db } = store;
  const people = await findByPlatformId(store, study.name, id);
  const person = await db
    .selectFrom('participants')
    .selectAll()
    .where('id', 'in', ['', ...people])
    .where('origin', '=', origin)
    .executeTakeFirst();
  if (!person || ledger.ending === 'erased') {
    return { ledger, cell: null, games: [], losses: lossesWithout(ledger, person !== undefined) };
  }
  const cell = cellOf(person);
  const games = await db.selectFrom('games').selectAll().where('participantId', '=', person.id).execute();
  const losses = [...visitLosses(person, ledger), ...(await answerLosses(db, study, person, ledger))];
  losses.push(...(await formationLosses(db, person.id, ledger)));
  const plan = planFor(study, cell);
  for (const entry of ledger.games) {
    const planned = plan[entry.position];
    const formed = ledger.teams.findLast(({ position }) => position < entry.position)?.team;
    if (planned && teamNameAt(study, planned) === FORMED && !isDeepStrictEqual(entry.team, formed))
      losses.push(`the game at step ${entry.position + 1} was not played by the team that they formed`);
    const tries = games.filter(({ position }) => position === entry.position);
    const nth = ledger.games.filter(({ position }) => position === entry.position).indexOf(entry);
    const game = tries.toSorted((one, other) => one.attempt - other.attempt)[nth];
    const loss = game ? await gameLoss(db, game, entry) : 'is missing';
    if (loss) losses.push(`the game at step ${entry.position + 1} ${loss}`);
  }
  return { ledger, cell, games, losses };
}

/** Rows that belong to nobody, as an erasure that stopped halfway would leave. */
export async function strayRecords(db: Db): Promise<string[]> {
  const people = db.selectFrom('participants').select('id');
  const games = db.selectFrom('games').select('id');
  const strays: string[] = [];
  for (const table of ['identities', 'answers', 'formations', 'events', 'games'] as const) {
    const rows = await db.selectFrom(table).select('participantId').where('participantId', 'not in', people).execute();
    strays.push(...rows.map(() => `a row of ${table} outlived its participant`));
  }
  for (const table of ['logs', 'logChunks'] as const) {
    const rows = await db.selectFrom(table).select('gameId').where('gameId', 'not in', games).execute();
    strays.push(...rows.map(() => `a row of ${table} outlived its game`));
  }
  return strays;
}

function lossesWithout({ ending, hasArrived, answers, teams, games }: Ledger, isInStore: boolean): string[] {
  if (ending === 'erased') return isInStore ? ['their data was not erased'] : [];
  if (!hasArrived) return [];
  const entries = [...answers, ...teams, ...games].map(({ position }) => `a record of step ${position + 1} is missing`);
  return ['their participant record is missing', ...entries];
}

function visitLosses(person: ParticipantsTable, { hasConsented, ending }: Ledger): string[] {
  const hasOutcome = ending !== 'vanished' && ending !== 'stuck';
  return [
    hasConsented && !(person.consentHash && person.consentedAt) && 'their consent is missing',
    hasOutcome && person.outcome !== ending && `their outcome is stored as ${person.outcome}, not ${ending}`,
    person.pool !== 'test' && 'they are stored as live data',
  ].filter((loss) => loss !== false);
}

async function answerLosses(db: Db, study: Study, person: ParticipantsTable, ledger: Ledger): Promise<string[]> {
  const cell = cellOf(person);
  const plan = planFor(study, cell);
  const teammates = teammatesInOrder(study, cell);
  const rows = await db.selectFrom('answers').selectAll().where('participantId', '=', person.id).execute();
  return ledger.answers.flatMap(({ position, attempt, question: index, value }) => {
    const step = plan[position]?.step;
    const question = step && 'questions' in step ? step.questions[index] : undefined;
    const row = rows.find(
      (row) => row.position === position && row.attempt === attempt && row.questionId === question?.id,
    );
    const name = `answer ${index + 1} of step ${position + 1}`;
    if (!question || !row) return `${name} is missing`;
    const isSame = isDeepStrictEqual(JSON.parse(row.value), coded(question, value, teammates));
    return isSame ? [] : `${name} is stored as another value`;
  });
}

function coded(question: Question | QuizQuestion, given: Given, teammates: readonly string[]): AnswerValue {
  if (!('options' in question) || typeof given === 'string') return given as AnswerValue;
  const codes = [...('teammates' in question && question.teammates ? teammates : []), ...Object.keys(question.options)];
  return typeof given === 'number' ? (codes[given] ?? '') : given.map((index) => codes[index] ?? '');
}

/** A game that its person left may have gone on for a few ticks more than they saw. */
async function gameLoss(db: Db, game: Selectable<GamesTable>, seen: GameEntry): Promise<string | null> {
  const text = await readLogText(db, game.id);
  if (text === null) return 'has no log';
  try {
    const log = parseLog(text);
    const { ending, metrics } = replay(log);
    if (!seen.directions.every((direction) => holds(log, direction))) return 'has a log that lacks a direction';
    const teamLoss = teamLogLoss(log, seen);
    if (teamLoss) return teamLoss;
    if (!seen.isStored) return metrics.ticks < seen.ticks ? 'has a log that stops short' : null;
    if (!ending || metrics.ticks !== seen.ticks || metrics.score !== seen.score) return 'has a log of another game';
    return game.ending === ending && game.score === seen.score ? null : 'is stored with another result';
  } catch {
    return 'has a log that does not replay';
  }
}

function holds({ entries }: GameLog, { t, text }: ShownDirection): boolean {
  return entries.some((entry) => {
    if (entry.type !== 'directive' || entry.t !== t) return false;
    return (entry.directive.kind === 'stop' ? null : entry.directive.text) === text;
  });
}
