import { PART_BIT, type PartSet } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import type { Errand } from './errand.ts';
import { type FloorPlan, type Pose, UNREACHABLE } from './floor-plan.ts';
import type { Situation } from './situation.ts';
import { IN_HAND, type Supply } from './stock.ts';
import { worktopsOf } from './worktops.ts';

/** What is in hand during the search: nothing, a plate's `PartSet`, or `LOOSE` plus a part. */
type Hand = number;
const EMPTY: Hand = -1;
const LOOSE = 16;

/** The search tries only the nearest supplies of each kind. */
const SUPPLIES_PER_KIND = 2;

/** A supply as the search changes it. */
interface Pile {
  readonly cell: Cell;
  readonly isPlate: boolean;
  readonly readyIn: number;
  parts: PartSet;
  isTaken: boolean;
  isGone: boolean;
}

/**
 * Finds the order in which to collect a recipe's parts, by branch and bound. Stations serve only empty hands, so
 * fresh bread and a plate meet on a counter. Null if the supplies cannot make the recipe, or if what the chef holds
 * is no part of it.
 */
export function gather(
  situation: Situation,
  recipe: PartSet,
  supplies: readonly Supply[],
  destinations: readonly Cell[],
): Errand | null {
  const useful = supplies.filter(({ parts }) => (parts & ~recipe) === 0);
  const inHand = useful.find(({ cell }) => cell === IN_HAND);
  const available = useful.reduce((parts, supply) => parts | supply.parts, PART_BIT.bread as PartSet);
  if ((situation.held && !inHand) || (recipe & ~available) !== 0) return null;
  const search = new Search(situation, recipe, useful, destinations);
  search.visit(situation.pose, 0, inHand ? inHand.parts + (inHand.isPlate ? 0 : LOOSE) : EMPTY, 0);
  return search.best;
}

/** What is in hand counts as the nearest of its kind, so that picking it up or setting it down changes no choice. */
function nearestOfEachKind(situation: Situation, supplies: readonly Supply[]): Pile[] {
  const soon = ({ cell, readyIn }: Supply): number =>
    cell === IN_HAND ? -1 : Math.max(situation.ticksTo(cell), readyIn);
  const piles: Pile[] = [];
  for (const { cell, parts, isPlate, readyIn } of supplies.toSorted((one, other) => soon(one) - soon(other))) {
    let alike = 0;
    for (const pile of piles) if (pile.parts === parts && pile.isPlate === isPlate) alike++;
    if (alike < SUPPLIES_PER_KIND)
      piles.push({ cell, parts, isPlate, readyIn, isTaken: cell === IN_HAND, isGone: false });
  }
  return piles;
}

/** Among plans that all wait for the beef, the one that gets there first wins: the others waste moves. */
function doneAt(arrival: number, readyIn: number): number {
  return Math.max(arrival, readyIn + arrival / 64) + 1;
}

class Search {
  best: Errand | null = null;
  readonly #situation: Situation;
  readonly #plan: FloorPlan;
  readonly #recipe: PartSet;
  readonly #useful: readonly Supply[];
  readonly #piles: Pile[];
  readonly #destinations: readonly Cell[];
  #worktops: readonly Cell[] | undefined;
  #bestTicks = UNREACHABLE;
  #firstStop: Cell = IN_HAND;
  #waitTicks = 0;
  #hasFetchedBread = false;
  #hasSetDownPlate = false;

  constructor(situation: Situation, recipe: PartSet, useful: readonly Supply[], destinations: readonly Cell[]) {
    this.#situation = situation;
    this.#plan = situation.plan;
    this.#recipe = recipe;
    this.#useful = useful;
    this.#piles = nearestOfEachKind(situation, useful);
    this.#destinations = destinations;
  }

  visit(pose: Pose, ticks: number, hand: Hand, stops: number): void {
    const onward = this.#destinations.length > 0 ? this.#plan.ticksToAny(pose, this.#destinations) : 0;
    if (ticks + onward >= this.#bestTicks) return;
    if (hand === this.#recipe) {
      this.#bestTicks = ticks + onward;
      this.best = { cell: this.#firstStop, isLast: stops === 1, ticks: this.#bestTicks, waitTicks: this.#waitTicks };
    } else if (hand === EMPTY) this.#fetch(pose, ticks, stops);
    else if (hand >= LOOSE) this.#unload(pose, ticks, hand - LOOSE, stops);
    else this.#fillPlate(pose, ticks, hand, stops);
  }

  #stopAt(cell: Cell, pose: Pose, ticks: number, hand: Hand, stops: number, readyIn = 0): void {
    if (stops === 0) this.#firstStop = cell;
    const arrival = ticks + this.#plan.ticks(pose, cell);
    const after = doneAt(arrival, readyIn);
    if (after >= this.#bestTicks) return;
    const waitedBefore = this.#waitTicks;
    this.#waitTicks += after - 1 - arrival;
    this.visit(this.#plan.arrival(pose, cell), after, hand, stops + 1);
    this.#waitTicks = waitedBefore;
  }

  #take(pile: Pile, pose: Pose, ticks: number, hand: Hand, stops: number, isGone = true): void {
    pile.isTaken = true;
    pile.isGone = isGone;
    this.#stopAt(pile.cell, pose, ticks, hand, stops, pile.readyIn);
    pile.isTaken = false;
  }

  #fetch(pose: Pose, ticks: number, stops: number): void {
    const { breadStation, plateStation } = this.#plan.layout.cells;
    for (const pile of this.#piles) {
      if (pile.isTaken) continue;
      if (pile.isPlate) this.#take(pile, pose, ticks, pile.parts, stops);
      // Carrying a loose part by hand pays only as the first move, when it saves coming back for it.
      else if (stops === 0 && pile.parts !== PART_BIT.beef) this.#take(pile, pose, ticks, LOOSE + pile.parts, stops);
    }
    if (this.#mayFetchBread()) {
      this.#hasFetchedBread = true;
      for (const cell of breadStation) this.#stopAt(cell, pose, ticks, LOOSE + PART_BIT.bread, stops);
      this.#hasFetchedBread = false;
    }
    // A lying plate wins a tie: those that merging leaves behind would fill the counters.
    if (stops <= 4) for (const cell of plateStation) this.#stopAt(cell, pose, ticks + 0.25, 0, stops);
  }

  #unload(pose: Pose, ticks: number, part: PartSet, stops: number): void {
    for (const pile of this.#piles) {
      if (pile.isTaken || !pile.isPlate || pile.parts & part) continue;
      pile.parts |= part;
      this.#stopAt(pile.cell, pose, ticks, EMPTY, stops);
      pile.parts &= ~part;
    }
    this.#setDown(pose, ticks, part, false, stops);
  }

  #fillPlate(pose: Pose, ticks: number, parts: PartSet, stops: number): void {
    let hasLyingBread = false;
    for (const pile of this.#piles) {
      if (pile.isTaken || pile.parts === 0 || pile.parts & parts) continue;
      hasLyingBread ||= pile.parts === PART_BIT.bread;
      this.#take(pile, pose, ticks, parts | pile.parts, stops, !pile.isPlate);
    }
    const needsBread = !(parts & PART_BIT.bread) && !hasLyingBread && this.#mayFetchBread();
    if (needsBread && !this.#hasSetDownPlate) {
      this.#hasSetDownPlate = true;
      this.#setDown(pose, ticks, parts, true, stops);
      this.#hasSetDownPlate = false;
    }
  }

  #mayFetchBread(): boolean {
    return !this.#hasFetchedBread && (this.#recipe & PART_BIT.bread) !== 0;
  }

  /** A plate that was merged from stays on its counter, so only a lifted or scooped pile leaves room. */
  #isFree(cell: Cell): boolean {
    let isFree = !this.#situation.kitchen.surfaces[cell];
    for (const pile of this.#piles) if (pile.cell === cell) isFree = pile.isTaken && pile.isGone;
    return isFree;
  }

  #setDown(pose: Pose, ticks: number, parts: PartSet, isPlate: boolean, stops: number): void {
    this.#worktops ??= worktopsOf(this.#situation, this.#useful);
    for (const cell of this.#worktops) {
      if (!this.#isFree(cell)) continue;
      this.#piles.push({ cell, parts, isPlate, readyIn: 0, isTaken: false, isGone: false });
      this.#stopAt(cell, pose, ticks, EMPTY, stops);
      this.#piles.pop();
    }
  }
}
