import { type Action, DIRECTIONS, type Direction, type Seat } from '../../env/actions.ts';
import { type Chef, facedCell, type Kitchen } from '../../env/kitchen.ts';
import { type Cell, neighbour } from '../../env/layout.ts';
import type { Random } from '../../env/random.ts';
import { type Crowd, isSettled, type Other } from './crowd.ts';
import { type FloorPlan, poseAt, poseOf, UNREACHABLE } from './floor-plan.ts';
import { isBesideAnything, quietestCell } from './resting-places.ts';
import { firstMove, wholeRoute } from './route.ts';

/** A chef on the move will have gone by the time a walk gets further than this. */
const NEAR_STEPS = 3;
/** Ticks without getting nearer, after which chance breaks what may be two chefs mirroring each other. */
const STUCK_TICKS = 5;
/** How long a chef who has stepped aside holds the gap open. */
const GIVE_WAY_TICKS = 2;
/** How long the lower seat stands its ground. If both backed off at once, they would only meet again. */
const RIGHT_OF_WAY_TICKS = 3;
/** How long the right of way stays the other way round after a dead end. */
const SWAP_TICKS = 20;

/** Walks one chef among the others: waits, goes round or steps aside. Face to face, the higher seat yields first. */
export class Legs {
  readonly #seat: Seat;
  readonly #crowd: Crowd;
  readonly #random: Random;
  #target: Cell | null = null;
  #nearest = UNREACHABLE;
  #stuckTicks = 0;
  #blockedTicks = 0;
  #givingWay: { readonly to: Other; readonly from: Cell; ticksLeft: number } | null = null;
  #swap: { readonly with: Seat; readonly leads: boolean; ticksLeft: number } | null = null;
  #restingPlace: Cell | null = null;

  constructor(seat: Seat, crowd: Crowd, random: Random) {
    this.#seat = seat;
    this.#crowd = crowd;
    this.#random = random;
  }

  /** The next key on the way to work at `target`, or null once the chef faces it. */
  approach(plan: FloorPlan, chef: Chef, target: Cell): Action | null {
    this.#restingPlace = null;
    return this.#walk(plan, chef, target);
  }

  /** With nothing to do: finds a quiet corner, and leaves it if somebody wants to get by or something lies there. */
  keepOutOfTheWay(plan: FloorPlan, chef: Chef, kitchen: Kitchen): Action {
    const isPushed = this.#crowd.others.some(
      (other) => other.stillTicks > 0 && !isSettled(other) && facedCell(plan.layout, other.chef) === chef.cell,
    );
    const isUsable = (cell: Cell): boolean => !this.#crowd.at(cell) && !(isPushed && cell === chef.cell);
    const place = this.#restingPlace;
    const isStale = place === null || !isUsable(place) || plan.ticks(poseOf(chef), place) >= UNREACHABLE;
    if (isStale || (place === chef.cell && isBesideAnything(kitchen, place))) {
      this.#restingPlace = quietestCell(plan, chef, kitchen, isUsable);
    }
    return this.#walk(plan, chef, this.#restingPlace ?? chef.cell) ?? 'stay';
  }

  /** The way that `approach` means to take. Asking changes nothing. */
  routeTo(plan: FloorPlan, chef: Chef, target: Cell): Cell[] {
    return wholeRoute(plan, poseOf(chef), target, (cell, step) => this.#delay(plan, cell, step));
  }

  #walk(plan: FloorPlan, chef: Chef, target: Cell): Action | null {
    const remaining = plan.ticks(poseOf(chef), target);
    this.#trackProgress(target, remaining);
    if (remaining === 0) return null;
    if (this.#isHoldingGap()) return 'stay';
    const move = firstMove(plan, poseOf(chef), target, (cell, step) => this.#delay(plan, cell, step));
    if (!move) return 'stay';
    const blocker = this.#crowd.at(neighbour(plan.layout, chef.cell, move));
    this.#blockedTicks = blocker ? this.#blockedTicks + 1 : 0;
    const isStuck = this.#stuckTicks >= STUCK_TICKS && this.#isCrowded(plan, chef);
    if (!blocker) return isStuck && this.#random() < 0.3 ? 'stay' : move;
    const isFaceToFace = blocker.stillTicks > 0 && facedCell(plan.layout, blocker.chef) === chef.cell;
    const hasRightOfWay = this.#hasRightOfWay(blocker.seat);
    const patienceTicks = hasRightOfWay ? RIGHT_OF_WAY_TICKS : 0;
    const mustYield = isFaceToFace && this.#blockedTicks > patienceTicks && !(isStuck && this.#random() < 0.4);
    // Pressing towards the blocker turns the chef, which shows them where it wants to go.
    if (!mustYield) return move;
    const aside = this.#stepAside(plan, chef, target, blocker, move);
    // A cornered chef cannot yield, and one who has waited in vain must. Each keeps to that until the two have passed.
    if (hasRightOfWay === (aside !== null))
      this.#swap = { with: blocker.seat, leads: !hasRightOfWay, ticksLeft: SWAP_TICKS };
    return aside ?? move;
  }

  #hasRightOfWay(over: Seat): boolean {
    return this.#swap?.with === over ? this.#swap.leads : this.#seat < over;
  }

  #trackProgress(target: Cell, remaining: number): void {
    if (this.#swap && (remaining === 0 || this.#swap.ticksLeft-- === 0)) this.#swap = null;
    const isNearer = target !== this.#target || remaining < this.#nearest || remaining === 0;
    if (isNearer) this.#nearest = remaining;
    this.#stuckTicks = isNearer ? 0 : this.#stuckTicks + 1;
    this.#target = target;
  }

  #isHoldingGap(): boolean {
    const gap = this.#givingWay;
    if (gap && (gap.to.chef.cell !== gap.from || gap.ticksLeft-- === 0)) this.#givingWay = null;
    return this.#givingWay !== null;
  }

  #isCrowded(plan: FloorPlan, chef: Chef): boolean {
    return this.#crowd.others.some((other) => plan.ticks(poseOf(chef), other.chef.cell) <= NEAR_STEPS);
  }

  /** The longer a chef has stood on a cell, or this one has been held up, the longer a detour is worth. */
  #delay(plan: FloorPlan, cell: Cell, step: number): number {
    for (const { seat, chef, stillTicks } of this.#crowd.others) {
      if (chef.cell === cell) {
        if (step > NEAR_STEPS && stillTicks <= 2 && this.#stuckTicks === 0) return 0;
        const waited = Math.max(this.#stuckTicks, Math.min(stillTicks, NEAR_STEPS));
        if (this.#hasRightOfWay(seat)) return 0.75 + 1.5 * Math.max(0, waited - RIGHT_OF_WAY_TICKS + 1);
        return (step <= NEAR_STEPS ? 1.5 : 0.5) + waited;
      }
      if (step <= 2 && stillTicks === 0 && facedCell(plan.layout, chef) === cell) return 0.5;
    }
    return 0;
  }

  #stepAside(plan: FloorPlan, chef: Chef, target: Cell, blocker: Other, towards: Direction): Direction | null {
    const { layout } = plan;
    const straightBack = 2 * chef.cell - neighbour(layout, chef.cell, towards);
    let best: Direction | null = null;
    let bestCost = UNREACHABLE;
    for (const direction of DIRECTIONS) {
      const cell = neighbour(layout, chef.cell, direction);
      if (layout.tiles[cell] !== 'floor' || this.#crowd.at(cell)) continue;
      // Straight back is where the other chef is heading, so it is the last resort.
      const cost = plan.ticks(poseAt(cell, direction), target) + (cell === straightBack ? 3 : 0) + this.#random();
      if (cost < bestCost) [best, bestCost] = [direction, cost];
    }
    if (best) this.#givingWay = { to: blocker, from: blocker.chef.cell, ticksLeft: GIVE_WAY_TICKS };
    return best;
  }
}
