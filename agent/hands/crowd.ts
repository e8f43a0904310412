import type { Seat } from '../../env/actions.ts';
import { isChefEvent } from '../../env/events.ts';
import type { Chef } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { SeatView } from '../../env/player.ts';

/** A chef who has not left a cell for this long is planned around like a wall. It is longer than chopping takes. */
export const SETTLED_TICKS = 12;

/** Another chef, as anyone watching would know them. */
export interface Other {
  readonly seat: Seat;
  chef: Chef;
  /** Ticks since they last left a cell. */
  stillTicks: number;
  /** Ticks since they last did anything to an item. */
  idleTicks: number;
}

/** Watches the other chefs from tick to tick. */
export class Crowd {
  readonly others: Other[] = [];
  /** The same array for as long as the same cells are blocked. */
  settledCells: readonly Cell[] = [];

  observe({ seat, kitchen, events }: SeatView): void {
    if (this.others.length < kitchen.chefs.length - 1) {
      const everyone = kitchen.chefs.map((chef, index) => ({ seat: index + 1, chef, stillTicks: 0, idleTicks: 0 }));
      this.others.push(...everyone.filter((other) => other.seat !== seat));
    }
    let hasChanged = false;
    for (const other of this.others) {
      const chef = kitchen.chefs[other.seat - 1] ?? other.chef;
      const wasSettled = isSettled(other);
      other.stillTicks = chef.cell === other.chef.cell ? other.stillTicks + 1 : 0;
      other.idleTicks++;
      for (const event of events) if (isChefEvent(event) && event.seat === other.seat) other.idleTicks = 0;
      other.chef = chef;
      hasChanged ||= wasSettled !== isSettled(other);
    }
    if (hasChanged) this.settledCells = this.others.filter(isSettled).map(({ chef }) => chef.cell);
  }

  at(cell: Cell): Other | undefined {
    for (const other of this.others) if (other.chef.cell === cell) return other;
    return undefined;
  }
}

export function isSettled(other: Other): boolean {
  return other.stillTicks >= SETTLED_TICKS;
}
