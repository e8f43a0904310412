// What a match keeps of a team's games. Other matches have none of it.
import type { GivenAct } from '../../env/team/acts.ts';
import type { Formation } from '../../env/team/formation.ts';
import { statusOf, Talk } from '../../env/team/talk.ts';
import { sum } from '../analysis/descriptives.ts';
import type { LogRecord } from '../trial/log-format.ts';

const COUNTS = [
  'requests',
  'requestsDone',
  'requestsDeclined',
  'conversations',
  'feedback',
  'ratings',
  'broadcasts',
  'refusedActs',
  'outsideRole',
] as const;

/** `feedback` counts the turns of all conversations. `refusedActs` and `outsideRole` are what the loop refused. */
export type TeamCounts = Readonly<Record<(typeof COUNTS)[number], number>> & { readonly meanRating: number | null };

export function isTeamRecord({ type }: LogRecord): boolean {
  return type === 'teamAct' || type === 'outsideRole';
}

export function teamCountsOf(team: Formation, records: readonly LogRecord[]): TeamCounts {
  const tried = records.filter((record) => record.type === 'teamAct');
  const acts = tried.flatMap(({ t, seat, act, refused }): GivenAct[] => (refused ? [] : [{ ...act, t, seat }]));
  const { requests, conversations, ratings, broadcasts } = new Talk(team, acts);
  const statuses = requests.map(statusOf);
  return {
    requests: requests.length,
    requestsDone: statuses.filter((status) => status === 'done').length,
    requestsDeclined: statuses.filter((status) => status === 'declined').length,
    conversations: conversations.length,
    feedback: sum(conversations.map(({ turns }) => turns.length)),
    ratings: ratings.length,
    broadcasts: broadcasts.length,
    refusedActs: tried.length - acts.length,
    outsideRole: records.filter(({ type }) => type === 'outsideRole').length,
    meanRating: ratings.length > 0 ? sum(ratings.map(({ rating }) => rating)) / ratings.length : null,
  };
}

export function totalOfTeamCounts(games: readonly TeamCounts[]): TeamCounts {
  const totals = Object.fromEntries(COUNTS.map((key) => [key, sum(games.map((game) => game[key]))])) as TeamCounts;
  const points = sum(games.map(({ ratings, meanRating }) => ratings * (meanRating ?? 0)));
  return { ...totals, meanRating: totals.ratings > 0 ? points / totals.ratings : null };
}
