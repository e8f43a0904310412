import { z } from 'zod';
import { CARRYING_ON, planWords, STOPPING } from '../../builtin/directions/answers.ts';
import type { Language } from '../../mind/mind.ts';
import { type DirectedPlan, PLAN_KINDS } from '../../process/plan.ts';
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

const given = z.object({ plan: wordFrom(PLAN_KINDS), items: givenItems, text: givenText });

/** A good plan is not lost for want of words that can be shown. */
function standInText({ plan, items }: Omit<DirectedPlan, 'text'>, language: Language): string {
  if (plan === 'notUnderstood') return '';
  if (plan === 'stop' || plan === 'carryOn') return (plan === 'stop' ? STOPPING : CARRYING_ON)[language];
  return planWords(plan, items, language);
}

export const DIRECTION: Form<'direction'> = {
  format: (language) => [
    '"plan" is one of:',
    '- first: do the items now, then go on with your task. This is the usual one.',
    '- after: do them once your task is finished.',
    '- instead: give up your task and do them, because your partner corrects or replaces it.',
    '- stop: give up your task. No items.',
    '- carryOn: lift every direction that stands, and work as you think best.',
    '- notUnderstood: you cannot tell what is wanted, or cannot do it. No items.',
    ...ITEM_LINES,
    textLine('tells your partner what you will do, or why you will not', language),
    JSON_ONLY,
    '{"plan": STRING, "items": LIST, "text": STRING}',
  ],
  asked: z.object({ plan: z.enum(PLAN_KINDS), items: askedItems, text: boundedText('reply') }),
  sections: ({ instructions, view }) => [['The direction, to plan now', instructionLines(instructions, view)]],
  cue: 'What is your plan for that direction? Reply in JSON.',
  read(object, { view }, { language }) {
    const { data, error } = given.safeParse(object);
    if (!data) return error;
    const { plan } = data;
    const items = plan === 'notUnderstood' ? [] : withinKitchen(data.items, view.kitchen);
    return { plan, items, text: fitToShow(data.text, language) || standInText({ plan, items }, language) };
  },
};
