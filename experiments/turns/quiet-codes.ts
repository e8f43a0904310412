import type { Episode } from './vocabulary.ts';

/** Two seconds at the usual pace: longer than a pause between key presses. */
export const WATCHING_TICKS = 8;
/** Five seconds at the usual pace: about one step of a plan. */
export const HANDS_OFF_TICKS = 20;

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What is known of the person on each tick, by tick. */
export interface Presence {
  readonly isPressing: readonly boolean[];
  readonly typing: readonly Span[];
  /** The tab was hidden, or the connection lost. */
  readonly away: readonly Span[];
}

const covers = (spans: readonly Span[], t: number): boolean => spans.some(({ from, to }) => from <= t && t <= to);

function runsOf({ from, to }: Span, minTicks: number, holds: (t: number) => boolean): Span[] {
  const runs: Span[] = [];
  let start = from;
  for (let t = from; t <= to + 1; t++) {
    if (t <= to && holds(t)) continue;
    if (t - start >= minTicks) runs.push({ from: start, to: t - 1 });
    start = t + 1;
  }
  return runs;
}

/** The two codes that rest on what the person did not do. With them, every turn has at least one code. */
export function quietEpisodes(turn: Span, acts: readonly Episode[], { isPressing, typing, away }: Presence): Episode[] {
  const isEngaged = (t: number): boolean => covers(acts, t) || covers(typing, t);
  const watching = runsOf(turn, WATCHING_TICKS, (t) => !isPressing[t] && !isEngaged(t) && !covers(away, t));
  const handsOff =
    acts.length + watching.length === 0
      ? [turn]
      : runsOf(turn, HANDS_OFF_TICKS, (t) => !isEngaged(t) && !covers(watching, t));
  const episode =
    (code: Episode['code'], deed: string) =>
    ({ from, to }: Span): Episode => ({ code, from, to, evidence: `${deed} for ${to - from + 1} ticks` });
  return [
    ...watching.map(episode('monitoring', 'inferred: pressed no key')),
    ...handsOff.map(episode('fullDelegation', 'left the task to the teammate')),
  ];
}
