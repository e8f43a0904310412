import type { BySeat, Direction, Seat } from './actions.ts';
import { InputError } from './input-error.ts';
import type { Beef, Item, ItemId, Lettuce } from './items.ts';
import { type Cell, type Layout, neighbour } from './layout.ts';
import type { Order, OrderSource } from './orders.ts';
import type { Rules } from './rules.ts';

export interface Chef {
  readonly cell: Cell;
  readonly facing: Direction;
  readonly held: Item | null;
}

/** What lies on a counter, a board or a pan. `fire` is the presses still needed, 0 without a fire. */
export type Surface =
  | { readonly kind: 'counter'; readonly item: Item }
  | { readonly kind: 'board'; readonly item: Lettuce; readonly chops: number }
  | { readonly kind: 'pan'; readonly item: Beef; readonly cook: number; readonly fire: number };

/** One moment of a game. It is never changed, and holds nothing that a person at the screen could not know. */
export interface Kitchen {
  readonly layout: Layout;
  readonly rules: Rules;
  /** Ticks played. */
  readonly t: number;
  readonly chefs: BySeat<Chef>;
  /** By cell; null where nothing lies. */
  readonly surfaces: readonly (Surface | null)[];
  /** Oldest first. */
  readonly orders: readonly Order[];
  readonly ordersIssued: number;
  readonly nextItemId: ItemId;
  /** Points won or lost on the last tick. */
  readonly reward: number;
  readonly score: number;
}

export function createKitchen(layout: Layout, rules: Rules, chefCount: number, orders: OrderSource): Kitchen {
  const seats = layout.starts.length;
  if (chefCount < 1 || chefCount > seats) {
    const room = seats === 1 ? '1 chef' : `1 to ${seats} chefs`;
    throw new InputError(`this layout has starts for ${room}, not ${chefCount}. Add starts or change the players.`);
  }
  const firstType = orders(0);
  return {
    layout,
    rules,
    t: 0,
    chefs: layout.starts.slice(0, chefCount).map((cell) => ({ cell, facing: 'left', held: null })),
    surfaces: layout.tiles.map((_, cell): Surface | null => {
      const id = layout.extinguishers.indexOf(cell);
      return id < 0 ? null : { kind: 'counter', item: { kind: 'extinguisher', id } };
    }),
    orders: [{ id: 0, type: firstType, due: rules.orderTicks[firstType] }],
    ordersIssued: 1,
    nextItemId: layout.extinguishers.length,
    reward: 0,
    score: 0,
  };
}

export function chefIn(kitchen: Kitchen, seat: Seat): Chef {
  const chef = kitchen.chefs[seat - 1];
  if (!chef) throw new RangeError(`Nobody sits in seat ${seat}`);
  return chef;
}

export function facedCell(layout: Layout, chef: Chef): Cell {
  return neighbour(layout, chef.cell, chef.facing);
}

export function isOver(kitchen: Kitchen): boolean {
  return kitchen.t >= kitchen.rules.gameTicks;
}
