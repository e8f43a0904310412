import type { Seat } from '../../env/actions.ts';
import type { ChefEvent } from '../../env/events.ts';
import type { Food, Item, ItemId } from '../../env/items.ts';

/** The food that an item is or carries. */
export function foodsIn(item: Item | null): readonly Food[] {
  if (!item || item.kind === 'extinguisher') return [];
  return item.kind === 'plate' ? item.contents : [item];
}

function foodsOf(deed: ChefEvent): readonly Food[] {
  if ('plate' in deed) return deed.plate.contents;
  if ('food' in deed) return [deed.food];
  return 'item' in deed ? foodsIn(deed.item) : [];
}

export interface Handled {
  /** Who touched it last, and the tick since which nobody else has. */
  readonly seat: Seat;
  readonly since: number;
  /** Who gave lettuce its last chop, or put beef in a pan. */
  readonly preparer: Seat | undefined;
  /** Whether the last touch was to hand it over. */
  readonly isHandedOver: boolean;
}

/** Follows each piece of food by its id. */
export class Handling {
  readonly #foods = new Map<ItemId, Handled>();

  of({ id }: Food): Handled | undefined {
    return this.#foods.get(id);
  }

  add(deed: ChefEvent, t: number, isHandedOver: boolean): void {
    const { seat } = deed;
    const prepares = deed.type === 'cookingStarted' || (deed.type === 'chopped' && deed.food.stage === 'chopped');
    for (const food of foodsOf(deed)) {
      const before = this.of(food);
      const since = before?.seat === seat ? before.since : t;
      this.#foods.set(food.id, { seat, since, preparer: prepares ? seat : before?.preparer, isHandedOver });
    }
  }
}
