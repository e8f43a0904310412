import type { Cell } from '../../env/layout.ts';
import { cellAt, poseAt, UNREACHABLE } from '../hands/floor-plan.ts';
import type { Situation } from '../hands/situation.ts';
import { mayRun } from './duties.ts';
import type { Mate } from './mates.ts';
import type { Opening } from './opening.ts';

/** All in ticks. A chef who already holds what an opening takes gets it before any who would have to fetch it. */
const IN_HAND_TICKS = 200;
/** For turning back, which is also the sign that another chef has something else in mind. */
const TURNING_BACK_TICKS = 4;
/** For a place where somebody else stands. */
const QUEUE_TICKS = 3;
/** Off for taking what lies on a counter in place of a fresh one, since that frees the counter. */
const LYING_TICKS = 2;
/** For each kitchen role that a chef has: whoever can do little else should do what they can. */
const SPECIALIST_TICKS = 2;
/** A chef who has finished nothing for this long is let in first, by a tick for each further one, up to as many. */
const TURN_TICKS = 35;

const IN_HAND = [null];

/** One chef's way of doing an opening. */
export interface Bid {
  readonly mate: Mate;
  readonly opening: Opening;
  /** Null if nothing has to be fetched. */
  readonly source: Cell | null;
  readonly target: Cell;
  readonly cost: number;
}

/**
 * Deals out the openings, cheapest bid first, until this chef has one. Every member deals the same way from what all
 * can see, so they agree without a word. `liking` is what this chef alone knows, in ticks.
 */
export function shareOut(
  situation: Situation,
  crew: readonly Mate[],
  openings: readonly Opening[],
  liking: (opening: Opening) => number,
): Bid | null {
  const { seat, held } = situation;
  const taken: Cell[] = [];
  const left = new Map<Opening, number>();
  let bids: Bid[] = [];
  const bid = (mate: Mate, opening: Opening): void => {
    const made = bestBid(situation, mate, opening, taken, mate.seat === seat ? liking(opening) : 0);
    if (made) bids.push(made);
  };
  for (const mate of crew) {
    // The empty-handed cannot outbid a chef who holds something.
    if (held && !mate.held) continue;
    for (const opening of openings) if (mayRun(mate.roles, opening.macro)) bid(mate, opening);
  }
  while (bids.some(({ mate }) => mate.seat === seat)) {
    const won = bids.reduce((best, next) => (next.cost < best.cost ? next : best));
    if (won.mate.seat === seat) return won;
    const places = (left.get(won.opening) ?? won.opening.count) - 1;
    left.set(won.opening, places);
    for (const cell of [won.source, won.target]) if (cell !== null && holdsOne(situation, cell)) taken.push(cell);
    const losing = bids;
    bids = [];
    for (const other of losing) {
      if (other.mate === won.mate || (other.opening === won.opening && places === 0)) continue;
      const isSpoilt = taken.includes(other.target) || (other.source !== null && taken.includes(other.source));
      if (isSpoilt) bid(other.mate, other.opening);
      else bids.push(other);
    }
  }
  return null;
}

/** Stations, windows and bins serve any number of chefs. */
function holdsOne({ layout }: Situation, cell: Cell): boolean {
  const tile = layout.tiles[cell];
  return tile === 'counter' || tile === 'pan' || tile === 'board';
}

function bestBid(
  situation: Situation,
  mate: Mate,
  opening: Opening,
  taken: readonly Cell[],
  liking: number,
): Bid | null {
  const { plan } = situation;
  const isReady = opening.takes(mate.held);
  if (!isReady && mate.held) return null;
  const head = (mate.held ? IN_HAND_TICKS : 0) + opening.worth + liking + standingOf(mate);
  let best: Bid | null = null;
  for (const source of isReady ? IN_HAND : opening.sources) {
    if (source !== null && taken.includes(source)) continue;
    const from = source === null ? mate.pose : plan.arrival(mate.pose, source);
    const fetching =
      source === null ? 0 : firstLeg(situation, mate, source) + 1 - (holdsOne(situation, source) ? LYING_TICKS : 0);
    for (const target of opening.targets) {
      const walk = source === null ? firstLeg(situation, mate, target) : fetching + plan.ticks(from, target);
      const cost = Math.max(walk, opening.readyIn ?? 0) - head;
      if (cost < (best?.cost ?? UNREACHABLE / 2) && !taken.includes(target))
        best = { mate, opening, source, target, cost };
    }
  }
  return best;
}

function standingOf({ fruitlessTicks, breadth }: Mate): number {
  return Math.min(Math.max(0, fruitlessTicks - TURN_TICKS), TURN_TICKS) - breadth * SPECIALIST_TICKS;
}

function firstLeg({ plan, kitchen }: Situation, { pose, cameFrom }: Mate, cell: Cell): number {
  const ticks = plan.ticks(pose, cell);
  const place = cellAt(plan.arrival(pose, cell));
  let isOccupied = false;
  if (place !== cellAt(pose)) for (const chef of kitchen.chefs) isOccupied ||= chef.cell === place;
  const turnsBack = cameFrom !== null && plan.ticks(poseAt(cameFrom, 'up'), place) < plan.ticks(pose, place);
  return ticks + (isOccupied ? QUEUE_TICKS : 0) + (turnsBack ? TURNING_BACK_TICKS : 0);
}
