// The built-in `teamPlan` module: which role to put first, and what to ask of whom.
import type { Seat } from '../../../env/actions.ts';
import type { Requestable } from '../../../env/team/acts.ts';
import type { KitchenRole } from '../../../env/team/formation.ts';
import type { TeamPlanQuestion } from '../../team/team-questions.ts';
import type { TeamPlan } from '../../team/team-results.ts';
import { hear, roleAfter } from './hearing.ts';
import { REAL_SHORTAGE } from './shortages.ts';
import type { Speech } from './speech.ts';
import type { Standpoint } from './standpoint.ts';
import { askedOf } from './wishes.ts';

/** A broadcast is about the moment. What should last belongs in the shared mental model. */
const BROADCAST_TICKS = 150;
const TALK = { quiet: 'less', usual: 'usual', talkative: 'more' } as const;
const RANKS = { subordinate: 2, peer: 1, superior: 0 } as const;

type Focus = readonly [KitchenRole | null, 'told' | 'agreed' | 'learned' | 'suited' | 'short' | 'anyWork'];

export function planFor(question: TeamPlanQuestion, standpoint: Standpoint, speech: Speech): TeamPlan {
  const [focus, reason] = focusOf(question, standpoint);
  const response = question.causes.includes('broadcast') ? responseToBroadcast(standpoint, speech) : undefined;
  const text = response ?? speech.say(reason, { work: focus ?? undefined });
  const ask = requestOf(question, standpoint, speech);
  return { text, focus, avoid: avoidedBy(standpoint, focus), talk: TALK[standpoint.manner.talk], ask };
}

/** Work that it was told to leave, or dislikes. With one role, there is nothing else to put before it. */
function avoidedBy(standpoint: Standpoint, focus: KitchenRole | null): KitchenRole | null {
  const { roles, seat } = standpoint;
  const shunned = [...askedOf(standpoint.agreed, seat).unwanted, ...standpoint.tastesOf(seat).avoids];
  return shunned.find((role) => roles.length > 1 && roles.includes(role) && role !== focus) ?? null;
}

/** The latest word wins: a broadcast, then feedback or the shared model, then the persona, then the kitchen. */
function focusOf({ causes }: TeamPlanQuestion, standpoint: Standpoint): Focus {
  const { seat, roles, member, view, shortages } = standpoint;
  const isJustTaught = causes.includes('reflection') && !causes.includes('broadcast');
  const learned = roles.find((role) => role === member.longTerm.prefers);
  if (learned && (isJustTaught || (learned === member.focus && !causes.some(isNewWord)))) return [learned, 'learned'];
  const fresh = member.broadcasts.filter(({ t }) => view.kitchen.t - t < BROADCAST_TICKS);
  const told = fresh.map((said) => roleAfter(hear(said, standpoint), standpoint)).findLast(Boolean);
  if (told && !(causes.includes('sharedModel') && !causes.includes('broadcast'))) return [told, 'told'];
  const { wanted, unwanted } = askedOf(standpoint.agreed, seat);
  const given = wanted.find((role) => roles.includes(role));
  if (given) return [given, 'agreed'];
  const free = roles.filter((role) => !unwanted.includes(role));
  if (learned && free.includes(learned)) return [learned, 'learned'];
  const { prefers, avoids } = standpoint.tastesOf(seat);
  const liked = prefers.find((role) => free.includes(role));
  if (liked) return [liked, 'suited'];
  const willing = free.filter((role) => !avoids.includes(role));
  const shortest = standpoint.shortest(willing.length > 0 ? willing : free);
  if (!shortest) return [null, 'anyWork'];
  // Left alone, the hands follow the orders from tick to tick, which a plan cannot.
  const isSteered = willing.length < roles.length - 1 || (standpoint.manner.isOldestFirst && shortages[shortest] > 0);
  return isSteered ? [shortest, 'short'] : [null, 'anyWork'];
}

const isNewWord = (cause: string): boolean => cause === 'broadcast' || cause === 'sharedModel';

/** Undefined if the broadcast gave this member work, which its plan then names. */
function responseToBroadcast(standpoint: Standpoint, speech: Speech): string | undefined {
  const said = standpoint.member.broadcasts.at(-1);
  const heard = said && hear(said, standpoint);
  if (!heard || roleAfter(heard, standpoint)) return undefined;
  const [work] = heard.wanted;
  if (work) return speech.say('notMyRole', { work });
  if (heard.verdict === 'fine') return speech.say('thanks');
  const isRead = heard.wishes.length > 0 || heard.verdict || Object.keys(heard.manner).length > 0;
  return speech.say(isRead || standpoint.shortages.fire > 0 ? 'noted' : 'notUnderstood');
}

function requestOf(
  { mayAsk, causes, lacking }: TeamPlanQuestion,
  standpoint: Standpoint,
  speech: Speech,
): TeamPlan['ask'] {
  const { manner, roles } = standpoint;
  const isHeldUp = causes.includes('waiting');
  const shortages = { ...standpoint.shortages };
  for (const role of lacking) shortages[role] ||= 1;
  if (manner.talk === 'quiet' && !isHeldUp) return null;
  const least = isHeldUp || manner.isAhead ? 1 : REAL_SHORTAGE;
  const choices = mayAsk.flatMap(({ to, work: kinds }) =>
    kinds
      // One piece of its own work it can do itself.
      .filter((work) => shortages[work] >= (roles.some((role) => role === work) ? REAL_SHORTAGE : least))
      .map((work) => ({ to, work, fit: fitOf(to, work, standpoint) })),
  );
  const [best] = choices
    .filter(({ fit }) => fit > -Infinity)
    .sort((one, other) => shortages[other.work] - shortages[one.work] || other.fit - one.fit);
  return best ? { to: best.to, work: best.work, text: speech.request(best.work, standpoint.nameOf(best.to)) } : null;
}

/** How well a colleague suits a piece of work. Nobody is asked for what the shared model keeps from them. */
function fitOf(to: Seat, work: Requestable, standpoint: Standpoint): number {
  const has = (roles: readonly Requestable[]): number => +roles.includes(work);
  const { wanted, unwanted } = askedOf(standpoint.agreed, to);
  if (has(unwanted)) return -Infinity;
  const { prefers, avoids } = standpoint.tastesOf(to);
  const colleague = standpoint.member.colleagues.find(({ seat }) => seat === to);
  const standing = colleague ? RANKS[colleague.relation] - colleague.requests.unmet : 0;
  return 10 * has(wanted) + 3 * (has(prefers) - has(avoids)) + standing;
}
