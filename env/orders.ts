import { BURGERS, type Burger } from './items.ts';
import { drawAt, pick, streamKey } from './random.ts';

export interface Order {
  /** Its position in the game's order sequence, from 0. */
  readonly id: number;
  readonly type: Burger;
  /** The tick on which it is missed. The last tick that can serve it is the one before. */
  readonly due: number;
}

/**
 * The type of a game's `index`th order. It is kept outside the kitchen's state, so a player that is handed the
 * kitchen cannot see future orders.
 */
export type OrderSource = (index: number) => Burger;

export function seededOrders(seed: number): OrderSource {
  const key = streamKey(seed, 'orders');
  return (index) => pick(BURGERS, drawAt(key, index));
}

export function repeatingOrders(types: readonly Burger[]): OrderSource {
  return (index) => {
    const type = types[index % types.length];
    if (!type) throw new RangeError('An order list needs at least one order');
    return type;
  };
}
