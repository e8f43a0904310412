import type { Point } from '../../env/layout.ts';

/** A glide lasts a little over a step, so that a walk does not stutter when the next step is a frame late. */
const SLACK = 1.06;
/** Tiles. A chef that is further than this from its place has been moved, as in a replay that skips, and jumps. */
const MAX_GLIDE = 4;

const distance = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

/** Carries a drawn chef from tile to tile, round corners rather than across them, never over a step behind. */
export class Glide {
  #position: Point;
  #waypoints: Point[] = [];
  /** Tiles per ms. */
  #speed = 0;

  constructor(start: Point) {
    this.#position = { x: start.x, y: start.y };
  }

  get position(): Point {
    return this.#position;
  }

  get isMoving(): boolean {
    return this.#waypoints.length > 0;
  }

  aim({ x, y }: Point, stepMs: number): void {
    const target = { x, y };
    const last = this.#waypoints.at(-1) ?? this.#position;
    if (distance(last, target) === 0) return;
    if (stepMs === 0 || distance(last, target) > MAX_GLIDE) {
      this.#position = target;
      this.#waypoints = [];
      return;
    }
    // A lean ends between two tiles, and is not a place that must be visited.
    if (!Number.isInteger(last.x) || !Number.isInteger(last.y)) this.#waypoints.pop();
    this.#waypoints.push(target);
    const path = [this.#position, ...this.#waypoints];
    const length = this.#waypoints.reduce((total, point, index) => total + distance(path[index] ?? point, point), 0);
    this.#speed = Math.max(length, 0.4) / (stepMs * SLACK);
  }

  advance(elapsedMs: number): void {
    let budget = elapsedMs * this.#speed;
    for (let next = this.#waypoints[0]; next && budget > 0; next = this.#waypoints[0]) {
      const gap = distance(this.#position, next);
      const { x, y } = this.#position;
      if (gap > budget) {
        this.#position = { x: x + ((next.x - x) * budget) / gap, y: y + ((next.y - y) * budget) / gap };
        return;
      }
      this.#position = next;
      this.#waypoints.shift();
      budget -= gap;
    }
  }
}
