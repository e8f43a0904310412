import { z } from 'zod';
import { oneLine } from '../../../env/messages.ts';
import { REQUESTABLE } from '../../../env/team/acts.ts';
import { memberName } from '../narration.ts';
import type { Form } from '../on-demand/form.ts';
import { JSON_ONLY } from '../reply-formats.ts';
import { boundedText } from '../reply-schemas.ts';
import { actLine, SHOWN } from './member-words.ts';
import { fitToSay, membershipOf, talkLine, wordOrNull } from './team-words.ts';

const given = z.object({
  say: z.string().transform(oneLine),
  work: wordOrNull(REQUESTABLE),
  closes: z.union([z.boolean(), z.stringbool()]).catch(false),
});

export const TEAM_REPLY: Form<'teamReply'> = {
  format: (language) => [
    talkLine('say', 'is what you say to them', language),
    `"work" is what a request asks for, whether or not your roles allow it: ${REQUESTABLE.join(', ')}.`,
    'It is null if the request asks for none of those, and then "say" tells why. In a conversation it is null.',
    '"closes" is true if this turn ends the conversation.',
    JSON_ONLY,
    '{"say": STRING, "work": STRING or null, "closes": BOOLEAN}',
  ],
  asked: z.object({ say: boundedText('talk'), work: z.enum(REQUESTABLE).nullable(), closes: z.boolean() }),
  sections({ to, topic }, _, capabilities) {
    const membership = membershipOf(capabilities);
    if (topic.kind === 'request') return [['The request, to answer now', [actLine(topic.request, membership)]]];
    const turns = topic.turns.slice(-SHOWN.turns).map((turn) => actLine(turn, membership));
    const opening = `Open one with ${memberName(to, membership.seat, membership.team)}, with feedback on their work.`;
    return [['The conversation, to take your turn in now', turns.length > 0 ? turns : [opening]]];
  },
  cue: 'What do you say? Reply in JSON.',
  read(object, { topic }, capabilities) {
    const { data, error } = given.safeParse(object);
    if (!data) return error;
    const text = fitToSay(data.say, capabilities);
    if (topic.kind === 'request') return { text, work: data.work, closes: true };
    // Feedback that closed its own conversation could not be answered.
    return { text, work: null, closes: data.closes && topic.turns.length > 0 };
  },
};
