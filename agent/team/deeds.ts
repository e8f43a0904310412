import type { ChefEvent } from '../../env/events.ts';
import { burgerOf } from '../../env/items.ts';
import type { Requestable } from '../../env/team/acts.ts';

/** The piece of work that a deed finishes, if any. */
export function workOf(deed: ChefEvent): Requestable | null {
  switch (deed.type) {
    case 'cookingStarted':
      return 'beef';
    case 'chopped':
      return deed.food.stage === 'chopped' ? 'lettuce' : null;
    case 'took':
      return deed.item.kind === 'bread' || deed.item.kind === 'plate' ? deed.item.kind : null;
    case 'plated':
    case 'merged':
      return burgerOf(deed.plate) && 'assemble';
    case 'served':
      return 'serve';
    case 'discarded':
      return 'clear';
    case 'doused':
      return deed.pressesLeft === 0 ? 'fire' : null;
    default:
      return null;
  }
}
