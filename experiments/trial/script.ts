import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { ACTIONS, type Action, MAX_SEATS } from '../../env/actions.ts';
import { InputError } from '../../env/input-error.ts';
import { BURGERS, type Burger } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { repeatingOrders, seededOrders } from '../../env/orders.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import type { Player } from '../../env/player.ts';
import { MAX_SEED } from '../../env/random.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { MAX_GAME_TICKS, rulesSchema } from '../../env/rules-schema.ts';
import { DEFAULT_LAYOUT, loadLayout, type NamedLayout } from '../layouts.ts';
import { checked, nameOfFile, parseJson, readUserFile } from '../user-files.ts';
import type { GameLog } from './log-format.ts';
import { replay } from './replay.ts';
import { headerFor } from './start-trial.ts';
import { Trial } from './trial.ts';

const MAX_SCRIPT_BYTES = 32 * 2 ** 20;

/** Accepts a vocabulary's words in any letter case. */
function wordOf<Word extends string>(words: readonly [Word, ...Word[]]): z.ZodType<Word> {
  const spell = (value: unknown): unknown =>
    words.find((word) => typeof value === 'string' && word.toLowerCase() === value.trim().toLowerCase()) ?? value;
  const error = ({ input }: { input: unknown }): string =>
    `${JSON.stringify(input)?.slice(0, 40)} is not known. Use one of: ${words.join(', ')}.`;
  return z.preprocess(spell, z.enum(words, { error }));
}

const scriptSchema = z.strictObject({
  layout: z.union([z.string(), z.array(z.string())], 'give a name, a path or a list of rows.').default(DEFAULT_LAYOUT),
  orders: z.array(wordOf(BURGERS)).min(1, 'list at least one order, or give a "seed".').optional(),
  seed: z.int().min(0).max(MAX_SEED).optional(),
  rules: rulesSchema.prefault({}),
  actions: z
    .array(z.array(wordOf(ACTIONS)).min(1).max(MAX_SEATS))
    .max(MAX_GAME_TICKS)
    .default([]),
});

/** A game written out as its key presses. */
export type Script = Omit<z.infer<typeof scriptSchema>, 'layout'> & { readonly layout: NamedLayout };

export function readScript(path: string): Script {
  const file = nameOfFile(path);
  const script = checked(scriptSchema, parseJson(readUserFile(path, MAX_SCRIPT_BYTES), { file }), { file });
  const { layout: source, actions, rules } = script;
  const layout =
    typeof source === 'string'
      ? loadLayout(source, dirname(path))
      : { name: 'custom', layout: parseLayout(source, `${file}, "layout"`) };
  const chefs = actions[0]?.length ?? 0;
  const uneven = actions.findIndex(({ length }) => length !== chefs);
  const starts = layout.layout.starts.length;
  const problem = [
    !script.orders && script.seed === undefined && 'there are no orders. Give "orders" or a "seed".',
    uneven >= 0 && `actions[${uneven}]: expected ${chefs} actions, as on the first tick. Give one for each chef.`,
    chefs > starts && `actions[0]: there are ${chefs} chefs, but the layout has starts for ${starts}. Add starts.`,
    actions.length > rules.gameTicks &&
      `actions: there are ${actions.length} ticks, but the game has ${rules.gameTicks}. Raise rules.gameTicks.`,
  ].find(Boolean);
  if (problem) throw new InputError(problem, { file });
  return { ...script, layout };
}

/** The kitchen at tick 0 and after each tick of the script. */
export function* playScript({ layout, orders, seed = 0, rules, actions }: Script): Generator<Kitchen> {
  const players = (actions[0] ?? layout.layout.starts).map(
    (_, index): Player => ({ act: ({ kitchen }) => ({ action: actions[kitchen.t]?.[index] ?? 'stay' }) }),
  );
  const header = headerFor(
    { layout, seed, rules },
    players.map(() => ({ player: 'script' })),
  );
  const trial = new Trial({ header, layout: layout.layout, players, orders: orders && repeatingOrders(orders) });
  yield trial.kitchen;
  for (const _ of actions) yield trial.advance().kitchen;
}

/** A logged game as the JSON of a script that stands alone: the grid inline, and the orders as they were issued. */
export function scriptOf(log: GameLog, file: string): z.input<typeof scriptSchema> {
  const { layout, rules } = log.header;
  const orders: Burger[] = [seededOrders(log.header.seed)(0)];
  const actions: Action[][] = [];
  replay(log, file, (report) => {
    actions.push([...report.actions]);
    for (const event of report.events) if (event.type === 'orderOpened') orders.push(event.order.type);
  });
  return { layout: [...layout.rows], orders, ...(!isDeepStrictEqual(rules, DEFAULT_RULES) && { rules }), actions };
}
