import { PART_BIT, RECIPES } from '../../../env/items.ts';
import type { SeatView } from '../../../env/player.ts';
import type { Requestable } from '../../../env/team/acts.ts';
import { factsOf } from '../../facts.ts';
import { byTimeLeft } from '../../hands/order-work.ts';

export type Shortages = Readonly<Record<Requestable, number>>;

/** One missing piece is usually on its way. */
export const REAL_SHORTAGE = 2;
/** A fire outranks any number of missing parts. */
const EMERGENCY = 10;

/** How many pieces of each kind of work the orders wait for, and that could be started now. */
export function shortagesOf({ kitchen, seat }: SeatView, isOldestFirst: boolean): Shortages {
  const orders = isOldestFirst ? byTimeLeft(kitchen.orders).slice(0, 1) : kitchen.orders;
  const facts = factsOf({ ...kitchen, orders }, seat);
  const stock = { beef: facts.beefDone + facts.beefPlated, lettuce: facts.lettuceReady };
  let withParts = 0;
  for (const { type } of byTimeLeft(orders)) {
    const parts = (['beef', 'lettuce'] as const).filter((part) => RECIPES[type] & PART_BIT[part]);
    if (parts.some((part) => stock[part] === 0)) continue;
    for (const part of parts) stock[part]--;
    withParts++;
  }
  // One order can lack only one of each, which must then weigh as much as a real shortage.
  const weight = isOldestFirst ? REAL_SHORTAGE : 1;
  const count = (missing: number, room = Infinity): number => weight * Math.max(0, Math.min(missing, room));
  return {
    beef: count(facts.beefMissing, facts.freePans),
    lettuce: count(facts.lettuceMissing, facts.freeBoards),
    assemble: count(withParts - facts.burgersReady),
    serve: count(facts.burgersReady, orders.length),
    bread: 0,
    plate: 0,
    clear: EMERGENCY * Math.min(1, facts.burntPans),
    fire: 2 * EMERGENCY * Math.min(1, facts.fires),
  };
}
