import type { Seat } from '../../env/actions.ts';
import { chefIn, type Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import { floorPlan, poseOf, UNREACHABLE } from '../hands/floor-plan.ts';

/** What a chef's room gives access to, whoever is in the way now. */
export function reachOf(kitchen: Kitchen, seat: Seat): (cell: Cell) => boolean {
  const [plan, pose] = [floorPlan(kitchen.layout), poseOf(chefIn(kitchen, seat))];
  return (cell) => plan.ticks(pose, cell) < UNREACHABLE;
}

export function canServe(kitchen: Kitchen, seat: Seat): boolean {
  return kitchen.layout.cells.window.some(reachOf(kitchen, seat));
}
