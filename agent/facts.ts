import type { Seat } from '../env/actions.ts';
import { BURGERS, burgerOf, type Item, loosePart, PART_BIT, partsOn, RECIPES } from '../env/items.ts';
import { chefIn, type Kitchen } from '../env/kitchen.ts';

/** The numbers that a task's condition can test, with the meaning that prompts and docs give them. */
export const COUNT_FACTS = {
  beefCooking: 'beef in a pan, not yet done',
  beefDone: 'done beef still in a pan',
  beefPlated: 'cooked beef on a plate on a counter',
  beefMissing: 'beef that the open orders need, less all that is cooking, done or plated',
  lettuceChopping: 'lettuce on a board, not yet chopped',
  lettuceReady: 'chopped lettuce on a board, a counter or a plate on a counter',
  lettuceMissing: 'lettuce that the open orders need, less all that is chopping or ready',
  breadReady: 'bread on a counter or on a plate on a counter',
  emptyPlates: 'empty plates on counters',
  burgersReady: 'finished burgers on counters',
  fires: 'pans on fire',
  burntPans: 'pans with burnt beef and no fire',
  freePans: 'empty pans',
  freeBoards: 'empty cutting boards',
  freeCounters: 'empty centre counters',
  ordersLettuceBurger: 'open orders of this burger',
  ordersBeefBurger: 'open orders of this burger',
  ordersBeefLettuceBurger: 'open orders of this burger',
  leastTimeLeft: 'ticks left on the most urgent order',
} as const;
export type CountFact = keyof typeof COUNT_FACTS;

export const HOLDING_FACTS = ['iHold', 'partnerHolds'] as const;

/** `partPlate` is a plate with food that is not a burger. */
export const HOLDINGS = [
  'nothing',
  'bread',
  'rawBeef',
  'rawLettuce',
  'choppedLettuce',
  'extinguisher',
  'emptyPlate',
  'partPlate',
  ...BURGERS,
] as const;
export type Holding = (typeof HOLDINGS)[number];

export type Facts = Record<CountFact, number> & {
  readonly iHold: Holding;
  /** One entry for each other chef. */
  readonly partnerHolds: readonly Holding[];
};

export function holdingOf(item: Item | null): Holding {
  if (!item) return 'nothing';
  if (item.kind === 'plate') return burgerOf(item) ?? (item.contents.length > 0 ? 'partPlate' : 'emptyPlate');
  if (item.kind === 'lettuce') return item.stage === 'raw' ? 'rawLettuce' : 'choppedLettuce';
  return item.kind === 'beef' ? 'rawBeef' : item.kind;
}

/** Counts cover what lies in the kitchen. What is in a chef's hands shows only in the two holding facts. */
export function factsOf(kitchen: Kitchen, seat: Seat): Facts {
  const { layout, surfaces, orders } = kitchen;
  const lying = surfaces.filter((surface) => surface !== null);
  const count = <T>(list: readonly T[], test: (entry: T) => unknown): number => list.filter(test).length;
  const carrying = (part: number): number =>
    count(lying, ({ item }) => (item.kind === 'plate' ? partsOn(item) : loosePart(item)) & part);
  const needing = (part: number): number => count(orders, ({ type }) => RECIPES[type] & part);
  const free = (cells: readonly number[]): number => count(cells, (cell) => !surfaces[cell]);
  const pans = lying.filter((surface) => surface.kind === 'pan');
  const beefCooking = count(pans, ({ item }) => item.stage === 'raw');
  const beefDone = count(pans, ({ item }) => item.stage === 'cooked');
  const beefPlated = carrying(PART_BIT.beef);
  const lettuceChopping = count(lying, (surface) => surface.kind === 'board' && surface.item.stage === 'raw');
  const lettuceReady = carrying(PART_BIT.lettuce);
  return {
    beefCooking,
    beefDone,
    beefPlated,
    beefMissing: needing(PART_BIT.beef) - beefCooking - beefDone - beefPlated,
    lettuceChopping,
    lettuceReady,
    lettuceMissing: needing(PART_BIT.lettuce) - lettuceChopping - lettuceReady,
    breadReady: carrying(PART_BIT.bread),
    emptyPlates: count(lying, ({ item }) => item.kind === 'plate' && item.contents.length === 0),
    burgersReady: count(lying, ({ item }) => burgerOf(item)),
    fires: count(pans, ({ fire }) => fire > 0),
    burntPans: count(pans, ({ item, fire }) => item.stage === 'burnt' && fire === 0),
    freePans: free(layout.cells.pan),
    freeBoards: free(layout.cells.board),
    freeCounters: free(layout.centres),
    ordersLettuceBurger: count(orders, ({ type }) => type === 'LettuceBurger'),
    ordersBeefBurger: count(orders, ({ type }) => type === 'BeefBurger'),
    ordersBeefLettuceBurger: count(orders, ({ type }) => type === 'BeefLettuceBurger'),
    leastTimeLeft: Math.min(...orders.map(({ due }) => due - kitchen.t), kitchen.rules.gameTicks),
    iHold: holdingOf(chefIn(kitchen, seat).held),
    partnerHolds: kitchen.chefs.filter((_, index) => index !== seat - 1).map(({ held }) => holdingOf(held)),
  };
}
