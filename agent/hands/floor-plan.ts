import { DIRECTIONS, type Direction } from '../../env/actions.ts';
import type { Chef } from '../../env/kitchen.ts';
import { type Cell, type Layout, neighbour } from '../../env/layout.ts';

/** A cell and a facing in one number. Facing matters: arriving the right way round saves a turn. */
export type Pose = number;

/** A distance this large or larger means that there is no way. */
export const UNREACHABLE = 10_000;

const FACINGS: Readonly<Record<Direction, number>> = { up: 0, down: 1, left: 2, right: 3 };
/** Per layout. Each set of cells that chefs block gets a plan of its own. */
const MAX_CACHED_PLANS = 128;

export const poseAt = (cell: Cell, facing: Direction): Pose => cell * 4 + FACINGS[facing];
export const poseOf = (chef: Chef): Pose => poseAt(chef.cell, chef.facing);
export const cellAt = (pose: Pose): Cell => pose >> 2;

/** For each pose: the fewest ticks to a target, and the pose in which that walk ends. */
interface Approach {
  readonly ticks: Uint16Array;
  readonly arrival: Uint16Array;
}

/** Exact walking times in a kitchen with some floor cells blocked. Tables are filled as they are asked for. */
export class FloorPlan {
  readonly layout: Layout;
  /** At `pose * 4 + direction`: the pose after pressing that direction. */
  readonly moves: Uint16Array;
  readonly #walkable: readonly boolean[];
  readonly #approaches: (Approach | undefined)[];

  constructor(layout: Layout, blocked: readonly Cell[]) {
    this.layout = layout;
    this.#walkable = layout.tiles.map((tile, cell) => tile === 'floor' && !blocked.includes(cell));
    this.#approaches = layout.tiles.map(() => undefined);
    this.moves = new Uint16Array(layout.tiles.length * 16);
    for (const cell of layout.cells.floor) {
      for (const [index, direction] of DIRECTIONS.entries()) {
        const ahead = neighbour(layout, cell, direction);
        const after = poseAt(this.#walkable[ahead] ? ahead : cell, direction);
        for (let facing = 0; facing < 4; facing++) this.moves[(cell * 4 + facing) * 4 + index] = after;
      }
    }
  }

  /** Ticks until a chef faces `target`, or stands on it if it is floor. */
  ticks(from: Pose, target: Cell): number {
    return this.#approach(target).ticks[from] ?? UNREACHABLE;
  }

  arrival(from: Pose, target: Cell): Pose {
    return this.#approach(target).arrival[from] ?? from;
  }

  /** Ticks to the nearest of some targets. */
  ticksToAny(from: Pose, targets: readonly Cell[]): number {
    let least = UNREACHABLE;
    for (const target of targets) least = Math.min(least, this.ticks(from, target));
    return least;
  }

  #approach(target: Cell): Approach {
    this.#approaches[target] ??= this.#searchBackFrom(target);
    return this.#approaches[target];
  }

  #searchBackFrom(target: Cell): Approach {
    const { layout, moves } = this;
    const ticks = new Uint16Array(layout.tiles.length * 4).fill(UNREACHABLE);
    const arrival = new Uint16Array(ticks.length);
    const queue = this.#goalPoses(target);
    for (const goal of queue) {
      ticks[goal] = 0;
      arrival[goal] = goal;
    }
    for (const pose of queue) {
      const cell = cellAt(pose);
      const direction = pose & 3;
      const behind = 2 * cell - neighbour(layout, cell, DIRECTIONS[direction] ?? 'up');
      // A pose is reached by a step from behind, or by a turn on the spot.
      for (const origin of this.#walkable[behind] ? [behind, cell] : [cell]) {
        for (let earlier = origin * 4; earlier < origin * 4 + 4; earlier++) {
          if (ticks[earlier] !== UNREACHABLE || moves[earlier * 4 + direction] !== pose) continue;
          ticks[earlier] = (ticks[pose] ?? 0) + 1;
          arrival[earlier] = arrival[pose] ?? pose;
          queue.push(earlier);
        }
      }
    }
    return { ticks, arrival };
  }

  #goalPoses(target: Cell): Pose[] {
    const isFloor = this.layout.tiles[target] === 'floor';
    return this.layout.cells.floor.flatMap((cell) =>
      DIRECTIONS.filter(
        (facing) => this.#walkable[cell] && (isFloor ? cell : neighbour(this.layout, cell, facing)) === target,
      ).map((facing) => poseAt(cell, facing)),
    );
  }
}

const plans = new WeakMap<Layout, Map<string, FloorPlan>>();

/** Games on one layout share their plans. */
export function floorPlan(layout: Layout, blocked: readonly Cell[] = []): FloorPlan {
  let cached = plans.get(layout);
  if (!cached || cached.size > MAX_CACHED_PLANS) {
    cached = new Map();
    plans.set(layout, cached);
  }
  const key = blocked.join();
  const plan = cached.get(key) ?? new FloorPlan(layout, blocked);
  cached.set(key, plan);
  return plan;
}
