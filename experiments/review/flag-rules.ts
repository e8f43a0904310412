import { sum } from '../analysis/descriptives.ts';
import { counted, listOf } from '../analysis/wording.ts';
import type { ReviewRules } from '../design/review-rules.ts';
import type { Conduct, FormConduct, GameConduct } from './conduct-types.ts';
import { FLAG_KINDS, type Flag, type FlagKind } from './vocabulary.ts';

interface Finding {
  readonly evidence: string;
  readonly games: readonly GameConduct[];
}

/** Each is given scored games only, and returns null if it finds nothing. */
const RULES: Readonly<Record<FlagKind, (conduct: Conduct, rules: ReviewRules) => Finding | null>> = {
  passive(conduct, { passive: { maxIdleShare, minWorkShare } }) {
    // Beside a teammate that stands still, there may be nothing that a person can do.
    const games = conduct.games.filter(({ isTeammateOut }) => !isTeammateOut);
    // In a team, managing is work too, and roles decide how much cooking a person has.
    const idle = over(games, (game) => (game.teamActs ? null : game.idleShare), maxIdleShare);
    if (idle) {
      const limit = `the limit is ${percent(maxIdleShare)}`;
      return { ...idle, evidence: `Idle for ${idle.upTo}${percent(idle.worst)} of ${idle.where}; ${limit}.` };
    }
    const shared = games.filter(
      ({ kind, allKeyEvents, teamActs }) => kind === 'team' && allKeyEvents && teamActs === undefined,
    );
    const own = sum(shared.map(({ keyEvents }) => keyEvents ?? 0));
    const all = sum(shared.map(({ allKeyEvents }) => allKeyEvents ?? 0));
    if (all === 0 || own / all >= minWorkShare) return null;
    const least = `the least is ${percent(minWorkShare)}`;
    return { games: shared, evidence: `Did ${own} of the ${all} steps in the burgers that the team served; ${least}.` };
  },

  missingData({ games, forms }, { missingData: { maxMissing } }) {
    const short = games.filter(({ ending }) => ending !== 'finished');
    const unanswered = forms.filter(({ unanswered }) => unanswered > 0);
    if (short.length + unanswered.length <= maxMissing) return null;
    const parts = [
      short.length > 0 && `Not played to the end: ${namesOf(short)}.`,
      unanswered.length > 0 && `Required answers are missing from ${counted(unanswered.length, 'questionnaire')}.`,
    ];
    return { games: short, evidence: parts.filter(Boolean).join(' ') };
  },

  straightLining({ forms }, { straightLining: { maxUniformShare, minStatements } }) {
    const judged = forms.map(pointsOf).filter((points) => points.length >= minStatements);
    const uniform = judged.filter((points) => new Set(points).size === 1).length;
    if (uniform === 0 || uniform / judged.length <= maxUniformShare) return null;
    const where = `${uniform} of ${counted(judged.length, 'questionnaire')}`;
    return {
      games: [],
      evidence: `The same point for every statement in ${where}; the limit is ${percent(maxUniformShare)}.`,
    };
  },

  treatment({ games }, { treatment: { maxGames } }) {
    const failed = games.filter(({ isReceiptFlagged }) => isReceiptFlagged);
    if (failed.length <= maxGames) return null;
    const out = failed.filter(({ isTeammateOut }) => isTeammateOut);
    const mindless = failed.filter(({ isTeammateOut }) => !isTeammateOut);
    const parts = [
      out.length > 0 && `The teammate failed, or missed too many ticks, in ${namesOf(out)}.`,
      mindless.length > 0 && `The teammate's mind had too few valid replies in ${namesOf(mindless)}.`,
    ];
    return { games: failed, evidence: parts.filter(Boolean).join(' ') };
  },

  hiddenTab({ games }, { hiddenTab: { maxSeconds } }) {
    const hidden = over(games, (game) => game.hiddenMs, 1000 * maxSeconds);
    if (!hidden) return null;
    const time = `${hidden.upTo}${Math.ceil(hidden.worst / 1000)} s`;
    return { ...hidden, evidence: `The tab was hidden for ${time} in ${hidden.where}; the limit is ${maxSeconds} s.` };
  },

  lag({ games }, { lag: { maxRoundTripMs, maxLatenessMs } }) {
    const slow = over(games, (game) => game.roundTripMs, maxRoundTripMs);
    const late = over(games, (game) => game.latenessMs, maxLatenessMs);
    if (!slow && !late) return null;
    const parts = [
      slow &&
        `Round trips (p95) took ${slow.upTo}${slow.worst} ms in ${slow.where}; the limit is ${maxRoundTripMs} ms.`,
      late && `Ticks (p95) were ${late.upTo}${late.worst} ms late in ${late.where}; the limit is ${maxLatenessMs} ms.`,
    ];
    const lagged = games.filter((game) => slow?.games.includes(game) || late?.games.includes(game));
    return { games: lagged, evidence: parts.filter(Boolean).join(' ') };
  },

  disconnects({ games }, { disconnects: { maxCount } }) {
    const cut = games.filter(({ disconnects }) => disconnects);
    const total = sum(cut.map(({ disconnects }) => disconnects ?? 0));
    if (total <= maxCount) return null;
    const times = counted(total, 'time');
    return { games: cut, evidence: `Lost the connection ${times}, in ${namesOf(cut)}; the limit is ${maxCount}.` };
  },
};

/** Heaviest first. */
export function flagsFor({ games, forms }: Conduct, rules: ReviewRules): Flag[] {
  const scored = { games: games.filter(({ kind }) => kind !== 'practice'), forms };
  return FLAG_KINDS.flatMap((kind) => {
    const found = RULES[kind](scored, rules);
    if (!found) return [];
    const gameIds = found.games.flatMap(({ id }) => id ?? []);
    return { kind, evidence: found.evidence, weight: rules[kind].weight, gameIds };
  }).sort((one, other) => other.weight - one.weight);
}

interface Excess {
  readonly games: readonly GameConduct[];
  readonly worst: number;
  readonly where: string;
  /** Goes before `worst`, where the games differ. */
  readonly upTo: string;
}

function over(
  all: readonly GameConduct[],
  measure: (game: GameConduct) => number | null,
  limit: number,
): Excess | null {
  const games = all.filter((game) => (measure(game) ?? 0) > limit);
  if (games.length === 0) return null;
  const values = games.map((game) => measure(game) ?? 0);
  const where = games.length === all.length && all.length > 2 ? `all ${all.length} scored games` : namesOf(games);
  return { games, worst: Math.max(...values), where, upTo: new Set(values).size > 1 ? 'up to ' : '' };
}

function pointsOf({ statements }: FormConduct): number[] {
  return statements.flatMap(({ point }) => point ?? []);
}

/** As in "games 2, 3 and 5". */
function namesOf(some: readonly GameConduct[]): string {
  return `game${some.length > 1 ? 's' : ''} ${listOf(some.map(({ number }) => number))}`;
}

function percent(share: number): string {
  return `${Math.round(1000 * share) / 10}%`;
}
