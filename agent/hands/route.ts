import { DIRECTIONS, type Direction } from '../../env/actions.ts';
import type { Cell } from '../../env/layout.ts';
import { cellAt, type FloorPlan, type Pose, UNREACHABLE } from './floor-plan.ts';

/** The ticks that a chef expects to lose by entering `cell` on the `step`th move of a walk. */
export type Delay = (cell: Cell, step: number) => number;

interface Node {
  readonly pose: Pose;
  readonly steps: number;
  readonly cost: number;
  readonly estimate: number;
  readonly firstMove: Direction | null;
  readonly before: Node | null;
}

/** The first move of the quickest walk to `target`. Null if the chef is there or there is no way. */
export function firstMove(plan: FloorPlan, from: Pose, target: Cell, delay: Delay): Direction | null {
  return search(plan, from, target, delay)?.firstMove ?? null;
}

/** The floor that the same walk crosses, from where the chef stands. Empty if there is no way. */
export function wholeRoute(plan: FloorPlan, from: Pose, target: Cell, delay: Delay): Cell[] {
  const cells: Cell[] = [];
  for (let node = search(plan, from, target, delay); node; node = node.before) {
    if (cells[0] !== cellAt(node.pose)) cells.unshift(cellAt(node.pose));
  }
  return cells;
}

/**
 * A* over poses, for the end of the quickest walk to `target`. The floor plan's table is exact in an empty
 * kitchen, so with nobody in the way the search goes straight there.
 */
function search(plan: FloorPlan, from: Pose, target: Cell, delay: Delay): Node | null {
  const estimate = plan.ticks(from, target);
  const open: Node[] = [{ pose: from, steps: 0, cost: 0, estimate, firstMove: null, before: null }];
  const closed: Pose[] = [];
  for (let node = open.pop(); node && node.estimate < UNREACHABLE; node = open.pop()) {
    if (node.estimate === node.cost) return node;
    if (closed.includes(node.pose)) continue;
    closed.push(node.pose);
    for (let index = 0; index < 4; index++) {
      const pose = plan.moves[node.pose * 4 + index] ?? node.pose;
      const isStep = cellAt(pose) !== cellAt(node.pose);
      const remaining = plan.ticks(pose, target);
      if (!isStep && remaining > 0) continue;
      const cost = node.cost + 1 + (isStep ? delay(cellAt(pose), node.steps + 1) : 0);
      const move = node.firstMove ?? DIRECTIONS[index] ?? null;
      insertSorted(open, {
        pose,
        steps: node.steps + 1,
        cost,
        estimate: cost + remaining,
        firstMove: move,
        before: node,
      });
    }
  }
  return null;
}

/** The best node goes last, and among equals the newest, which makes the search dive. */
function insertSorted(open: Node[], node: Node): void {
  let index = open.length;
  for (
    let above = open[index - 1];
    above && above.estimate < node.estimate;
    above = index > 0 ? open[index - 1] : undefined
  ) {
    open[index--] = above;
  }
  open[index] = node;
}
