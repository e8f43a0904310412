import { PART_BIT, RECIPES } from '../../env/items.ts';
import type { Tile } from '../../env/layout.ts';
import type { Order } from '../../env/orders.ts';
import type { Passable } from '../macros.ts';
import { type Claim, claim } from './claims.ts';
import { poseOf, UNREACHABLE } from './floor-plan.ts';
import { type Job, jobFor } from './job.ts';
import type { Situation } from './situation.ts';
import { Stock, type Supply } from './stock.ts';

/** A fair guess at fetching bread and a plate, collecting the parts and walking to the window. */
const FINISHING_TICKS = 18;

const WORKSHOPS = {
  beef: { tool: 'pan', station: 'beefStation', raw: 'rawBeef' },
  lettuce: { tool: 'board', station: 'lettuceStation', raw: 'rawLettuce' },
} as const satisfies Record<string, { tool: Tile; station: Tile; raw: Passable }>;
export type Filling = keyof typeof WORKSHOPS;

export function byTimeLeft(orders: readonly Order[]): Order[] {
  return orders.toSorted((one, other) => one.due - other.due);
}

/** Roughly how long one chef needs to serve an order from here. */
function ticksToFinish(situation: Situation, order: Order, { missing, supplies, parts }: Claim): number {
  const { layout, kitchen, held } = situation;
  const trip = (filling: Filling): number => {
    const { tool, station } = WORKSHOPS[filling];
    const source = held?.kind === filling ? null : situation.nearest(layout.cells[station]);
    const ticks = source === null ? 0 : situation.tripTicks(source, layout.cells[tool]);
    return ticks < UNREACHABLE ? ticks + 2 : 0;
  };
  const lettuce = missing & PART_BIT.lettuce ? trip('lettuce') + kitchen.rules.chopsPerLettuce : 0;
  const beef = missing & PART_BIT.beef ? trip('beef') : 0;
  const cooking = missing & PART_BIT.beef ? kitchen.rules.cookTicks : Math.max(0, ...supplies.map((s) => s.readyIn));
  const finishing = parts === RECIPES[order.type] ? FINISHING_TICKS / 3 : FINISHING_TICKS;
  return beef + Math.max(cooking + 3, lettuce + finishing);
}

/** Makes a filling. If the pan or the board is in another room, hands the raw food across instead. */
export function provide(situation: Situation, filling: Filling): Job | null {
  const { tool, raw } = WORKSHOPS[filling];
  const job = jobFor(situation, { macro: 'prepare', item: filling });
  if (job || situation.inOtherRooms.length === 0 || situation.roomHas(tool)) return job;
  const cooks = situation.inOtherRooms.filter(({ chef }) => situation.roomHas(tool, poseOf(chef)));
  const across = stockAcross(situation);
  const isOnItsWay = across[raw].length > 0 || cooks.some(({ chef }) => chef.held?.kind === filling);
  return cooks.length > 0 && !isOnItsWay ? passAcross(situation, raw) : null;
}

export function passAcross(situation: Situation, item: Passable, supplies?: readonly Supply[]): Job | null {
  const job = jobFor(situation, { macro: 'passOn', item }, supplies);
  const isFull = !job && situation.passCounters.every((cell) => situation.kitchen.surfaces[cell]);
  return isFull ? jobFor(situation, { macro: 'clearCounter' }) : job;
}

function stockAcross(situation: Situation): Stock {
  return new Stock(situation.kitchen, (cell) => situation.isAcross(cell));
}

/**
 * The supplies that count towards orders. Those in another room count only where this chef depends on that room:
 * it has the window, or this room has no way to make them.
 */
export function poolOf(situation: Situation): Supply[] {
  const pool = [...situation.supplies];
  if (situation.inOtherRooms.length === 0) return pool;
  const lacks = (filling: Filling): number => (situation.roomHas(WORKSHOPS[filling].tool) ? 0 : PART_BIT[filling]);
  const foreign = situation.roomHas('window') ? lacks('beef') | lacks('lettuce') : ~0;
  const across = stockAcross(situation);
  const chopping = across.chopping.map((cell) => ({ cell, parts: PART_BIT.lettuce, isPlate: false, readyIn: 1 }));
  const isForeign = ({ cell, parts }: Supply): boolean => (parts & foreign) !== 0 && !situation.canReach(cell);
  return [...pool, ...[...across.supplies, ...chopping].filter(isForeign)];
}

/** Beef goes first because it cooks by itself, unless lettuce is already in hand. */
export function provideFor(situation: Situation, { missing }: Claim): Job | null {
  const fillings: Filling[] = situation.held?.kind === 'lettuce' ? ['lettuce', 'beef'] : ['beef', 'lettuce'];
  for (const filling of fillings) {
    const job = missing & PART_BIT[filling] ? provide(situation, filling) : null;
    if (job) return job;
  }
  return null;
}

/** The next step on one order: prepare what is missing, else assemble it, or serve it if it is made. */
function workOn(situation: Situation, order: Order, claimed: Claim): Job | null {
  const providing = provideFor(situation, claimed);
  if (providing) return providing;
  if (situation.inOtherRooms.length > 0 && !situation.roomHas('window')) return supplyWindowRoom(situation, claimed);
  return claimed.missing ? null : finish(situation, order, situation.supplies);
}

export function finish(situation: Situation, { type: burger }: Order, supplies: readonly Supply[]): Job | null {
  const isMade = supplies.some(({ parts }) => parts === RECIPES[burger]);
  return jobFor(situation, { macro: isMade ? 'serve' : 'assemble', burger }, supplies);
}

const PASSED_AS: readonly (Passable | undefined)[] = [
  'plate',
  'beef',
  'bread',
  'BeefBurger',
  'platedLettuce',
  undefined,
  'LettuceBurger',
  'BeefLettuceBurger',
];

/** In a room with no window: hands across whatever part of the order is still on this side. */
function supplyWindowRoom(situation: Situation, { supplies }: Claim): Job | null {
  for (const { cell, parts, isPlate } of supplies) {
    if (parts === PART_BIT.bread || (cell >= 0 && situation.isAcross(cell))) continue;
    const item = parts === PART_BIT.lettuce && !isPlate ? 'lettuce' : PASSED_AS[parts];
    const job = item ? passAcross(situation, item) : null;
    if (job) return job;
  }
  return null;
}

/** Hands across bread or a plate to a room that has a window but no station for them. */
export function stockWindowRoom(situation: Situation): Job | null {
  for (const { chef } of situation.inOtherRooms) {
    if (!situation.roomHas('window', poseOf(chef))) continue;
    const { supplies } = stockAcross(situation);
    const lacksBread =
      !situation.roomHas('breadStation', poseOf(chef)) && !supplies.some((s) => s.parts === PART_BIT.bread);
    const lacksPlate = !situation.roomHas('plateStation', poseOf(chef)) && !supplies.some((s) => s.parts === 0);
    const job = (lacksBread && passAcross(situation, 'bread')) || (lacksPlate && passAcross(situation, 'plate'));
    if (job) return job;
  }
  return null;
}

type Work = (situation: Situation, order: Order, claimed: Claim) => Job | null;

/** The first job on any of `orders`. A chef with nothing better to do keeps cooking, even for an order it will miss. */
export function workInOrder(situation: Situation, orders: readonly Order[], work: Work = workOn): Job | null {
  const { t, rules } = situation.kitchen;
  const everything = poolOf(situation);
  let pool = everything;
  // First only orders that can be served in time, each keeping its supplies from the later ones.
  for (const order of orders) {
    const rest = [...pool];
    const claimed = claim(rest, RECIPES[order.type]);
    if (t + ticksToFinish(situation, order, claimed) > Math.min(order.due, rules.gameTicks)) continue;
    const job = work(situation, order, claimed);
    if (job) return job;
    pool = rest;
  }
  for (const order of orders) {
    const job = work(situation, order, claim([...everything], RECIPES[order.type]));
    if (job) return job;
  }
  return null;
}
