import type { ModuleReceipt } from '../../agent/mind/receipt.ts';
import type { OutsideReceipt } from '../../agent/outside/outside-receipt.ts';
import { isOutside, nameOfPlayer, type PlayerSpec } from '../../agent/player-spec.ts';
import type { BySeat, Seat } from '../../env/actions.ts';
import { mean, standardDeviation, sum } from '../analysis/descriptives.ts';
import { isFlagged, type Metrics } from '../metrics/metrics.ts';
import {
  type ConcurrentResult,
  type ConcurrentSummary,
  concurrentResultOf,
  concurrentSummaryOf,
} from './concurrent-result.ts';
import type { FailedGame } from './failed-games.ts';
import { type TeamTotals, totalsOf } from './team-result.ts';

const CALL_COUNTS = ['due', 'sent', 'applied', 'failed'] as const;
const USAGE = ['inputTokens', 'outputTokens', 'costUsd'] as const;
export type Calls = Record<(typeof CALL_COUNTS)[number], number>;
/** Null where no model server reported the figure. */
export type Usage = Record<(typeof USAGE)[number], number | null>;

/** The little that a long run keeps of each game. */
export interface GameResult extends ConcurrentResult {
  readonly seed: number;
  readonly score: number;
  readonly stalled: boolean;
  readonly fires: number;
  readonly wrongServes: number;
  readonly missedOrders: number;
  readonly announced: number;
  readonly begun: number;
  readonly flagged: boolean;
  readonly calls: Calls;
  readonly usage: Usage;
  /** It was read from the log of an earlier run, and not played now. */
  readonly resumed: boolean;
  /** Absent if no seat is an outside player's. */
  readonly outside?: BySeat<OutsideReceipt | undefined>;
  /** Why a call to a user's mind came to nothing, the first time that one did. */
  readonly callProblem?: string | undefined;
  readonly teamCounts?: TeamTotals;
}

/** An outside seat's ticks, over all finished games. */
export interface OutsideSeatSummary extends Pick<OutsideReceipt, 'onTime' | 'late' | 'invalid'> {
  readonly seat: Seat;
  readonly player: string;
}

export interface MatchSummary extends ConcurrentSummary {
  readonly scores: readonly number[];
  readonly mean: number;
  /** Null for a single game. */
  readonly sd: number | null;
  /** Games with a stall, and games whose receipt was flagged. The other counts are totals over all games. */
  readonly stalls: number;
  readonly flagged: number;
  readonly fires: number;
  readonly wrongServes: number;
  readonly missedOrders: number;
  /** The share of the agent's announcements that it acted on. Null if it made none. */
  readonly sayDo: number | null;
  readonly calls: Calls;
  readonly usage: Usage;
  readonly resumed: number;
  readonly gamesPerSecond: number;
  /** The first game's that has one. */
  readonly callProblem?: string;
  /** Only in a team's match: totals over all games. */
  readonly teamCounts?: TeamTotals;
  /** These four come with an outside player only. `seeds` are those of `scores`, which has none for a failed game. */
  readonly seeds?: readonly number[];
  readonly outside?: readonly OutsideSeatSummary[];
  readonly failures?: readonly FailedGame[];
  /** Games left out once the match was given up. */
  readonly unplayed?: number;
}

function callsOf(parts: readonly Calls[]): Calls {
  return Object.fromEntries(CALL_COUNTS.map((key) => [key, sum(parts.map((part) => part[key]))])) as Calls;
}

function usageOf(parts: readonly Usage[]): Usage {
  const total = (key: keyof Usage): number | null => {
    const known = parts.flatMap((part) => part[key] ?? []);
    return known.length > 0 ? sum(known) : null;
  };
  return Object.fromEntries(USAGE.map((key) => [key, total(key)])) as Usage;
}

export function resultOf(seed: number, metrics: Metrics, resumed: boolean): GameResult {
  const { score, fires, wrongServes, missedOrders, seats, sayDo } = metrics;
  const modules = seats.flatMap(({ receipt }): ModuleReceipt[] => Object.values(receipt?.modules ?? {}));
  return {
    seed,
    score,
    stalled: seats.some(({ stalled }) => stalled),
    fires,
    wrongServes,
    missedOrders,
    announced: sayDo.announced,
    begun: sayDo.begun,
    flagged: seats.some(isFlagged),
    calls: callsOf(modules),
    usage: usageOf(modules),
    resumed,
    ...concurrentResultOf(metrics),
    ...(seats.some(({ outside }) => outside) && { outside: seats.map(({ outside }) => outside) }),
  };
}

export function outsideSeats(players: BySeat<PlayerSpec>, results: readonly GameResult[]): OutsideSeatSummary[] {
  return players.flatMap((spec, index) => {
    if (!isOutside(spec)) return [];
    const total = (key: 'onTime' | 'late' | 'invalid'): number =>
      sum(results.map(({ outside }) => outside?.[index]?.[key] ?? 0));
    const ticks = { onTime: total('onTime'), late: total('late'), invalid: total('invalid') };
    return { seat: index + 1, player: nameOfPlayer(spec), ...ticks };
  });
}

export function summarise(results: readonly GameResult[], seconds: number): MatchSummary {
  const scores = results.map(({ score }) => score);
  const total = (of: (result: GameResult) => number | boolean): number =>
    sum(results.map((result) => Number(of(result))));
  const announced = total((game) => game.announced);
  const resumed = total((game) => game.resumed);
  const callProblem = results.find((game) => game.callProblem)?.callProblem;
  const teamCounts = results.flatMap((game) => game.teamCounts ?? []);
  return {
    scores,
    mean: mean(scores),
    sd: standardDeviation(scores),
    stalls: total((game) => game.stalled),
    flagged: total((game) => game.flagged),
    fires: total((game) => game.fires),
    wrongServes: total((game) => game.wrongServes),
    missedOrders: total((game) => game.missedOrders),
    sayDo: announced > 0 ? total((game) => game.begun) / announced : null,
    calls: callsOf(results.map(({ calls }) => calls)),
    usage: usageOf(results.map(({ usage }) => usage)),
    resumed,
    gamesPerSecond: (results.length - resumed) / seconds,
    ...concurrentSummaryOf(results),
    ...(teamCounts.length > 0 && { teamCounts: totalsOf(teamCounts) }),
    ...(callProblem && { callProblem }),
  };
}
