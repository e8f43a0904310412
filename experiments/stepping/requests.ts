import { z } from 'zod';
import { ACTIONS, MAX_SEATS } from '../../env/actions.ts';
import { MAX_SEED } from '../../env/random.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import { DEFAULT_LAYOUT } from '../layouts.ts';

/** Keep in step with python/src/mtom_kitchen/envs/process.py. */
export const ENV_PROTOCOL_VERSION = 1;
/** So that any request fits in a pipe's buffer, and a client can write one while an old reply is still unread. */
export const MAX_KITCHENS = 4096;

function upTo(most: number): z.ZodInt {
  const advice = `give a whole number from 1 to ${most}.`;
  return z.int(advice).min(1, advice).max(most, advice);
}

export const openSchema = z.strictObject({
  layout: z
    .union([z.string(), z.array(z.string())], 'give a name, a path or a list of rows.')
    .refine((layout) => layout !== '-', 'standard input is taken. Give a name, a path or a list of rows.')
    .default(DEFAULT_LAYOUT),
  chefs: upTo(MAX_SEATS).optional(),
  rules: rulesSchema.prefault({}),
  /** Without one, the client plays every seat. */
  partner: z.array(z.string("give a player's name.")).min(1, 'list at least one player.').optional(),
  seat: z.array(upTo(MAX_SEATS)).min(1, 'list at least one seat.').default([2]),
  kitchens: upTo(MAX_KITCHENS).default(1),
  events: z.boolean().default(false),
  /** Whether a step after the last tick starts the next games, or is refused. */
  autoReset: z.boolean().default(false),
});
export type OpenRequest = z.infer<typeof openSchema>;

export const requestSchema = z.strictObject({
  id: z.int(),
  open: z.unknown().optional(),
  reset: z.array(z.int().min(0).max(MAX_SEED)).nullable().optional(),
  step: z.array(z.int().min(0).lt(ACTIONS.length)).optional(),
});
