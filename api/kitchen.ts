import { z } from 'zod';
import { ACTIONS, type Action, MAX_SEATS } from '../env/actions.ts';
import type { KitchenEvent } from '../env/events.ts';
import { InputError } from '../env/input-error.ts';
import { type Kitchen as Moment, createKitchen as openKitchen } from '../env/kitchen.ts';
import { seededOrders } from '../env/orders.ts';
import { MAX_SEED } from '../env/random.ts';
import { type RuleOverrides, rulesSchema } from '../env/rules-schema.ts';
import { step as playTick } from '../env/step.ts';
import { DEFAULT_LAYOUT, loadLayout } from '../experiments/layouts.ts';
import { checked } from '../experiments/user-files.ts';

/** One moment of a game. It is never changed, so any kitchen can be stepped again with other actions. */
export interface Kitchen extends Moment {
  /** Draws the orders to come. The kitchen that a player is shown has none, and plays on with made-up orders. */
  readonly seed?: number;
}

export interface KitchenOptions {
  /** A bundled name or the path of a file. The default is `counter-circuit`. */
  readonly layout?: string | undefined;
  /** The rules to change. */
  readonly rules?: RuleOverrides | undefined;
  /** The default is 1. */
  readonly seed?: number | undefined;
  /** The default is 2. */
  readonly chefs?: number | undefined;
}

/** What `createKitchen` and `runMatch` both take. */
export const gameShape = {
  layout: z.string().default(DEFAULT_LAYOUT),
  rules: rulesSchema.prefault({}),
  seed: z.int().min(0).max(MAX_SEED).default(1),
};
const optionsSchema = z.strictObject({ ...gameShape, chefs: z.int().min(1).max(MAX_SEATS).default(2) });

/** The kitchen at tick 0. A seed gives the same orders as in `mtom match`. */
export function createKitchen(options: KitchenOptions = {}): Kitchen {
  const { layout, rules, seed, chefs } = checked(optionsSchema, options, { file: 'createKitchen' });
  return { ...openKitchen(loadLayout(layout).layout, rules, chefs, seededOrders(seed)), seed };
}

/** Plays one tick, with an action for each chef in seat order. Gives the next kitchen, and what happened. */
export function step(
  before: Kitchen,
  actions: readonly Action[],
): { readonly kitchen: Kitchen; readonly events: readonly KitchenEvent[] } {
  const { seed, chefs, rules, t } = before;
  if (!Array.isArray(actions) || actions.length !== chefs.length || !actions.every((one) => ACTIONS.includes(one)))
    throw new InputError(
      `step takes a list of ${chefs.length} actions, one for each chef, from: ${ACTIONS.join(', ')}.`,
    );
  if (t >= rules.gameTicks) throw new InputError(`the game ended at tick ${t}. Stop when isOver(kitchen) is true.`);
  const { kitchen, events } = playTick(before, actions, seededOrders(seed ?? MAX_SEED));
  return { kitchen: seed === undefined ? kitchen : Object.assign(kitchen, { seed }), events };
}
