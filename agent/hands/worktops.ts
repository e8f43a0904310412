import type { Cell } from '../../env/layout.ts';
import type { Situation } from './situation.ts';
import type { Supply } from './stock.ts';

const WORKTOPS = 4;
/** Ticks added for cluttering a counter that joins two rooms. */
const SHARED_COUNTER_TICKS = 3;

/**
 * The counters that lie best between the bread and the plates, among the free ones and those that `inUse` lies on.
 * The ranking must not depend on where the chef stands or on what it has just picked up, or it would change on the
 * way and turn the chef round.
 */
export function worktopsOf(situation: Situation, inUse: readonly Supply[]): Cell[] {
  const { plan, pose, layout, stock } = situation;
  const stations = [layout.cells.breadStation, layout.cells.plateStation].flatMap((cells) =>
    cells.filter((cell) => situation.canReach(cell)).slice(0, 1),
  );
  const poses = stations.map((station) => plan.arrival(pose, station));
  const occupied = inUse.map(({ cell }) => cell).filter((cell) => layout.tiles[cell] === 'counter');
  // Counting what is in hand too keeps the number the same when it is set down.
  const count = Math.max(WORKTOPS, occupied.length + (situation.held ? 2 : 1));
  const ranked: { readonly cell: Cell; readonly cost: number }[] = [];
  for (const cell of [...stock.freeCounters, ...occupied]) {
    let cost = (situation.isAcross(cell) ? SHARED_COUNTER_TICKS : 0) + cell / layout.tiles.length;
    for (const from of poses) cost += plan.ticks(from, cell);
    let rank = ranked.length;
    while (rank > 0 && cost < (ranked[rank - 1]?.cost ?? 0)) rank--;
    if (rank < count) ranked.splice(rank, 0, { cell, cost });
  }
  return ranked.slice(0, count).map(({ cell }) => cell);
}
