import { DIRECTIONS } from './actions.ts';
import { type Cell, type Layout, neighbour } from './layout.ts';

/** The floor that a chef standing on `start` can walk, and every tile that can be faced from it. */
export function reachFrom(layout: Layout, start: Cell): ReadonlySet<Cell> {
  const reached = new Set([start]);
  for (const cell of reached) {
    if (layout.tiles[cell] !== 'floor') continue;
    for (const direction of DIRECTIONS) reached.add(neighbour(layout, cell, direction));
  }
  return reached;
}
