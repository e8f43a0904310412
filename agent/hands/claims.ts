import { PART_BIT, type PartSet } from '../../env/items.ts';
import type { Supply } from './stock.ts';

/** The supplies set aside for one order. */
export interface Claim {
  readonly supplies: readonly Supply[];
  readonly parts: PartSet;
  /** The beef and lettuce still to be made. Bread is never missing: it needs no preparing. */
  readonly missing: PartSet;
}

/** By `PartSet`: roughly the work that has gone into those parts. */
const WORTH = [0, 20, 5, 25, 20, 40, 25, 45];

/** Takes out of `pool` the supplies that bring a recipe furthest, starting from `parts` already on a plate. */
export function claim(pool: Supply[], recipe: PartSet, parts: PartSet = 0): Claim {
  const supplies: Supply[] = [];
  for (;;) {
    let best: Supply | undefined;
    let bestWorth = 0;
    for (const supply of pool) {
      if (supply.parts & (parts | ~recipe)) continue;
      const worth = (WORTH[supply.parts] ?? 0) - supply.readyIn / 1000;
      if (worth > bestWorth) {
        best = supply;
        bestWorth = worth;
      }
    }
    if (!best) return { supplies, parts, missing: recipe & ~parts & ~PART_BIT.bread };
    pool.splice(pool.indexOf(best), 1);
    supplies.push(best);
    parts |= best.parts;
  }
}
