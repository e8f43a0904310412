import { BURGERS, BURNT_BIT, burgerOf, PART_BIT, partsOn } from '../../env/items.ts';
import { fireAt } from '../../env/rules.ts';
import { type Job, jobFor } from './job.ts';
import type { Situation } from './situation.ts';

/** Slack for a blocked aisle and for freeing the hands. */
const RESCUE_MARGIN_TICKS = 7;
/** Fewer free counters than this, and assembling has nowhere to set things down. */
const MIN_FREE_COUNTERS = 2;

/** Takes out beef that would otherwise burn, as late as is safe. */
export function rescueBeef(situation: Situation): Job | null {
  const { kitchen, layout, held } = situation;
  const hasPlate = held?.kind === 'plate' && !(partsOn(held) & (PART_BIT.beef | BURNT_BIT));
  for (const cell of layout.cells.pan) {
    const pan = kitchen.surfaces[cell];
    if (pan?.kind !== 'pan' || pan.item.stage !== 'cooked' || !situation.canReach(cell)) continue;
    const ticksLeft = fireAt(kitchen.rules) - pan.cook;
    const station = situation.nearest(layout.cells.plateStation, [cell]);
    const ticks = hasPlate || station === null ? situation.ticksTo(cell) : situation.tripTicks(station, [cell]) + 1;
    const isUrgent = ticksLeft <= ticks + RESCUE_MARGIN_TICKS + (held && !hasPlate ? 2 : 0);
    if (isUrgent && kitchen.t + ticksLeft <= kitchen.rules.gameTicks) return jobFor(situation, { macro: 'plateBeef' });
  }
  return null;
}

export function fightFire(situation: Situation): Job | null {
  return situation.stock.fires.length > 0 ? jobFor(situation, { macro: 'putOutFire' }) : null;
}

export function serveHeldBurger(situation: Situation): Job | null {
  const burger = burgerOf(situation.held);
  return burger && jobFor(situation, { macro: 'serve', burger });
}

export function serveAnyBurger(situation: Situation): Job | null {
  if (!situation.stock.supplies.some(({ parts }) => parts > PART_BIT.bread && parts & PART_BIT.bread)) return null;
  for (const burger of BURGERS) {
    const job = jobFor(situation, { macro: 'serve', burger });
    if (job) return job;
  }
  return null;
}

export function clearBurntPan(situation: Situation): Job | null {
  return situation.stock.burntPans.length > 0 ? jobFor(situation, { macro: 'clearPan' }) : null;
}

export function makeRoom(situation: Situation): Job | null {
  const isCramped = !situation.held && situation.stock.freeCounters.length < MIN_FREE_COUNTERS;
  return isCramped ? jobFor(situation, { macro: 'clearCounter' }) : null;
}
