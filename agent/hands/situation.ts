import type { Seat } from '../../env/actions.ts';
import { type ItemName, itemName } from '../../env/item-names.ts';
import { accepts, type Burger, type Item, PART_BIT } from '../../env/items.ts';
import { chefIn, facedCell, type Kitchen } from '../../env/kitchen.ts';
import type { Cell, Layout, Tile } from '../../env/layout.ts';
import type { Macro } from '../macros.ts';
import type { Other } from './crowd.ts';
import { type FloorPlan, floorPlan, type Pose, poseOf, UNREACHABLE } from './floor-plan.ts';
import type { Regard } from './regard.ts';
import { IN_HAND, Stock, type Supply, supplyOf } from './stock.ts';

/** Whether a chef may go to a tile for a macro. */
export type Allows = (macro: Macro, cell: Cell) => boolean;

/** One chef's reading of one moment: what they hold, what they can get to, and how long that takes. */
export class Situation {
  /** Without the orders that a regarded partner is finishing. */
  readonly kitchen: Kitchen;
  readonly layout: Layout;
  readonly seat: Seat;
  readonly others: readonly Other[];
  readonly held: Item | null;
  readonly pose: Pose;
  /** With settled chefs as walls. */
  readonly plan: FloorPlan;
  readonly stock: Stock;
  /** Those in the stock, and the one in hand if there is one. */
  readonly supplies: readonly Supply[];
  readonly regard: Regard | undefined;
  readonly allows: Allows | undefined;
  #partitioned: readonly Other[] | undefined;

  /** What lies on the `offLimits` cells is left out of the stock. */
  constructor(
    kitchen: Kitchen,
    seat: Seat,
    plan: FloorPlan,
    others: readonly Other[],
    offLimits: readonly Cell[] = [],
    regard?: Regard,
    allows?: Allows,
  ) {
    const chef = chefIn(kitchen, seat);
    const taken = regard?.takenOrders;
    this.kitchen = taken?.length
      ? { ...kitchen, orders: kitchen.orders.filter(({ id }) => !taken.includes(id)) }
      : kitchen;
    this.regard = regard;
    this.allows = allows;
    this.layout = kitchen.layout;
    this.seat = seat;
    this.others = others;
    this.held = chef.held;
    this.pose = poseOf(chef);
    this.plan = plan;
    this.stock = new Stock(
      kitchen,
      (cell) => this.canReach(cell) && !offLimits.includes(cell) && !this.#isPanInUse(cell) && !this.#isLeftAlone(cell),
    );
    const inHand = supplyOf(chef.held, IN_HAND);
    this.supplies = inHand ? [inHand, ...this.stock.supplies] : this.stock.supplies;
  }

  #isLeftAlone(cell: Cell): boolean {
    const { regard, kitchen } = this;
    return !!regard && (kitchen.surfaces[cell] ? regard.inUse.includes(cell) : regard.movedFrom === cell);
  }

  /** Those of `cells` whose things may be moved just to make room. */
  clearable(cells: readonly Cell[]): readonly Cell[] {
    const theirs = this.regard?.theirs;
    return theirs ? cells.filter((cell) => !theirs.includes(cell)) : cells;
  }

  /** A pan that joins two rooms can be worked from both. Its beef goes to whoever stands ready with a plate first. */
  #isPanInUse(cell: Cell): boolean {
    const pan = this.kitchen.surfaces[cell];
    if (pan?.kind !== 'pan' || pan.item.stage !== 'raw') return false;
    return this.inOtherRooms.some(
      ({ seat, chef }) =>
        facedCell(this.layout, chef) === cell &&
        chef.held?.kind === 'plate' &&
        accepts(chef.held, PART_BIT.beef) &&
        (seat < this.seat || this.ticksTo(cell) > 0),
    );
  }

  get heldName(): ItemName | null {
    return this.held && itemName(this.held);
  }

  isOnOrder(burger: Burger): boolean {
    return this.kitchen.orders.some(({ type }) => type === burger);
  }

  ticksTo(cell: Cell): number {
    return this.plan.ticks(this.pose, cell);
  }

  canReach(cell: Cell): boolean {
    return this.ticksTo(cell) < UNREACHABLE;
  }

  /** Whether this chef's room has such a tile, even if somebody is in front of it now. */
  roomHas(tile: Tile, pose: Pose = this.pose): boolean {
    return floorPlan(this.layout).ticksToAny(pose, this.layout.cells[tile]) < UNREACHABLE;
  }

  /** The chefs whom no floor leads to. */
  get inOtherRooms(): readonly Other[] {
    this.#partitioned ??= this.others.filter(
      ({ chef }) => !this.canReach(chef.cell) && floorPlan(this.layout).ticks(this.pose, chef.cell) >= UNREACHABLE,
    );
    return this.#partitioned;
  }

  /** Whether a chef in another room can get to this tile. */
  isAcross(cell: Cell): boolean {
    return this.inOtherRooms.some(({ chef }) => floorPlan(this.layout).ticks(poseOf(chef), cell) < UNREACHABLE);
  }

  /** Where things are left for others: what joins two rooms, else the centre counters, else any counter. */
  get passCounters(): readonly Cell[] {
    const { centres, cells } = this.layout;
    if (this.inOtherRooms.length === 0) return centres.length > 0 ? centres : cells.counter;
    return cells.counter.filter((cell) => this.canReach(cell) && this.isAcross(cell));
  }

  /** The best of `cells` to visit on the way to one of `onward`. */
  nearest(cells: readonly Cell[], onward: readonly Cell[] = []): Cell | null {
    let best: Cell | null = null;
    let bestTicks = UNREACHABLE;
    for (const cell of cells) {
      const ticks = this.tripTicks(cell, onward);
      if (ticks < bestTicks) {
        best = cell;
        bestTicks = ticks;
      }
    }
    return best;
  }

  /** Ticks to `cell`, and from there to the nearest of `onward` if any is given. */
  tripTicks(cell: Cell, onward: readonly Cell[]): number {
    const there = this.ticksTo(cell);
    if (onward.length === 0 || there >= UNREACHABLE) return there;
    return there + this.plan.ticksToAny(this.plan.arrival(this.pose, cell), onward);
  }
}
