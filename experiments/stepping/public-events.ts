import type { Seat } from '../../env/actions.ts';
import type { KitchenEvent } from '../../env/events.ts';
import { type ItemName, itemName } from '../../env/item-names.ts';
import type { Burger } from '../../env/items.ts';
import { type Layout, type Point, pointOf } from '../../env/layout.ts';

/** An event in a snapshot's words. Unlike the kitchen's own events, this form must never change. */
export interface PublicEvent extends Partial<Point> {
  readonly type: KitchenEvent['type'];
  readonly seat?: Seat;
  readonly item?: ItemName;
  readonly order?: Burger;
  readonly points?: number;
  readonly chops?: number;
  readonly fire?: number;
}

export function publicEvent(layout: Layout, event: KitchenEvent): PublicEvent {
  return {
    type: event.type,
    ...('seat' in event && { seat: event.seat }),
    ...('cell' in event && pointOf(layout, event.cell)),
    ...('item' in event && { item: itemName(event.item) }),
    ...('plate' in event && { item: itemName(event.plate) }),
    ...(event.type === 'chopped' && { item: itemName(event.food), chops: event.chops }),
    ...(event.type === 'doused' && { fire: event.pressesLeft }),
    ...('order' in event && { order: event.order.type }),
    ...('points' in event && { points: event.points }),
  };
}
