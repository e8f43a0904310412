import { ALL_MODULES, type Module } from '../../agent/mind/mind.ts';
import type { ModuleReceipt } from '../../agent/mind/receipt.ts';
import { sum } from '../analysis/descriptives.ts';
import type { Metrics, SeatMetrics } from '../metrics/metrics.ts';
import { pooledReceipt } from '../metrics/pooled-receipt.ts';

export type SignedReceipt = NonNullable<SeatMetrics['receipt']>;

/** One kind of call, over many games. */
export interface CallUse {
  readonly games: number;
  /** Those that came to an end, well or badly. */
  readonly calls: number;
  readonly failed: number;
  /** Each game's mean, weighted by its calls. */
  readonly meanLatencyMs: number | null;
  readonly maxLatencyMs: number | null;
}

export interface ModelUse {
  readonly games: number;
  /** Games whose receipt says that the mind did not run as designed. */
  readonly flagged: number;
  readonly modules: Readonly<Partial<Record<Module, CallUse>>>;
}

export interface Spend {
  /** Null if no game's cost is known. */
  readonly knownUsd: number | null;
  /** Games with answered calls that had no price. With any, the true sum is higher. */
  readonly unpricedGames: number;
}

/** A game's one receipt: a team's is that of all its agents. Undefined if nobody had a mind. */
export function receiptOf(metrics: Metrics | null): SignedReceipt | undefined {
  return pooledReceipt((metrics?.seats ?? []).flatMap(({ receipt }) => receipt ?? []));
}

/** The game's receipt if it called a model, and otherwise none. The built-in mind calls none. */
export function modelReceiptsOf(metrics: Metrics | null): SignedReceipt[] {
  const receipt = receiptOf(metrics);
  return receipt && restsOnModel(receipt) ? [receipt] : [];
}

export function restsOnModel({ mind, base = mind }: Pick<SignedReceipt, 'mind' | 'base'>): boolean {
  return base !== 'builtin';
}

export function modelUseOf(receipts: readonly SignedReceipt[]): ModelUse {
  const modules = ALL_MODULES.flatMap((module) => {
    const parts = receipts.flatMap((receipt) => receipt.modules[module] ?? []).filter((part) => callsOf(part) > 0);
    return parts.length > 0 ? [[module, callUseOf(parts)] as const] : [];
  });
  const flagged = receipts.filter((receipt) => receipt.flagged).length;
  return { games: receipts.length, flagged, modules: Object.fromEntries(modules) };
}

export function spendOf(receipts: readonly SignedReceipt[]): Spend {
  const games = receipts.map(({ modules }) => Object.values(modules));
  const costs = games.flat().flatMap(({ costUsd }) => costUsd ?? []);
  const unpriced = games.filter((parts) => parts.some(({ answered, costUsd }) => answered > 0 && costUsd === null));
  return { knownUsd: costs.length > 0 ? sum(costs) : null, unpricedGames: unpriced.length };
}

function callsOf({ valid, failed }: ModuleReceipt): number {
  return valid + failed;
}

function callUseOf(parts: readonly ModuleReceipt[]): CallUse {
  const timed = parts.filter(({ meanLatencyMs }) => meanLatencyMs !== null);
  const totalMs = sum(timed.map((part) => (part.meanLatencyMs ?? 0) * callsOf(part)));
  return {
    games: parts.length,
    calls: sum(parts.map(callsOf)),
    failed: sum(parts.map(({ failed }) => failed)),
    meanLatencyMs: timed.length > 0 ? totalMs / sum(timed.map(callsOf)) : null,
    maxLatencyMs: timed.length > 0 ? timed.reduce((most, part) => Math.max(most, part.maxLatencyMs ?? 0), 0) : null,
  };
}
