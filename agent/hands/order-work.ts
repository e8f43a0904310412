import { PART_BIT, RECIPES } from '../../env/items.ts';
import type { Order } from '../../env/orders.ts';
import { type Filling, WORKSHOPS } from '../workshops.ts';
import { type Claim, claim } from './claims.ts';
import { UNREACHABLE } from './floor-plan.ts';
import { type Job, jobFor } from './job.ts';
import { passRaw, poolOf, supplyWindowRoom } from './other-rooms.ts';
import type { Situation } from './situation.ts';
import type { Supply } from './stock.ts';

/** A fair guess at fetching bread and a plate, collecting the parts and walking to the window. */
const FINISHING_TICKS = 18;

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
  const cooking =
    missing & PART_BIT.beef ? kitchen.rules.cookTicks : Math.max(0, ...supplies.map(({ readyIn }) => readyIn));
  const finishing = parts === RECIPES[order.type] ? FINISHING_TICKS / 3 : FINISHING_TICKS;
  return beef + Math.max(cooking + 3, lettuce + finishing);
}

export function provide(situation: Situation, filling: Filling): Job | null {
  return jobFor(situation, { macro: 'prepare', item: filling }) ?? passRaw(situation, filling);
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
  if (situation.inOtherRooms.length > 0 && !situation.roomHas('window'))
    return supplyWindowRoom(situation, order.type, claimed);
  return claimed.missing ? null : finish(situation, order, situation.supplies);
}

export function finish(situation: Situation, { type: burger }: Order, supplies: readonly Supply[]): Job | null {
  const isMade = supplies.some(({ parts }) => parts === RECIPES[burger]);
  return jobFor(situation, { macro: isMade ? 'serve' : 'assemble', burger }, supplies);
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
