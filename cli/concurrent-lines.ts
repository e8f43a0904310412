import type { ConcurrentResult } from '../experiments/headless/concurrent-result.ts';
import { INFERRED_CODES, type Turn } from '../experiments/turns/vocabulary.ts';
import { table } from './table.ts';

/** Rows for a table of figures. Those of directions are left out if nobody gave any. */
export function concurrentRows(result: ConcurrentResult): (string | number)[][] {
  const { duplicatedWork, agentDuplicatedWork = 0, wastedWork = 0, undoneWork = 0, directions } = result;
  if (duplicatedWork === undefined) return [];
  const { given = 0, notUnderstood = 0, stops = 0 } = directions ?? {};
  const directed = [
    ['Directions given', given],
    ['  not understood', notUnderstood],
    ['Stops', stops],
  ];
  return [
    ['Duplicated work', duplicatedWork],
    ['  by the agent', agentDuplicatedWork],
    ['Wasted work', wastedWork],
    ['  undone by the other', undoneWork],
    ...(given + stops > 0 ? directed : []),
  ];
}

export function turnLines(turns: readonly Turn[]): string[] {
  if (turns.length === 0) return [];
  const rows = turns.map(({ number, from, to, origin, burger, outcome }) => [
    number,
    `${from}-${to}`,
    origin,
    burger ?? '-',
    outcome ?? '-',
  ]);
  const codes = turns.map((turn) =>
    turn.codes.map((code) => (INFERRED_CODES.includes(code) ? `${code} (inferred)` : code)).join(', '),
  );
  const lines = table([['Turn', 'ticks', 'origin', 'burger', 'outcome'], ...rows]).split('\n');
  return ['', ...lines.map((line, index) => `${line}   ${codes[index - 1] ?? 'codes'}`)];
}
