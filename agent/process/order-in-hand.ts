import { burgerOf, PART_BIT, RECIPES } from '../../env/items.ts';
import type { Order } from '../../env/orders.ts';
import { claim } from '../hands/claims.ts';
import { byTimeLeft } from '../hands/order-work.ts';
import { poolOf } from '../hands/other-rooms.ts';
import type { Situation } from '../hands/situation.ts';
import type { Supply } from '../hands/stock.ts';
import { intentOf, type Macro } from '../macros.ts';
import { burgerMadeBy, FILLINGS, fillingMadeBy } from './recipe-steps.ts';
import type { Heading } from './task-sheet.ts';

/** The orders by time left, each with the supplies that the ones before it leave. */
function ordersWithPools(situation: Situation): { readonly order: Order; readonly pool: Supply[] }[] {
  const rest = poolOf(situation);
  return byTimeLeft(situation.kitchen.orders).map((order) => {
    const pool = [...rest];
    claim(rest, RECIPES[order.type]);
    return { order, pool };
  });
}

/** The order that a macro is most likely for. The hands do not say, since any beef fits any order that needs one. */
export function orderServedBy(situation: Situation, macro: Macro): { order: Order; pool: Supply[] } | undefined {
  const [burger, intent] = [burgerMadeBy(macro), intentOf(macro)];
  const filling = FILLINGS.find((known) => known === intent);
  if (intent === 'fire' || intent === 'clear') return undefined;
  const fitting = ordersWithPools(situation).filter(({ order: { type } }) =>
    burger ? type === burger : !filling || RECIPES[type] & PART_BIT[filling],
  );
  const [first] = fitting;
  if (burger) return first && { order: first.order, pool: poolOf(situation) };
  // A task for a burger that is on its way to the window would be over in a moment.
  const free = fitting.filter(({ order }) => !situation.others.some(({ chef }) => burgerOf(chef.held) === order.type));
  const lacking = free.find(
    ({ order, pool }) => filling && claim([...pool], RECIPES[order.type]).missing & PART_BIT[filling],
  );
  return (fillingMadeBy(macro) && lacking) || (free[0] ?? first);
}

/** Whether a macro makes a filling that the task's order has already, or does not take. */
export function isSpare(macro: Macro, task: Heading, situation: Situation): boolean {
  const filling = fillingMadeBy(macro);
  const entry = filling && ordersWithPools(situation).find(({ order }) => order.id === task.order);
  return !!filling && !!entry && !(claim(entry.pool, RECIPES[entry.order.type]).missing & PART_BIT[filling]);
}
