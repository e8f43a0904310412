import type { Seat } from './actions.ts';
import type { Beef, Food, Item, Lettuce, Plate } from './items.ts';
import type { Cell } from './layout.ts';
import type { Order } from './orders.ts';

/** Who acted, and on which tile. */
export interface Actor {
  readonly seat: Seat;
  readonly cell: Cell;
}

export type ChefEvent = Actor &
  (
    | { readonly type: 'took' | 'putDown' | 'pickedUp'; readonly item: Item }
    /** `food` joined a plate for the first time. `plate` is the result. */
    | { readonly type: 'plated'; readonly food: Food; readonly plate: Plate }
    /** Another plate's contents moved to the held one. `plate` is the result. */
    | { readonly type: 'merged'; readonly plate: Plate }
    /** The lettuce's stage is `chopped` on the last chop. */
    | { readonly type: 'chopped'; readonly food: Lettuce; readonly chops: number }
    | { readonly type: 'cookingStarted'; readonly food: Beef }
    | { readonly type: 'doused'; readonly pressesLeft: number }
    | { readonly type: 'discarded'; readonly foods: readonly Food[] }
    | { readonly type: 'served'; readonly plate: Plate; readonly order: Order; readonly points: number }
    | { readonly type: 'wrongServe'; readonly plate: Plate; readonly points: number }
  );

export type KitchenEvent =
  | ChefEvent
  | { readonly type: 'beefCooked' | 'fireStarted'; readonly cell: Cell; readonly food: Beef }
  | { readonly type: 'orderOpened'; readonly order: Order }
  | { readonly type: 'orderMissed'; readonly order: Order; readonly points: number };

export function isChefEvent(event: KitchenEvent): event is ChefEvent {
  return 'seat' in event;
}

/** A chef does at most one thing per tick. */
export function deedOf(events: readonly KitchenEvent[], seat: Seat): ChefEvent | undefined {
  for (const event of events) if (isChefEvent(event) && event.seat === seat) return event;
  return undefined;
}

/** Whether a deed finishes a step of a burger or ends a fire. Fetching does not, as it can go on for ever. */
export function isProgress(deed: ChefEvent): boolean {
  if (deed.type === 'chopped') return deed.food.stage === 'chopped';
  if (deed.type === 'doused') return deed.pressesLeft === 0;
  return deed.type === 'cookingStarted' || deed.type === 'plated' || deed.type === 'served';
}
