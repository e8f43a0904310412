// The built-in mind's ratings, and its turns in a conversation.
import type { Seat } from '../../../env/actions.ts';
import { type Given, PERSON } from '../../../env/team/talk.ts';
import type { TeamRating, TeamReply } from '../../team/team-results.ts';
import { type Appraisal, appraise, meritOf } from './appraisal.ts';
import { type Heard, hear, roleAfter } from './hearing.ts';
import type { Speech } from './speech.ts';
import type { Standpoint } from './standpoint.ts';

const GOOD_RATING = 5;
export const LOW_RATING = 3;

function appraisalOf(to: Seat, standpoint: Standpoint): Appraisal | undefined {
  const colleague = standpoint.member.colleagues.find(({ seat }) => seat === to);
  return colleague && appraise(colleague, standpoint);
}

function verdictOn({ rating, fault }: Appraisal, name: string, speech: Speech): string {
  if (fault?.fact === 'fires' || fault?.fact === 'wrongServes') return speech.say('caution');
  if (rating <= LOW_RATING) return speech.say('urge');
  return speech.say(rating >= GOOD_RATING && !fault ? 'praise' : 'middling', { name });
}

/** Undefined for a seat that is not linked to this member. */
export function ratingOf(to: Seat, standpoint: Standpoint, speech: Speech): TeamRating | undefined {
  const appraisal = appraisalOf(to, standpoint);
  if (!appraisal) return undefined;
  const { rating, merit, fault } = appraisal;
  const evidence = [merit, ...(fault ? [fault] : [])].map((fact) => speech.fact('yourFact', fact));
  const verdict = speech.manner.talk === 'quiet' ? '' : verdictOn(appraisal, standpoint.nameOf(to), speech);
  return { rating, text: speech.join(...evidence, verdict) };
}

export function feedbackTurn(
  to: Seat,
  turns: readonly Given<'feedback'>[],
  standpoint: Standpoint,
  speech: Speech,
): TeamReply | undefined {
  const last = turns.at(-1);
  if (!last) return opening(to, standpoint, speech);
  const heard = hear(last, standpoint);
  const response = responseTo(heard, standpoint, speech);
  const isWrappingUp = !response && (to !== PERSON || heard.verdict === 'noted' || heard.wishes.length > 0);
  if (isWrappingUp) return { text: speech.say('noted'), work: null, closes: true };
  const needed = response ?? speech.join(speech.say('notUnderstood'), speech.say('tryFeedback'));
  const { talk } = speech.manner;
  const isFirstReply = turns.length === 1;
  const extra = isFirstReply && heard.verdict !== 'asking' ? speech.say('askBack') : '';
  // The person decides when they have said enough. Between agents, mere thanks need no answer.
  const isSettled = talk === 'quiet' || (talk === 'usual' && heard.verdict === 'fine');
  return { text: speech.turn({ needed, extra }), work: null, closes: to !== PERSON && isSettled };
}

function opening(to: Seat, standpoint: Standpoint, speech: Speech): TeamReply | undefined {
  const appraisal = appraisalOf(to, standpoint);
  if (!appraisal) return undefined;
  const { merit, fault, lacking } = appraisal;
  const isMishap = fault?.fact === 'fires' || fault?.fact === 'wrongServes';
  // Someone who does well at that very work needs no telling.
  const needed =
    lacking && !isMishap && !(lacking === merit.fact && appraisal.rating > GOOD_RATING)
      ? speech.say('more', { work: lacking })
      : verdictOn(appraisal, standpoint.nameOf(to), speech);
  const extra = speech.say('orders', { deed: String(standpoint.view.kitchen.orders.length) });
  return {
    text: speech.turn({ usual: speech.fact('yourFact', fault ?? merit), needed, extra }),
    work: null,
    closes: false,
  };
}

/** Undefined if the words call for nothing, or were not understood. */
function responseTo(heard: Heard, standpoint: Standpoint, speech: Speech): string | undefined {
  const { roles, member, team } = standpoint;
  const work = roleAfter(heard, standpoint);
  if (work) return speech.say('willDo', { work });
  const { charge } = standpoint;
  if (charge && heard.wanted.some((role) => roles.includes(role))) return speech.say('bound', { work: charge });
  const [beyond] = heard.wanted;
  if (beyond) {
    const holder = team.members.slice(PERSON).find((other) => other.roles.includes(beyond));
    return speech.join(speech.say('notMyRole', { work: beyond }), holder ? speech.say('askOther', holder) : '');
  }
  const banned = heard.wishes.find(({ role, isWanted }) => !isWanted && roles.includes(role));
  if (banned) return speech.say('onlyRole', { work: banned.role });
  if (heard.verdict === 'asking') {
    const doing = member.focus ? speech.say('busyWith', { work: member.focus }) : speech.say('anyWork');
    return speech.join(doing, speech.fact('myFact', meritOf(member.own)));
  }
  if (heard.verdict === 'fine') return speech.say('thanks');
  const isAdvice = (heard.verdict && heard.verdict !== 'noted') || Object.keys(heard.manner).length > 0;
  return isAdvice ? speech.say('willMind') : undefined;
}
