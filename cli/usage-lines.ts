import { sum } from '../experiments/analysis/descriptives.ts';
import type { MatchSummary } from '../experiments/headless/game-result.ts';
import { printable } from './table.ts';

/** What `match` and `validate` print under their figures: model use, and anything that needs a warning. */
export function usageLines(summaries: readonly MatchSummary[]): string[] {
  const total = (of: (summary: MatchSummary) => number | null): number => sum(summaries.map((each) => of(each) ?? 0));
  const count = (value: number): string => value.toLocaleString('en');
  const input = total(({ usage }) => usage.inputTokens);
  const cost = total(({ usage }) => usage.costUsd);
  const flagged = total((summary) => summary.flagged);
  const resumed = total((summary) => summary.resumed);
  const callProblem = summaries.find((summary) => summary.callProblem)?.callProblem;
  const missed = total(({ outside = [] }) => sum(outside.map(({ late, invalid }) => late + invalid)));
  const unanswered = missed > 0 ? "an outside player's ticks or the mind's calls" : "the mind's calls";
  return [
    input > 0 && `Tokens: ${count(input)} in, ${count(total(({ usage }) => usage.outputTokens))} out.`,
    cost > 0 && `Cost: $${cost.toFixed(4)}.`,
    resumed > 0 && `Games taken from the logs of an earlier run: ${resumed}.`,
    flagged > 0 && `Warning: too few of ${unanswered} were validly answered in ${flagged} of the games.`,
    callProblem !== undefined && `The first call that came to nothing: ${printable(callProblem)}`,
  ].filter((line) => line !== false);
}
