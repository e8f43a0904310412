// What a match keeps of a team's games. Other matches have none of it.
import { mean, sum } from '../analysis/descriptives.ts';
import type { Metrics } from '../metrics/metrics.ts';
import { TALK_COUNTS, type TalkCounts } from '../metrics/team-counts.ts';
import type { LogRecord } from '../trial/log-format.ts';

/** Of all seats together. */
export interface TeamTotals extends TalkCounts {
  readonly meanRating: number | null;
  /** What the loop refused: acts, and presses at a station. */
  readonly refusedActs: number;
  readonly outsideRole: number;
}

export function isTeamRecord({ type }: LogRecord): boolean {
  return type === 'teamAct' || type === 'outsideRole';
}

/** Empty unless a team played. */
export function teamResultOf({ team }: Metrics, records: readonly LogRecord[]): { readonly teamCounts?: TeamTotals } {
  if (!team) return {};
  const tried = records.filter((record) => record.type === 'teamAct');
  const ratings = tried.flatMap(({ act, refused }) => (act.kind === 'rating' && !refused ? act.rating : []));
  const teamCounts = {
    ...talkOf(Object.values(team.talk)),
    meanRating: ratings.length > 0 ? mean(ratings) : null,
    refusedActs: tried.filter(({ refused }) => refused).length,
    outsideRole: records.filter(({ type }) => type === 'outsideRole').length,
  };
  return { teamCounts };
}

export function totalsOf(games: readonly TeamTotals[]): TeamTotals {
  const talk = talkOf(games);
  const points = sum(games.map(({ ratings, meanRating }) => ratings * (meanRating ?? 0)));
  return {
    ...talk,
    meanRating: talk.ratings > 0 ? points / talk.ratings : null,
    refusedActs: sum(games.map(({ refusedActs }) => refusedActs)),
    outsideRole: sum(games.map(({ outsideRole }) => outsideRole)),
  };
}

function talkOf(parts: readonly TalkCounts[]): TalkCounts {
  return Object.fromEntries(TALK_COUNTS.map((key) => [key, sum(parts.map((part) => part[key]))])) as TalkCounts;
}
