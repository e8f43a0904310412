import type { ChefEvent } from '../../env/events.ts';
import { itemName } from '../../env/item-names.ts';
import { burgerOf, PART_BIT } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { Regard } from '../hands/regard.ts';
import type { Macro } from '../macros.ts';
import { PASSED_AS } from './demonstrations.ts';

/** Whether a deed is what a step was meant to bring about. */
export function accomplishes(deed: ChefEvent, macro: Macro, { layout }: Kitchen): boolean {
  const isOutOfPan = deed.type === 'plated' && deed.food.kind === 'beef';
  switch (macro.macro) {
    case 'prepare':
      if (macro.item === 'bread') return deed.type === 'putDown' && deed.item.kind === 'bread';
      return macro.item === 'beef' ? deed.type === 'cookingStarted' : deed.type === 'chopped';
    case 'assemble':
      return (deed.type === 'plated' || deed.type === 'merged') && burgerOf(deed.plate) === macro.burger;
    case 'serve':
      return deed.type === 'served' && deed.order.type === macro.burger;
    case 'passOn':
      return (
        deed.type === 'putDown' && layout.centres.includes(deed.cell) && PASSED_AS[itemName(deed.item)] === macro.item
      );
    case 'plateBeef':
      return isOutOfPan && itemName(deed.plate) !== 'plate:burnt';
    case 'putOutFire':
      return deed.type === 'doused';
    case 'clearPan':
      return isOutOfPan && itemName(deed.plate) === 'plate:burnt';
    case 'clearCounter':
      return false;
  }
}

/** Whether a partner is in the middle of a step. */
export function isUnderWay(macro: Macro, { coming, takenOrders }: Regard, { orders }: Kitchen): boolean {
  if (macro.macro === 'prepare')
    return coming.some(({ parts, readyIn }) => parts === PART_BIT[macro.item] && readyIn > 0);
  return 'burger' in macro && orders.some(({ id, type }) => type === macro.burger && takenOrders.includes(id));
}

/** A chop or a spray that is not the last changes nothing worth telling. */
export function isChange(deed: ChefEvent): boolean {
  if (deed.type === 'chopped') return deed.food.stage === 'chopped';
  return deed.type !== 'doused' || deed.pressesLeft === 0;
}
