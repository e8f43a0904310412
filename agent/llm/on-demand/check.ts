import { z } from 'zod';
import { checkSchema, MAX_PLAN_ROUNDS } from '../../process/plan.ts';
import { planItemWords } from '../process-words.ts';
import { JSON_ONLY } from '../reply-formats.ts';
import { boundedText } from '../reply-schemas.ts';
import type { Form } from './form.ts';
import { instructionLines } from './places.ts';
import {
  askedItems,
  fitToShow,
  givenItems,
  givenText,
  ITEM_LINES,
  textLine,
  withinKitchen,
  wordFrom,
} from './plan-items.ts';

const given = z.object({ check: wordFrom(['done', 'again', 'impossible']), items: givenItems, text: givenText });

export const CHECK: Form<'check'> = {
  format: (language) => [
    '"check" is one of:',
    '- done: all that was asked for has happened. No items.',
    '- again: something is missing, and the items will bring it about.',
    '- impossible: something is missing, and cannot be done now. No items.',
    ...ITEM_LINES,
    textLine('reports to your partner what was done, by whom, and what was not', language),
    JSON_ONLY,
    '{"check": STRING, "items": LIST, "text": STRING}',
  ],
  asked: z.object({ check: checkSchema.shape.check, items: askedItems, text: boundedText('reply') }),
  sections: ({ instructions, items, round, startedTick, view }, history) => [
    ['The direction', instructionLines(instructions, view)],
    [`Your plan, after try ${round} of ${MAX_PLAN_ROUNDS}`, items.map((item) => `- ${planItemWords(item)}`)],
    [`What has happened since tick ${startedTick}`, history.since(startedTick)],
  ],
  cue: 'Has the direction been carried out? Reply in JSON.',
  read(object, { view }, { language }) {
    const { data, error } = given.safeParse(object);
    if (!data) return error;
    const items = data.check === 'again' ? withinKitchen(data.items, view.kitchen) : [];
    return { check: data.check, items, text: fitToShow(data.text, language) };
  },
};
