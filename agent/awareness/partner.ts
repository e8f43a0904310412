import type { Seat } from '../../env/actions.ts';
import { type ChefEvent, deedOf, isProgress } from '../../env/events.ts';
import { BURNT_BIT, burgerOf, type Item, type ItemId, PART_BIT, partsOn } from '../../env/items.ts';
import { chefIn, facedCell, type Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { SeatView } from '../../env/player.ts';
import { mustWaitAt } from '../hands/errand.ts';
import { canServe } from './reach.ts';

/** A partner who has neither moved nor touched anything for this long has stopped, unless they wait at a pan. */
const STOPPED_TICKS = 12;
/** One who has walked about for this long and touched nothing is not doing what their hands suggest. */
const WANDERING_TICKS = 32;
/** Nor is one who has taken up this many things and made nothing of them. */
const MAX_FRUITLESS_TAKINGS = 5;
/** How long a half-made burger stays its maker's after they last touched it: time enough to chop a lettuce for it. */
const WORKPIECE_TICKS = 48;
/** The same for lettuce on a board and for a whole burger, which their maker has no reason to walk away from. */
const LINGER_TICKS = 6;

/** Something that a partner has set down and is coming back to. */
interface Workpiece {
  readonly cell: Cell;
  readonly id: ItemId;
  readonly until: number;
}

/** One partner's work in progress, as anyone watching would read it. */
export class Partner {
  readonly seat: Seat;
  #workpieces: Workpiece[] = [];
  #cell: Cell | undefined;
  #stillTicks = 0;
  #idleTicks = 0;
  #fruitlessTakings = 0;

  constructor(seat: Seat) {
    this.seat = seat;
  }

  /** Whether what they have begun can be expected to get done. */
  get isAtWork(): boolean {
    return (
      this.#stillTicks < STOPPED_TICKS &&
      this.#idleTicks < WANDERING_TICKS &&
      this.#fruitlessTakings < MAX_FRUITLESS_TAKINGS
    );
  }

  /** Where the things lie that they are working on. */
  get workCells(): readonly Cell[] {
    return this.#workpieces.map(({ cell }) => cell);
  }

  observe({ kitchen, events }: SeatView): void {
    const chef = chefIn(kitchen, this.seat);
    const deed = deedOf(events, this.seat);
    const isWaitingForBeef = chef.held?.kind === 'plate' && mustWaitAt(kitchen, facedCell(kitchen.layout, chef));
    const isOccupied = !!deed || isWaitingForBeef;
    this.#stillTicks = isOccupied || chef.cell !== this.#cell ? 0 : this.#stillTicks + 1;
    this.#idleTicks = isOccupied ? 0 : this.#idleTicks + 1;
    this.#cell = chef.cell;
    if (deed) this.#note(deed, kitchen);
    const faced = facedCell(kitchen.layout, chef);
    this.#workpieces = this.#workpieces.filter(
      ({ cell, id, until }) =>
        kitchen.surfaces[cell]?.item.id === id &&
        this.#stillTicks < STOPPED_TICKS &&
        (kitchen.t < until || cell === faced),
    );
  }

  #note(deed: ChefEvent, kitchen: Kitchen): void {
    const { surfaces, t } = kitchen;
    if (isProgress(deed)) this.#fruitlessTakings = 0;
    if (deed.type === 'took' || deed.type === 'pickedUp') this.#fruitlessTakings++;
    // What still lies about once they have served, or have set down another of its kind, is left over.
    const surface = surfaces[deed.cell];
    const isOver = deed.type === 'served' || deed.type === 'wrongServe';
    this.#workpieces = this.#workpieces.filter(
      ({ cell }) => !isOver && cell !== deed.cell && surfaces[cell]?.item.kind !== surface?.item.kind,
    );
    if (!surface || surface.kind === 'pan' || deed.type === 'merged') return;
    // From a room with no window, whatever goes on a counter is on its way to someone else.
    if (surface.kind === 'counter' && !canServe(kitchen, this.seat)) return;
    const ticks = surface.kind === 'board' ? LINGER_TICKS : keptTicks(surface.item);
    if (ticks > 0) this.#workpieces.push({ cell: deed.cell, id: surface.item.id, until: t + ticks });
  }
}

/** Bread or a plate on a counter is the start of a burger. A filling by itself is there for whoever wants it. */
function keptTicks(item: Item): number {
  if (item.kind === 'bread') return WORKPIECE_TICKS / 2;
  if (item.kind !== 'plate' || partsOn(item) & BURNT_BIT) return 0;
  if (burgerOf(item)) return LINGER_TICKS;
  return partsOn(item) === 0 || partsOn(item) & PART_BIT.bread ? WORKPIECE_TICKS : WORKPIECE_TICKS / 4;
}
