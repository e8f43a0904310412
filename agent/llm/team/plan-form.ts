import { z } from 'zod';
import { REQUESTABLE } from '../../../env/team/acts.ts';
import { KITCHEN_ROLES } from '../../../env/team/formation.ts';
import type { PlanCause } from '../../team/team-questions.ts';
import { TALKATIVENESS } from '../../team/team-results.ts';
import { memberName } from '../narration.ts';
import type { Form } from '../on-demand/form.ts';
import { givenText, wordFrom } from '../on-demand/plan-items.ts';
import { nullIfNothing } from '../read-reply.ts';
import { JSON_ONLY } from '../reply-formats.ts';
import { boundedText } from '../reply-schemas.ts';
import { askedRole, fitToSay, givenRole, membershipOf, ownRole, seatNamed, talkLine } from './team-words.ts';

const CAUSES: Readonly<Record<PlanCause, string>> = {
  start: 'The game has just begun.',
  routine: 'Some time has passed since your last plan.',
  waiting: 'Your hands have nothing to do.',
  broadcast: 'The person has sent a broadcast. Answer it in "reason", and say so if you do not understand it.',
  sharedModel: 'The person has edited the shared mental model.',
  reflection: 'You have just reflected on what was said to you.',
};

const given = z.looseObject({ focus: z.unknown().nonoptional() }).pipe(
  z.object({
    reason: givenText,
    focus: givenRole,
    avoid: givenRole,
    talk: wordFrom(TALKATIVENESS).catch('usual'),
    ask: z.preprocess(
      (ask) => nullIfNothing(ask ?? null),
      z.object({ to: z.string(), work: wordFrom(REQUESTABLE), text: givenText }).nullable(),
    ),
  }),
);

export const TEAM_PLAN: Form<'teamPlan'> = {
  format: (language) => [
    talkLine('reason', 'says what you will put first and why', language),
    `"focus" is the one of your own roles to put first (${KITCHEN_ROLES.join(', ')}), or null to follow the orders.`,
    '"avoid" is another of them to put last, or null.',
    `"talk" is how often you will offer feedback and ratings: ${TALKATIVENESS.join(', ')}.`,
    '"ask" is null, or one request: {"to": NAME, "work": WORK, "text": STRING}.',
    'NAME and WORK must be on the list of what you may ask.',
    talkLine('text', 'is the request as they will read it', language),
    JSON_ONLY,
    '{"reason": STRING, "focus": STRING or null, "avoid": STRING or null, "talk": STRING, "ask": OBJECT or null}',
  ],
  asked: z.object({
    reason: boundedText('talk'),
    focus: askedRole,
    avoid: askedRole,
    talk: z.enum(TALKATIVENESS),
    ask: z.object({ to: z.string(), work: z.enum(REQUESTABLE), text: boundedText('talk') }).nullable(),
  }),
  sections({ causes, lacking, mayAsk }, _, capabilities) {
    const { team, seat } = membershipOf(capabilities);
    const choices = mayAsk.map(({ to, work }) => `- ${memberName(to, seat, team)}: ${work.join(', ')}`);
    return [
      ['Why you plan now', [...new Set(causes)].map((cause) => CAUSES[cause])],
      ['What the orders wait for, outside your roles', [lacking.join(', ') || 'Nothing.']],
      ['What you may ask', choices.length > 0 ? choices : ['Nothing just now, so "ask" is null.']],
    ];
  },
  cue: 'What do you put first, and do you ask anything of anyone? Reply in JSON.',
  read(object, { mayAsk }, capabilities) {
    const { data, error } = given.safeParse(object);
    if (!data) return error;
    const { reason, focus, avoid, talk, ask } = data;
    const to = ask && seatNamed(ask.to, capabilities);
    const isAllowed = ask && to && mayAsk.some((choice) => choice.to === to && choice.work.includes(ask.work));
    return {
      text: fitToSay(reason, capabilities),
      focus: ownRole(focus, capabilities),
      avoid: avoid === focus ? null : ownRole(avoid, capabilities),
      talk,
      ask: isAllowed ? { to, work: ask.work, text: fitToSay(ask.text, capabilities) } : null,
    };
  },
};
