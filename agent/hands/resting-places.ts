import { DIRECTIONS } from '../../env/actions.ts';
import type { Chef, Kitchen } from '../../env/kitchen.ts';
import { type Cell, type Layout, neighbour } from '../../env/layout.ts';
import { cellAt, type FloorPlan, floorPlan, poseAt, poseOf, UNREACHABLE } from './floor-plan.ts';

/** In ticks of walking that it is worth to avoid: a station's workplace, a shared counter's, and each route. */
const WORKPLACE_WEIGHT = 40;
const COUNTER_WEIGHT = 3;
const ROUTE_WEIGHT = 3;
/** And a place in front of something that lies on a counter. */
const ITEM_WEIGHT = 12;
/** Routes between more stations than this would add time but tell nothing new. */
const MAX_STATIONS = 24;

const cache = new WeakMap<Layout, ReadonlyMap<Cell, number>>();

export function isBesideAnything({ layout, surfaces }: Kitchen, cell: Cell): boolean {
  return DIRECTIONS.some((direction) => surfaces[neighbour(layout, cell, direction)]);
}

/** The usable floor cell that best weighs being out of the way against the walk there. */
export function quietestCell(
  plan: FloorPlan,
  chef: Chef,
  kitchen: Kitchen,
  isUsable: (cell: Cell) => boolean,
): Cell | null {
  let best: Cell | null = null;
  let bestCost = UNREACHABLE;
  for (const [cell, nuisance] of nuisanceByCell(plan.layout)) {
    const cost = nuisance + plan.ticks(poseOf(chef), cell) + (isBesideAnything(kitchen, cell) ? ITEM_WEIGHT : 0);
    if (cost < bestCost && isUsable(cell)) [best, bestCost] = [cell, cost];
  }
  return best;
}

/** How much a chef standing on each floor cell is in the way: 0 where no station or route between two is hindered. */
function nuisanceByCell(layout: Layout): ReadonlyMap<Cell, number> {
  const known = cache.get(layout) ?? measure(layout);
  cache.set(layout, known);
  return known;
}

function measure(layout: Layout): Map<Cell, number> {
  const plan = floorPlan(layout);
  const isStation = (cell: Cell): boolean => layout.tiles[cell] !== 'floor' && layout.tiles[cell] !== 'counter';
  const beside = (cell: Cell): Cell[] => DIRECTIONS.map((direction) => neighbour(layout, cell, direction));
  const workplaces = layout.cells.floor.filter((cell) => beside(cell).some(isStation));
  const nuisance = new Map(layout.cells.floor.map((cell) => [cell, 0]));
  const add = (cell: Cell, amount: number): void => void nuisance.set(cell, (nuisance.get(cell) ?? 0) + amount);
  for (const cell of layout.cells.floor) {
    if (workplaces.includes(cell)) add(cell, WORKPLACE_WEIGHT);
    if (beside(cell).some((next) => layout.centres.includes(next) || layout.extinguishers.includes(next)))
      add(cell, COUNTER_WEIGHT);
  }
  const ends = workplaces.slice(0, MAX_STATIONS);
  for (const from of ends) {
    for (const to of ends) {
      let pose = poseAt(from, 'left');
      for (let left = plan.ticks(pose, to); left > 0 && left < UNREACHABLE; left--) {
        const options = Array.from(plan.moves.subarray(pose * 4, pose * 4 + 4));
        pose = options.find((next) => plan.ticks(next, to) < left) ?? pose;
        add(cellAt(pose), ROUTE_WEIGHT);
      }
    }
  }
  return nuisance;
}
