import type { Burger } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { type Cell, cellOf, type Layout } from '../../env/layout.ts';
import { intentOf, isSameMacro, type Macro } from '../macros.ts';
import { isWorkItem, type PlanItem, type StandingItem, WORK_SHARES, type WorkShare } from './plan.ts';

/** After a stop, the teammate touches nothing for this long, unless it is directed sooner: 6 s at the usual pace. */
export const STAND_BY_TICKS = 24;
/** For this long after a stop, it does not by itself take up the stopped step or that kind of burger. */
export const KEEP_OFF_TICKS = 64;
/** A further tile to leave alone frees the one named first. */
const MAX_TILES_LEFT_ALONE = 6;

/** Taking beef out is nobody's share: the hands do it by themselves only when it would burn. */
export function shareOf(macro: Macro): WorkShare | undefined {
  return macro.macro === 'plateBeef' ? undefined : WORK_SHARES.find((share) => share === intentOf(macro));
}

const subjectOf = (item: StandingItem): string =>
  'leaveAlone' in item ? `${item.leaveAlone.x},${item.leaveAlone.y}` : 'leave' in item ? item.leave : item.keepDoing;

interface Stop {
  readonly t: number;
  readonly macro: Macro | null;
  readonly burger: Burger | null;
}

/** What the teammate has been told to keep to and to keep off: standing directions, and what follows a stop. */
export class Restraints {
  /** A new array whenever it changes. */
  standing: readonly StandingItem[] = [];
  isStandingBy = false;
  #stop: Stop | null = null;

  /** The same object for as long as the teammate keeps off what was stopped. */
  get stopped(): Stop | null {
    return this.#stop;
  }

  /** The latest word on a share of the work or a tile replaces any earlier one. */
  adopt(items: readonly PlanItem[], { width, height }: Layout): void {
    for (const item of items) {
      if (isWorkItem(item) || ('leaveAlone' in item && (item.leaveAlone.x >= width || item.leaveAlone.y >= height)))
        continue;
      const all = [...this.standing.filter((other) => subjectOf(other) !== subjectOf(item)), item];
      const freed: StandingItem[] = all.filter((other) => 'leaveAlone' in other).slice(0, -MAX_TILES_LEFT_ALONE);
      this.standing = all.filter((other) => !freed.includes(other));
    }
  }

  lift(): void {
    if (this.standing.length > 0) this.standing = [];
    this.isStandingBy = false;
    this.#stop = null;
  }

  /** A second stop, with nothing under way, keeps off what the first one stopped. */
  stop({ t, macro, burger }: Stop): void {
    const earlier = this.isStandingBy ? this.#stop : null;
    this.#stop = { t, macro: macro ?? earlier?.macro ?? null, burger: burger ?? earlier?.burger ?? null };
    this.isStandingBy = true;
  }

  /** It goes on standing by while a direction is being planned. */
  advance(t: number, isPlanning: boolean): void {
    if (!this.#stop || (this.isStandingBy && isPlanning)) return;
    if (t >= this.#stop.t + STAND_BY_TICKS) this.isStandingBy = false;
    if (t >= this.#stop.t + KEEP_OFF_TICKS) this.#stop = null;
  }

  leaves(macro: Macro): boolean {
    return this.standing.some((item) => 'leave' in item && item.leave === shareOf(macro));
  }

  /** Whether the hands may choose a macro by themselves. */
  allowsOwn(macro: Macro): boolean {
    const isStopped = macro.macro !== 'plateBeef' && isSameMacro(macro, this.#stop?.macro ?? null);
    return !this.isStandingBy && !isStopped && !this.leaves(macro);
  }

  tilesLeftAlone(layout: Layout): Cell[] {
    return this.standing.flatMap((item) => ('leaveAlone' in item ? cellOf(layout, item.leaveAlone) : []));
  }

  ordersKeptOff({ orders }: Kitchen): number[] {
    return orders.filter(({ type }) => type === this.#stop?.burger).map(({ id }) => id);
  }
}
