import { z } from 'zod';
import type { Burger } from './items.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';

export const MAX_GAME_TICKS = 100_000;

const ticks = z.int().min(1).max(MAX_GAME_TICKS);
const presses = z.int().min(1).max(200);
const points = z.int().min(0).max(10_000);

function perBurger(value: z.ZodInt, defaults: Readonly<Record<Burger, number>>) {
  return z
    .strictObject({
      LettuceBurger: value.default(defaults.LettuceBurger),
      BeefBurger: value.default(defaults.BeefBurger),
      BeefLettuceBurger: value.default(defaults.BeefLettuceBurger),
    })
    .prefault({});
}

/** Turns a user's overrides into complete rules. Kept apart from `rules.ts` so that the browser needs no zod. */
export const rulesSchema = z.strictObject({
  gameTicks: ticks.default(DEFAULT_RULES.gameTicks),
  tickMs: z.int().min(5).max(10_000).default(DEFAULT_RULES.tickMs),
  chopsPerLettuce: presses.default(DEFAULT_RULES.chopsPerLettuce),
  cookTicks: ticks.default(DEFAULT_RULES.cookTicks),
  burnTicks: ticks.default(DEFAULT_RULES.burnTicks),
  firePresses: presses.default(DEFAULT_RULES.firePresses),
  maxOrders: z.int().min(1).max(12).default(DEFAULT_RULES.maxOrders),
  orderRampTicks: ticks.default(DEFAULT_RULES.orderRampTicks),
  missPenalty: points.default(DEFAULT_RULES.missPenalty),
  wrongServePenalty: points.default(DEFAULT_RULES.wrongServePenalty),
  rewards: perBurger(points, DEFAULT_RULES.rewards),
  orderTicks: perBurger(ticks, DEFAULT_RULES.orderTicks),
}) satisfies z.ZodType<Rules>;

export type RuleOverrides = z.input<typeof rulesSchema>;
