import type { Seat } from '../../env/actions.ts';
import { type ChefEvent, deedOf } from '../../env/events.ts';
import type { Chef } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { SeatView } from '../../env/player.ts';
import { stepOf, type WorkKind } from '../work-kinds.ts';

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
  /** The tile that they last did something at. */
  lastCell: Cell | null;
  /** They have handled bread, which only goes into a burger, and have not turned to anything else since. */
  isAssembling: boolean;
  /** Ticks since their last step of each kind of work. */
  readonly ticksSince: Record<WorkKind, number>;
}

/** Watches the other chefs from tick to tick. */
export class Crowd {
  readonly others: Other[] = [];
  /** The same array for as long as the same cells are blocked. */
  settledCells: readonly Cell[] = [];

  observe({ seat, kitchen, events }: SeatView): void {
    if (this.others.length < kitchen.chefs.length - 1) {
      const everyone = kitchen.chefs.map((chef, index) => ({
        seat: index + 1,
        chef,
        stillTicks: 0,
        idleTicks: 0,
        lastCell: null,
        isAssembling: false,
        ticksSince: { beef: Infinity, lettuce: Infinity, assembly: Infinity },
      }));
      this.others.push(...everyone.filter((other) => other.seat !== seat));
    }
    let hasChanged = false;
    for (const other of this.others) {
      const chef = kitchen.chefs[other.seat - 1] ?? other.chef;
      const wasSettled = isSettled(other);
      other.stillTicks = chef.cell === other.chef.cell ? other.stillTicks + 1 : 0;
      other.idleTicks++;
      other.ticksSince.beef++;
      other.ticksSince.lettuce++;
      other.ticksSince.assembly++;
      const deed = deedOf(events, other.seat);
      if (deed) noteDeed(other, deed);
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

function noteDeed(other: Other, deed: ChefEvent): void {
  const item = 'item' in deed ? deed.item : 'plate' in deed ? deed.plate : null;
  const hasBread =
    item?.kind === 'bread' || (item?.kind === 'plate' && item.contents.some(({ kind }) => kind === 'bread'));
  const isOtherWork =
    !item || 'points' in deed || item.kind === 'beef' || (item.kind === 'lettuce' && item.stage === 'raw');
  const step = stepOf(deed);
  if (step) other.ticksSince[step] = 0;
  other.idleTicks = 0;
  other.lastCell = deed.cell;
  other.isAssembling = !isOtherWork && (hasBread || other.isAssembling);
}

export function isSettled(other: Other): boolean {
  return other.stillTicks >= SETTLED_TICKS;
}
