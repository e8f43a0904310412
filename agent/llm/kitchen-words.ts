import type { Seat } from '../../env/actions.ts';
import { BURGERS, listParts, RECIPES } from '../../env/items.ts';
import type { Kitchen, Surface } from '../../env/kitchen.ts';
import type { Tile } from '../../env/layout.ts';
import { reachFrom } from '../../env/reach.ts';
import { fireAt, type Rules } from '../../env/rules.ts';
import type { Formation } from '../../env/team/formation.ts';
import { chefName, itemWords, placeWords } from './narration.ts';

const PART_WORDS = { beef: 'cooked beef', bread: 'bread', lettuce: 'chopped lettuce' } as const;

const WORKPLACES = [
  ['breadStation', 'bread'],
  ['lettuceStation', 'lettuce'],
  ['beefStation', 'beef'],
  ['plateStation', 'plates'],
  ['board', 'boards'],
  ['pan', 'pans'],
  ['window', 'the serving window'],
  ['bin', 'the bin'],
] as const satisfies readonly (readonly [Tile, string])[];

/** The rules as this game has them. They stay the same throughout, so they belong to a prompt's fixed part. */
export function ruleLines(kitchen: Kitchen, me: Seat, team?: Formation): string[] {
  const { rules, layout, chefs } = kitchen;
  const { pan, board } = layout.cells;
  return [
    `The game lasts ${rules.gameTicks} ticks of ${rules.tickMs} ms. A step or a press takes a tick.`,
    `There are ${chefs.length} chefs, who share one score. A chef holds one thing at a time.`,
    ...BURGERS.map((burger) => {
      const parts = listParts(RECIPES[burger]).map((part) => PART_WORDS[part]);
      const terms = `${rules.rewards[burger]} points, order lasts ${rules.orderTicks[burger]} ticks`;
      return `${burger}: a plate with ${parts.join(' + ')}; ${terms}.`;
    }),
    `Up to ${rules.maxOrders} orders are open. A missed order costs ${rules.missPenalty} points.`,
    `Serving anything that is not on order costs ${rules.wrongServePenalty} points.`,
    `Lettuce takes ${rules.chopsPerLettuce} chops on a board.`,
    `Beef is done after ${rules.cookTicks} ticks in a pan. ` +
      `Unless plated, it catches fire ${rules.burnTicks} ticks later.`,
    `A fire takes ${rules.firePresses} presses of the extinguisher, and the burnt beef must then be binned.`,
    `Pans: ${pan.length}. Boards: ${board.length}. Centre counters, for passing things on: ${layout.centres.length}.`,
    ...layout.starts.slice(0, chefs.length).flatMap((start, index) => {
      const reach = reachFrom(layout, start);
      const cutOff = WORKPLACES.filter(([tile]) => !layout.cells[tile].some((cell) => reach.has(cell)));
      const places = cutOff.map(([, words]) => words).join(', ');
      return places ? `Out of reach for ${chefName(index + 1, me, kitchen, team)}: ${places}.` : [];
    }),
  ].map((line) => `- ${line}`);
}

/** What a person would see on the screen at this tick. */
export function sceneLines(kitchen: Kitchen, me: Seat, team?: Formation): string[] {
  const { t, rules, layout, score, surfaces } = kitchen;
  const orders = kitchen.orders.toSorted((one, other) => one.due - other.due);
  const lying = new Map<string, number>();
  for (const [cell, surface] of surfaces.entries()) {
    if (!surface || surface.item.kind === 'extinguisher') continue;
    const words = surfaceWords(surface, placeWords(layout, cell), rules);
    lying.set(words, (lying.get(words) ?? 0) + 1);
  }
  const things = [...lying].map(([words, times]) => (times > 1 ? `${words} (x${times})` : words));
  const hands = kitchen.chefs.map(({ held }, index) => `${chefName(index + 1, me, kitchen, team)}: ${itemWords(held)}`);
  return [
    `Tick ${t} of ${rules.gameTicks}. Score ${score}.`,
    `Orders: ${orders.map(({ type, due }) => `${type} (${due - t} ticks left)`).join(', ') || 'none'}.`,
    `Held by ${hands.join('; by ')}.`,
    `In the kitchen: ${things.join('; ') || 'no food or plates'}.`,
  ];
}

export function surfaceWords(surface: Surface, place: string, rules: Rules): string {
  if (surface.kind !== 'pan') return `${itemWords(surface.item)} on ${place}`;
  if (surface.fire > 0) return 'a pan on fire';
  if (surface.item.stage === 'burnt') return 'burnt beef in a pan';
  if (surface.item.stage === 'raw') return `beef in a pan, done in ${rules.cookTicks - surface.cook} ticks`;
  return `done beef in a pan, on fire in ${fireAt(rules) - surface.cook} ticks`;
}
