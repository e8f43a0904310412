// What a match keeps of games that log a teammate's process. Other matches have none of these keys.
import { sum } from '../analysis/descriptives.ts';
import type { DirectionCounts } from '../metrics/direction-counts.ts';
import type { DuplicatedWork } from '../metrics/duplicated-work.ts';
import type { Metrics } from '../metrics/metrics.ts';

export type ConcurrentResult = Pick<Metrics, keyof DuplicatedWork | 'directions'>;

/** Totals over all games. */
export interface ConcurrentSummary extends ConcurrentResult {
  /** In the order of `scores`, for comparing two matches seed by seed. */
  readonly duplicatedWorkByGame?: readonly number[];
}

export function concurrentResultOf(metrics: Metrics): ConcurrentResult {
  const { duplicatedWork, agentDuplicatedWork = 0, wastedWork = 0, undoneWork = 0, directions } = metrics;
  if (duplicatedWork === undefined) return {};
  return { duplicatedWork, agentDuplicatedWork, wastedWork, undoneWork, ...(directions && { directions }) };
}

export function concurrentSummaryOf(games: readonly ConcurrentResult[]): ConcurrentSummary {
  const [first] = games;
  if (first?.duplicatedWork === undefined) return {};
  const work = (key: keyof DuplicatedWork): number => sum(games.map((game) => game[key] ?? 0));
  const directed = (key: keyof DirectionCounts): number => sum(games.map(({ directions }) => directions?.[key] ?? 0));
  return {
    duplicatedWork: work('duplicatedWork'),
    agentDuplicatedWork: work('agentDuplicatedWork'),
    wastedWork: work('wastedWork'),
    undoneWork: work('undoneWork'),
    duplicatedWorkByGame: games.map(({ duplicatedWork = 0 }) => duplicatedWork),
    ...(first.directions && {
      directions: { given: directed('given'), notUnderstood: directed('notUnderstood'), stops: directed('stops') },
    }),
  };
}
