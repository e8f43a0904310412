import type { Macro } from '../../agent/macros.ts';
import type { ChefEvent } from '../../env/events.ts';
import { burgerOf, partsOn, RECIPES } from '../../env/items.ts';

/** `finishes` leaves the step with nothing to do, and `advances` leaves it with less. */
export type StepWork = 'advances' | 'finishes' | null;

const finishesIf = (isDone: boolean): StepWork => (isDone ? 'finishes' : null);

/** What a deed does for a step of a plan. Fetching does nothing, since it commits a chef to no use of the item. */
export function workOn(macro: Macro, deed: ChefEvent): StepWork {
  switch (macro.macro) {
    case 'prepare':
      if (macro.item === 'beef') return finishesIf(deed.type === 'cookingStarted');
      if (macro.item === 'bread') return finishesIf(deed.type === 'plated' && deed.food.kind === 'bread');
      if (deed.type !== 'chopped') return null;
      return deed.food.stage === 'chopped' ? 'finishes' : 'advances';
    case 'assemble':
      return finishesIf((deed.type === 'plated' || deed.type === 'merged') && burgerOf(deed.plate) === macro.burger);
    case 'serve':
      return finishesIf(deed.type === 'served' && deed.order.type === macro.burger);
    case 'plateBeef':
      return finishesIf(deed.type === 'plated' && deed.food.kind === 'beef' && deed.food.stage === 'cooked');
    case 'clearPan':
      return finishesIf(deed.type === 'plated' && deed.food.kind === 'beef' && deed.food.stage === 'burnt');
    case 'putOutFire':
      if (deed.type !== 'doused') return null;
      return deed.pressesLeft === 0 ? 'finishes' : 'advances';
    // Neither has a product that could be told from a chef's own housekeeping.
    case 'passOn':
    case 'clearCounter':
      return null;
  }
}

/** Whether a deed adds to a plate that can still become the burger which the step assembles. */
export function addsToAssembly(macro: Macro, deed: ChefEvent): boolean {
  return macro.macro === 'assemble' && deed.type === 'plated' && (partsOn(deed.plate) & ~RECIPES[macro.burger]) === 0;
}
