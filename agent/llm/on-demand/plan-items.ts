// A plan's items as a model is asked for them, and as they are read back.

import { z } from 'zod';
import { BURGERS } from '../../../env/items.ts';
import type { Kitchen } from '../../../env/kitchen.ts';
import { oneLine } from '../../../env/messages.ts';
import { macroSchema } from '../../macros.ts';
import type { Language } from '../../mind/mind.ts';
import { isWorktop } from '../../mind/plan-flaws.ts';
import { MAX_PLAN_STEPS, type PlanItem, planItemSchema, pointSchema, WORK_SHARES } from '../../process/plan.ts';
import { MACRO_LINES } from '../reply-formats.ts';
import { isForeign, WORD_LIMITS, wholeSentences } from '../word-limits.ts';

/** Strict mode has no optional keys, so these take null. */
export const askedItems = z
  .array(
    z.union([
      z.object({ do: macroSchema, at: pointSchema.nullable() }),
      z.object({ make: z.enum(BURGERS), serve: z.boolean(), order: z.int().nullable() }),
      z.object({ keepDoing: z.enum(WORK_SHARES) }),
      z.object({ leave: z.enum(WORK_SHARES) }),
      z.object({ leaveAlone: pointSchema }),
    ]),
  )
  .max(MAX_PLAN_STEPS);

export const ITEM_LINES = [
  `"items" has at most ${MAX_PLAN_STEPS} entries, in the order of doing. Repeat one to do it twice. Each is one of:`,
  '- {"make":BURGER,"serve":true,"order":NUMBER or null}: all that a burger still needs; with false it is not served.',
  '- {"do":MACRO,"at":TILE or null}: one step. "at" is the tile to work at or take from, if it matters which.',
  '- {"keepDoing":SHARE}: take charge of that work, until told otherwise.',
  '- {"leave":SHARE}: leave that work to your partner, until told otherwise.',
  '- {"leaveAlone":TILE}: do not touch that tile, until told otherwise.',
  `BURGER is ${BURGERS.join(', ')}. SHARE is ${WORK_SHARES.join(', ')}. TILE is {"x":NUMBER,"y":NUMBER}.`,
  'MACRO is one of:',
  ...MACRO_LINES,
  'Beef and lettuce must be prepared before they can be passed on, unless some is ready.',
];

export function textLine(purpose: string, language: Language): string {
  const tongue = { en: 'English', zh: 'Simplified Chinese' }[language];
  return `"text" ${purpose}, in under ${WORD_LIMITS.reply} plain words of ${tongue}, with no tile or order numbers.`;
}

const plain = (word: string): string => word.toLowerCase().replace(/[^a-z]/g, '');

/** Takes `not_understood` or `Carry on` for the word that was asked for. */
export function wordFrom<const Word extends string>(words: readonly [Word, ...Word[]]): z.ZodType<Word> {
  const spelt = (value: unknown): unknown =>
    typeof value === 'string' ? (words.find((word) => plain(word) === plain(value)) ?? value) : value;
  return z.preprocess(spelt, z.enum(words));
}

/** Nulls, a macro without its wrapper, a tile as a pair, and a burger with no word on serving. */
function mended(item: unknown): unknown {
  if (typeof item !== 'object' || item === null) return item;
  const entries = Object.entries(item)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => [key, Array.isArray(value) && value.length === 2 ? { x: value[0], y: value[1] } : value]);
  const filled: Record<string, unknown> = Object.fromEntries(entries);
  return 'macro' in filled ? { do: filled, ...('at' in filled && { at: filled.at }) } : { serve: true, ...filled };
}

/** One bad item spoils the reply, since its text would promise what the hands will not do. */
export const givenItems = z.preprocess(
  (items) => items ?? [],
  z.array(z.preprocess(mended, planItemSchema)).max(MAX_PLAN_STEPS),
);

/** A tile or an order only narrows a step, so one that the model made up is left out. */
export function withinKitchen(items: readonly PlanItem[], { layout, orders }: Kitchen): PlanItem[] {
  return items.map((item) => {
    if ('do' in item) return item.at && isWorktop(item.at, layout) ? item : { do: item.do };
    if (!('make' in item) || orders.some(({ id, type }) => id === item.order && type === item.make)) return item;
    return { make: item.make, serve: item.serve };
  });
}

export const givenText = z.string().catch('').transform(oneLine);

/** Empty if the person could not read it. It is never cut inside a sentence, which could reverse its meaning. */
export function fitToShow(text: string, language: Language): string {
  const kept = wholeSentences(text, WORD_LIMITS.reply);
  return isForeign(kept, language) || !/\p{L}/u.test(kept) ? '' : kept;
}
