import { z } from 'zod';
import { CODES, ENABLING_FACTORS, TRIGGERS } from '../turns/vocabulary.ts';
import { MAX_COMMENT_CHARACTERS, MAX_FACTOR_CHARACTERS } from './annotation.ts';

/** Gives each once, in the vocabulary's order. */
function someOf<Name extends string>(names: readonly [Name, ...Name[]]) {
  return z
    .array(z.enum(names))
    .max(names.length)
    .transform((chosen) => names.filter((name) => chosen.includes(name)));
}

export const annotationSchema = z.object({
  codes: someOf(CODES).nullable(),
  triggers: someOf(TRIGGERS),
  factors: z.partialRecord(z.enum(ENABLING_FACTORS), z.string().max(MAX_FACTOR_CHARACTERS)),
  comment: z.string().max(MAX_COMMENT_CHARACTERS),
});

export const stampSchema = z.object({ editor: z.string().regex(/^[\w-]{1,40}$/), edit: z.int().min(1) });
