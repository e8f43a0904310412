import { z } from 'zod';
import { MAX_SEATS } from '../../../env/actions.ts';
import { MEMORY_LIMITS } from '../../team/team-results.ts';
import type { Form } from '../on-demand/form.ts';
import { givenText } from '../on-demand/plan-items.ts';
import { JSON_ONLY } from '../reply-formats.ts';
import { boundedText } from '../reply-schemas.ts';
import { shortened, WORD_LIMITS } from '../word-limits.ts';
import { actLine, SHOWN } from './member-words.ts';
import { askedRole, givenRole, membershipOf, ownRole, seatNamed } from './team-words.ts';

const line = givenText.transform((text) => text && shortened(text, WORD_LIMITS.thought));
/** Takes one line for a list of one. */
const lines = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(line));
/** Takes {"Pico": "..."} for a list. */
const beliefs = z.preprocess(
  (value) => (Array.isArray(value) ? value : Object.entries(value ?? {}).map(([about, text]) => ({ about, text }))),
  z.array(z.object({ about: z.string(), text: line })),
);
const given = z.object({ lesson: line, knowledge: lines.nullish(), strategies: lines, beliefs, prefers: givenRole });

const askedLine = boundedText('thought');

export const TEAM_REFLECTION: Form<'teamReflection'> = {
  format: () => [
    `Each STRING is one sentence of under ${WORD_LIMITS.thought} words. "lesson" is what you take from this.`,
    `"knowledge" is what you know of the kitchen, in at most ${MEMORY_LIMITS.knowledge} entries.`,
    `"strategies" is how you will work, in at most ${MEMORY_LIMITS.strategies}. Both replace your old lists.`,
    '"beliefs" has {"about": NAME, "text": STRING} for each linked member of whom you now think differently.',
    '"prefers" is the one of your own kitchen roles that your hands will put first from now on, or null.',
    JSON_ONLY,
    '{"lesson": STRING, "knowledge": LIST, "strategies": LIST, "beliefs": LIST, "prefers": STRING or null}',
  ],
  asked: z.object({
    lesson: askedLine,
    knowledge: z.array(askedLine).max(MEMORY_LIMITS.knowledge),
    strategies: z.array(askedLine).max(MEMORY_LIMITS.strategies),
    beliefs: z.array(z.object({ about: z.string(), text: askedLine })).max(MAX_SEATS - 1),
    prefers: askedRole,
  }),
  sections: ({ received }, _, capabilities) => [
    ['What was said to you', received.slice(-SHOWN.received).map((act) => actLine(act, membershipOf(capabilities)))],
  ],
  cue: 'What do you learn from that? Reply in JSON.',
  read(object, { member }, capabilities) {
    const { data, error } = given.safeParse(object);
    if (!data) return error;
    return {
      text: data.lesson,
      knowledge: (data.knowledge ?? member.longTerm.knowledge).filter(Boolean).slice(0, MEMORY_LIMITS.knowledge),
      strategies: data.strategies.filter(Boolean).slice(0, MEMORY_LIMITS.strategies),
      beliefs: member.colleagues.flatMap(({ seat }) => {
        const belief = data.beliefs.findLast(({ about, text }) => text && seatNamed(about, capabilities) === seat);
        return belief ? { seat, text: belief.text } : [];
      }),
      prefers: ownRole(data.prefers, capabilities),
    };
  },
};
