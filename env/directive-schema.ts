import { z } from 'zod';
import { MAX_SEATS } from './actions.ts';
import { type Directive, INPUT_MEANS, MAX_DIRECTIVE_CHARACTERS, MAX_REFERENTS } from './directives.ts';
import { ITEM_NAMES } from './item-names.ts';

const coordinate = z.int().min(0).max(255);
const item = z.enum(ITEM_NAMES).optional();

export const referentSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('tile'), x: coordinate, y: coordinate, item }),
  z.object({ kind: z.literal('chef'), seat: z.int().min(1).max(MAX_SEATS), item }),
  z.object({ kind: z.literal('order'), id: z.int().min(0) }),
]);

export const directiveSchema: z.ZodType<Directive> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('instruct'),
    text: z.string().max(MAX_DIRECTIVE_CHARACTERS),
    pointing: z.array(referentSchema).max(MAX_REFERENTS).readonly(),
    via: z.enum(INPUT_MEANS),
  }),
  z.object({ kind: z.literal('stop') }),
]);
