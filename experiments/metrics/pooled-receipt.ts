import { ALL_MODULES } from '../../agent/mind/mind.ts';
import type { ModuleReceipt, Receipt } from '../../agent/mind/receipt.ts';
import { sum } from '../analysis/descriptives.ts';

/** Several agents' receipts as one. It is flagged if any of them is. Whatever else they hold is the first one's. */
export function pooledReceipt<Signed extends Receipt>(receipts: readonly Signed[]): Signed | undefined {
  const [first] = receipts;
  if (!first || receipts.length === 1) return first;
  const modules = ALL_MODULES.flatMap((module) => {
    const some = receipts.flatMap((receipt) => receipt.modules[module] ?? []);
    return some.length > 0 ? [[module, pooledModule(some)] as const] : [];
  });
  return {
    ...first,
    modules: Object.fromEntries(modules),
    models: [...new Set(receipts.flatMap(({ models }) => models))],
    freshBeliefShare: null,
    flagged: receipts.some(({ flagged }) => flagged),
  };
}

function pooledModule(some: readonly ModuleReceipt[]): ModuleReceipt {
  const known = (key: keyof ModuleReceipt): number[] => some.flatMap((one) => one[key] ?? []);
  const total = (key: keyof ModuleReceipt): number => sum(known(key));
  const totalIfKnown = (key: keyof ModuleReceipt): number | null => (known(key).length > 0 ? total(key) : null);
  const timed = some.filter(({ meanLatencyMs }) => meanLatencyMs !== null);
  const weightOf = ({ valid, failed }: ModuleReceipt): number => Math.max(1, valid + failed);
  const latencyMs = sum(timed.map((one) => (one.meanLatencyMs ?? 0) * weightOf(one)));
  return {
    due: total('due'),
    sent: total('sent'),
    answered: total('answered'),
    valid: total('valid'),
    applied: total('applied'),
    failed: total('failed'),
    dropped: total('dropped'),
    meanLatencyMs: timed.length > 0 ? latencyMs / sum(timed.map(weightOf)) : null,
    maxLatencyMs: timed.length > 0 ? Math.max(...known('maxLatencyMs')) : null,
    inputTokens: totalIfKnown('inputTokens'),
    outputTokens: totalIfKnown('outputTokens'),
    costUsd: totalIfKnown('costUsd'),
  };
}
