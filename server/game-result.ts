import { isFlagged, type Metrics } from '../experiments/metrics/metrics.ts';
import type { GameResult } from './protocol.ts';

export function resultOf(metrics: Metrics, log: string | null): GameResult {
  const { score, served, contributionRate, failureCount, missedOrders, wrongServes, fires, messageCount } = metrics;
  const receipts = metrics.seats.flatMap(({ receipt }) => receipt ?? []);
  const modules = receipts.flatMap((receipt) => Object.values(receipt.modules));
  const calls = {
    due: modules.reduce((total, { due, dropped }) => total + due - dropped, 0),
    valid: modules.reduce((total, { valid }) => total + valid, 0),
    flagged: metrics.seats.some(isFlagged),
  };
  const [answers] = metrics.seats.flatMap(({ outside }) =>
    outside ? { onTime: outside.onTime, late: outside.late, invalid: outside.invalid } : [],
  );
  const figures = { score, served, contributionRate, failureCount, missedOrders, wrongServes, fires, messageCount };
  return { ...figures, calls, ...(answers && { answers }), log };
}
