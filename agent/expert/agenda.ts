import { BURGERS, type Burger, PART_BIT, type PartSet, RECIPES } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import { fireAt, type Rules } from '../../env/rules.ts';
import { type FloorPlan, type Pose, UNREACHABLE } from '../hands/floor-plan.ts';
import type { Situation } from '../hands/situation.ts';
import { estimate, NEVER, type Outlook, type Portion } from './outlook.ts';

/** Lettuce keeps, so one is chopped before any order needs it. Beef burns, so none is. */
const SPARE_LETTUCES = 1;
/** Moving finished lettuce off a board, and carrying fresh-chopped lettuce along to the plate. */
const CLEAR_BOARD_TICKS = 8;
const CARRY_TICKS = 4;
/** Beef this near burning between two jobs costs a trip of its own. */
const BURN_MARGIN_TICKS = 22;
const RESCUE_TICKS = 16;
/** From the worktop to a pan, for choosing which beef will be done by then. */
const TO_PAN_TICKS = 8;
/** Points per tick of delay: of two equal plans, the one that serves sooner wins. */
const IMPATIENCE = 0.002;

interface Stop {
  readonly pose: Pose;
  readonly t: number;
}

const without = <T>(list: readonly T[], entry: T | undefined): readonly T[] =>
  entry ? list.filter((other) => other !== entry) : list;

function needing({ orders }: Outlook, part: PartSet): number {
  let count = 0;
  for (const { type } of orders) if (RECIPES[type] & part) count++;
  return count;
}

/**
 * Looks some jobs ahead over all open orders: cook a beef, chop a lettuce, or make and serve a burger. Each `after…`
 * is null if the job cannot or need not be done. Orders that have not arrived count only as a rate of points.
 */
export class Agenda {
  readonly #plan: FloorPlan;
  readonly #rules: Rules;
  readonly #now: number;
  readonly #worktop: Cell;
  readonly #cells: Readonly<
    Record<'beef' | 'lettuce' | 'bread' | 'plate' | 'pan' | 'board' | 'window', readonly Cell[]>
  >;

  constructor(situation: Situation, worktop: Cell) {
    const { layout, stock, kitchen } = situation;
    const inReach = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => situation.canReach(cell));
    this.#plan = situation.plan;
    this.#rules = kitchen.rules;
    this.#now = kitchen.t;
    this.#worktop = worktop;
    this.#cells = {
      beef: inReach([...layout.cells.beefStation, ...stock.rawBeef]),
      lettuce: inReach([...layout.cells.lettuceStation, ...stock.rawLettuce]),
      bread: inReach(layout.cells.breadStation),
      plate: inReach(layout.cells.plateStation),
      pan: inReach(layout.cells.pan).filter((cell) => !stock.fires.includes(cell) && !stock.burntPans.includes(cell)),
      board: inReach(layout.cells.board),
      window: inReach(layout.cells.window),
    };
  }

  /** The points to be expected from the present on, with the best sequence of up to `depth` more jobs. */
  worth(outlook: Outlook | null, depth: number): number {
    if (!outlook || outlook.t > this.#rules.gameTicks) return -NEVER;
    const safe = this.#afterRescue(outlook);
    if (depth === 0) return estimate(safe, this.#rules);
    let best = Math.max(
      this.worth(this.afterCooking(safe), depth - 1),
      this.worth(this.afterChopping(safe), depth - 1),
    );
    for (const burger of BURGERS) best = Math.max(best, this.worth(this.#afterBurger(safe, burger), depth - 1));
    return best === -NEVER ? estimate(safe, this.#rules) : best;
  }

  afterCooking(from: Outlook, holdsRawBeef = false): Outlook | null {
    if (from.beef.length >= needing(from, PART_BIT.beef) && !holdsRawBeef) return null;
    const free = this.#cells.pan.filter((pan) => !from.beef.some(({ cell }) => cell === pan));
    const pan = this.#visit(holdsRawBeef ? from : this.#visit(from, this.#cells.beef), free);
    if (!pan) return null;
    const portion = {
      cell: pan.cell,
      readyAt: pan.t + this.#rules.cookTicks - 1,
      burnsAt: pan.t + fireAt(this.#rules) - 1,
    };
    const beef = from.beef.toSpliced(from.beef.filter(({ burnsAt }) => burnsAt < NEVER).length, 0, portion);
    return { pose: pan.pose, t: pan.t, points: from.points, orders: from.orders, beef, lettuce: from.lettuce };
  }

  afterChopping(from: Outlook, holdsRawLettuce = false): Outlook | null {
    if (from.lettuce.length >= needing(from, PART_BIT.lettuce) + SPARE_LETTUCES) return null;
    const free = this.#cells.board.filter((board) => !from.lettuce.some(({ cell }) => cell === board));
    const laden = holdsRawLettuce ? from : this.#visit(from, this.#cells.lettuce);
    const board = this.#visit(laden, free.length > 0 ? free : this.#cells.board);
    if (!board) return null;
    const t = board.t + this.#rules.chopsPerLettuce + (free.length > 0 ? 0 : CLEAR_BOARD_TICKS);
    const lettuce = [{ cell: board.cell, readyAt: t, burnsAt: NEVER }, ...from.lettuce];
    return { pose: board.pose, t, points: from.points, orders: from.orders, beef: from.beef, lettuce };
  }

  afterServing(from: Outlook, burger: Burger, { pose, t }: Stop, beef = beefFor(from, burger, t)): Outlook | null {
    const order = from.orders.find(({ type, due }) => type === burger && due > t);
    if (!order) return null;
    const lettuce = RECIPES[burger] & PART_BIT.lettuce ? from.lettuce.slice(1) : from.lettuce;
    const points = from.points + this.#rules.rewards[burger] - IMPATIENCE * (t - this.#now);
    return { pose, t, points, orders: without(from.orders, order), beef: without(from.beef, beef), lettuce };
  }

  /** Bread to the worktop, a plate to the bread, then the fillings and the window. */
  #afterBurger(from: Outlook, burger: Burger): Outlook | null {
    const recipe = RECIPES[burger];
    const lettuce = recipe & PART_BIT.lettuce ? from.lettuce[0] : undefined;
    const isShort = (recipe & PART_BIT.lettuce && !lettuce) || (recipe & PART_BIT.beef && from.beef.length === 0);
    if (isShort || !from.orders.some(({ type }) => type === burger)) return null;
    const isCarried = lettuce && this.#plan.ticks(from.pose, lettuce.cell) === 0;
    const worktop = [this.#worktop];
    let stop: Stop | null = { pose: from.pose, t: from.t + (isCarried ? CARRY_TICKS : 0) };
    for (const cells of [this.#cells.bread, worktop, this.#cells.plate, worktop]) stop = this.#visit(stop, cells);
    if (lettuce && !isCarried) stop = this.#visit(stop, [lettuce.cell], lettuce.readyAt);
    const beef = stop ? beefFor(from, burger, stop.t + TO_PAN_TICKS) : undefined;
    if (beef) stop = this.#visit(stop, [beef.cell], beef.readyAt);
    stop = this.#visit(stop, this.#cells.window);
    return stop && this.afterServing(from, burger, stop, beef);
  }

  /** Walks to the nearest of `cells`, waits there until `readyAt` and interacts. */
  #visit(from: Stop | null, cells: readonly Cell[], readyAt = 0): (Stop & { readonly cell: Cell }) | null {
    if (!from) return null;
    let nearest: Cell | null = null;
    let least = UNREACHABLE;
    for (const cell of cells) {
      const ticks = this.#plan.ticks(from.pose, cell);
      if (ticks >= least) continue;
      nearest = cell;
      least = ticks;
    }
    if (nearest === null) return null;
    return { pose: this.#plan.arrival(from.pose, nearest), t: Math.max(from.t + least, readyAt) + 1, cell: nearest };
  }

  #afterRescue(outlook: Outlook): Outlook {
    const oldest = outlook.beef[0];
    if (!oldest || oldest.burnsAt > Math.min(this.#rules.gameTicks, outlook.t + BURN_MARGIN_TICKS)) return outlook;
    const plated = { cell: this.#worktop, readyAt: 0, burnsAt: NEVER };
    return { ...outlook, t: outlook.t + RESCUE_TICKS, beef: [...outlook.beef.slice(1), plated] };
  }
}

/** The first to burn among those that are done by tick `t`. */
function beefFor({ beef }: Outlook, burger: Burger, t: number): Portion | undefined {
  return RECIPES[burger] & PART_BIT.beef ? (beef.find(({ readyAt }) => readyAt <= t) ?? beef[0]) : undefined;
}
