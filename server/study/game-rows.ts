import { randomBytes } from 'node:crypto';
import type { Selectable } from 'kysely';
import { isStep, type PlannedStep } from '../../experiments/design/plan.ts';
import type { Health } from '../../experiments/metrics/health.ts';
import type { Metrics } from '../../experiments/metrics/metrics.ts';
import { counts } from '../../experiments/store/counted-attempt.ts';
import type { Db } from '../../experiments/store/store.ts';
import type { GameEnding, GameKind, GamesTable } from '../../experiments/store/tables.ts';
import type { GameView } from '../study-protocol.ts';
import type { Turn } from './turn.ts';

export type GameStatus = Pick<GameView, 'status' | 'result' | 'isRestart'>;
export type Attempt = Pick<
  Selectable<GamesTable>,
  'id' | 'attempt' | 'ending' | 'metrics' | 'supersededAt' | 'startedAt'
>;

/** Figures are given only if the stored log bears them out. */
export interface GameOutcome {
  readonly ending: GameEnding;
  readonly metrics?: Metrics;
  readonly health?: Health | null;
}

export const RUNNING: GameStatus = { status: 'running', result: null };
const READY: GameStatus = { status: 'ready', result: null };

export function lastAttempt(db: Db, participantId: string, position: number): Promise<Attempt | undefined> {
  return db
    .selectFrom('games')
    .select(['id', 'attempt', 'ending', 'metrics', 'supersededAt', 'startedAt'])
    .where('participantId', '=', participantId)
    .where('position', '=', position)
    .orderBy('attempt', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export function statusAfter(attempt: Attempt | undefined): GameStatus {
  if (attempt?.ending === null) return RUNNING;
  if (attempt?.ending === 'interrupted' && attempt.supersededAt === null) return { ...READY, isRestart: true };
  if (!attempt?.metrics || !counts(attempt)) return READY;
  const { score, served } = JSON.parse(attempt.metrics) as Metrics;
  return { status: 'over', result: { score, served, isFinished: attempt.ending === 'finished' } };
}

/** Returns the new game's id, or null if another process has made this attempt meanwhile. */
export async function insertGame(trx: Db, turn: Turn, attempt: number, startedAt: number): Promise<string | null> {
  const { participantId, position, planned } = turn;
  if (((await lastAttempt(trx, participantId, position))?.attempt ?? 0) >= attempt) return null;
  const { step, condition, teammate, round } = planned;
  const id = randomBytes(12).toString('hex');
  const place = { participantId, position, attempt, stepId: step.id, condition, teammate, round };
  await trx
    .insertInto('games')
    .values({ id, ...place, kind: kindOf(planned), startedAt })
    .execute();
  return id;
}

/** A row that has ended stays as it is. */
export async function endGame(trx: Db, id: string, outcome: GameOutcome, endedAt: number): Promise<void> {
  const { ending, metrics, health } = outcome;
  const figures = { score: metrics?.score ?? null, metrics: jsonOf(metrics), health: jsonOf(health) };
  await trx
    .updateTable('games')
    .set({ endedAt, ending, ...figures })
    .where('id', '=', id)
    .where('ending', 'is', null)
    .execute();
}

/** Everyone's, or one person's. `isLeft`: the person's visit has ended, so they will not go on with it. */
export async function openGames(db: Db, participantId?: string): Promise<{ id: string; isLeft: boolean }[]> {
  const all = db
    .selectFrom('games')
    .innerJoin('participants', 'participants.id', 'games.participantId')
    .select(['games.id', 'participants.stage'])
    .where('games.ending', 'is', null);
  const rows = await (participantId === undefined ? all : all.where('participantId', '=', participantId)).execute();
  return rows.map(({ id, stage }) => ({ id, isLeft: stage === 'ended' }));
}

function kindOf(planned: PlannedStep): GameKind {
  if (!isStep(planned, 'game')) return 'tutorial';
  if (!planned.step.scored) return 'practice';
  return planned.step.solo ? 'solo' : 'team';
}

function jsonOf(value: object | null | undefined): string | null {
  return value ? JSON.stringify(value) : null;
}
