import { burgerOf, PART_BIT, RECIPES } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { claim } from '../hands/claims.ts';
import type { Situation } from '../hands/situation.ts';
import { WORKSHOPS } from '../workshops.ts';
import { type GivenStep, poolFor } from './given-steps.ts';
import { fillingMadeBy } from './recipe-steps.ts';

/** Whether no order is left that a step could lead to. `takenOrders` are those that a partner is seen to finish. */
export function hasLostItsOrder({ item }: GivenStep, { orders }: Kitchen, takenOrders: readonly number[]): boolean {
  const open = orders.filter(({ id }) => !takenOrders.includes(id));
  if ('do' in item)
    return 'burger' in item.do && !open.some(({ type }) => 'burger' in item.do && type === item.do.burger);
  return item.serve && !open.some(({ id, type }) => type === item.make && id === (item.order ?? id));
}

/** Whether the burger that a step works towards has that step's result already. */
export function isNeedless({ item, macro }: GivenStep, situation: Situation): boolean {
  if (macro.macro === 'assemble' && burgerOf(situation.held) === macro.burger) return true;
  if (!('make' in item)) return false;
  const { missing, supplies } = claim(poolFor(situation, item), RECIPES[item.make]);
  const filling = fillingMadeBy(macro);
  if (filling) return !(missing & PART_BIT[filling]);
  return macro.macro === 'assemble' && supplies.some(({ parts }) => parts === RECIPES[item.make]);
}

/** Whether the pan or board that a step needs is only in another room. Waiting would not help. */
export function lacksItsTool({ macro }: GivenStep, situation: Situation): boolean {
  const filling = macro.macro === 'prepare' && fillingMadeBy(macro);
  return !!filling && !situation.roomHas(WORKSHOPS[filling].tool);
}
