import type { Metrics } from '../experiments/metrics/metrics.ts';
import type { GameResult } from './protocol.ts';

export function resultOf(metrics: Metrics, log: string | null): GameResult {
  const { score, served, contributionRate, failureCount, missedOrders, wrongServes, fires, messageCount } = metrics;
  const receipts = metrics.seats.flatMap(({ receipt }) => receipt ?? []);
  const modules = receipts.flatMap((receipt) => Object.values(receipt.modules));
  const calls = {
    due: modules.reduce((total, { due, dropped }) => total + due - dropped, 0),
    valid: modules.reduce((total, { valid }) => total + valid, 0),
    flagged: receipts.some(({ flagged }) => flagged),
  };
  return { score, served, contributionRate, failureCount, missedOrders, wrongServes, fires, messageCount, calls, log };
}
