import { ALL_MODULES, type Module } from '../../agent/mind/mind.ts';
import type { CallUse, ModelUse } from './model-use.ts';
import { CONFOUND_RULE } from './vocabulary.ts';

interface Place {
  readonly group: string;
  readonly condition: string | null;
}

/** A cell's mean latency in ms, or its share of failed calls or of flagged games. */
export interface Reading extends Place {
  readonly value: number;
}

export interface Confound {
  readonly kind: 'latency' | 'failures' | 'flagged';
  readonly module: Module | null;
  readonly worst: Reading;
  readonly best: Reading;
}

export interface Comparison {
  /** False until two cells have enough games, and then no news is not yet good news. */
  readonly isPossible: boolean;
  readonly confounds: readonly Confound[];
}

/**
 * Each kind of call is compared only with itself, since a condition may add a kind that is slower by nature. A kind
 * that fails wherever it is made would escape that, and shows in the share of flagged games.
 */
export function compareCells(cells: readonly (Place & { readonly use: ModelUse })[]): Comparison {
  const rule = CONFOUND_RULE;
  const played = cells.filter(({ use }) => use.games >= rule.minGames);
  const byModule = ALL_MODULES.flatMap((module) => {
    const uses = played.flatMap(({ group, condition, use }) => {
      const calls = use.modules[module];
      return calls && calls.games >= rule.minGames && calls.calls >= rule.minCalls
        ? { group, condition, ...calls }
        : [];
    });
    const latency = extremes(uses, (use) => use.meanLatencyMs);
    const failures = extremes(uses, (use) => use.failed / use.calls);
    const isSlower = latency && latency.gap >= rule.latencyGapMs && latency.ratio >= rule.latencyRatio;
    const failsMore =
      failures &&
      failures.gap >= rule.failureGap &&
      failures.gap >= rule.failureErrors * standardError(failures.top, failures.bottom);
    return [
      ...(isSlower ? [{ kind: 'latency', module, ...latency.pair } as const] : []),
      ...(failsMore ? [{ kind: 'failures', module, ...failures.pair } as const] : []),
    ];
  });
  const flagged = extremes(played, ({ use }) => use.flagged / use.games);
  const isFlaggedMore = flagged && flagged.gap >= rule.flaggedGap && flagged.top.use.flagged >= rule.minFlagged;
  const confounds = isFlaggedMore
    ? [...byModule, { kind: 'flagged', module: null, ...flagged.pair } as const]
    : byModule;
  return { isPossible: played.length > 1, confounds };
}

/** Of the difference between two cells' failure rates, were they truly the same. */
function standardError(a: CallUse, b: CallUse): number {
  const rate = (a.failed + b.failed) / (a.calls + b.calls);
  return Math.sqrt(rate * (1 - rate) * (1 / a.calls + 1 / b.calls));
}

interface Extremes<Cell> {
  readonly top: Cell;
  readonly bottom: Cell;
  readonly gap: number;
  readonly ratio: number;
  readonly pair: Pick<Confound, 'worst' | 'best'>;
}

function extremes<Cell extends Place>(
  cells: readonly Cell[],
  read: (cell: Cell) => number | null,
): Extremes<Cell> | null {
  const ranked = cells
    .flatMap((cell) => {
      const value = read(cell);
      return value === null ? [] : { cell, reading: { group: cell.group, condition: cell.condition, value } };
    })
    .toSorted((a, b) => a.reading.value - b.reading.value);
  const [low, high] = [ranked[0], ranked.at(-1)];
  if (!low || !high) return null;
  const [best, worst] = [low.reading, high.reading];
  // Rounded, or 0.15 − 0.1 would fall short of 0.05.
  const gap = Number((worst.value - best.value).toFixed(9));
  return { top: high.cell, bottom: low.cell, gap, ratio: worst.value / best.value, pair: { worst, best } };
}
