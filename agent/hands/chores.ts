import { BURGERS, burgerOf, PART_BIT } from '../../env/items.ts';
import { chefIn, facedCell } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import { fireAt } from '../../env/rules.ts';
import { objectOf } from '../macros.ts';
import { type Job, jobFor } from './job.ts';
import type { Memory } from './machine.ts';
import { holdsPlateForBeef } from './macros/tending.ts';
import type { Situation } from './situation.ts';

/** Slack for a blocked aisle and for freeing the hands. */
const RESCUE_MARGIN_TICKS = 7;
/** A chef who has added nothing to a burger for this long stops competing. It is longer than any wait at a pan. */
export const PATIENCE_TICKS = 45;
const LAST_CHANCE_TICKS = 4;
/** Fewer free counters than this, and assembling has nowhere to set things down. */
const MIN_FREE_COUNTERS = 2;

/** Takes out beef that would otherwise burn, as late as is safe. Each further pan needs a trip of its own. */
export function rescueBeef(situation: Situation, memory: Memory): Job | null {
  const { layout, held, plan } = situation;
  const pans = donePans(situation);
  if (pans.length === 0 || leavesItToOthers(situation, memory)) return null;
  // A plate meant for a LettuceBurger will be gone by the time that it is needed.
  const hasPlate = holdsPlateForBeef(situation) && !(memory.current && objectOf(memory.current) === 'LettuceBurger');
  let ticks = isNearlyDone(situation) ? 0 : RESCUE_MARGIN_TICKS + (held && !hasPlate ? 2 : 0);
  for (const [index, { cell, ticksLeft }] of pans.entries()) {
    const station = situation.nearest(layout.cells.plateStation, [cell]);
    if (station === null || (index === 0 && hasPlate)) ticks += situation.ticksTo(cell);
    else if (index === 0) ticks += situation.tripTicks(station, [cell]) + 1;
    else ticks += 2 * plan.ticks(plan.arrival(situation.pose, station), cell) + 3;
    if (ticksLeft <= ticks) return jobFor(situation, { macro: 'plateBeef' });
  }
  return null;
}

/** Those that will catch fire before the game ends, soonest first. */
function donePans(situation: Situation): { readonly cell: Cell; readonly ticksLeft: number }[] {
  const { surfaces, rules, t, layout } = situation.kitchen;
  const pans = [];
  for (const cell of layout.cells.pan) {
    const pan = surfaces[cell];
    if (pan?.kind !== 'pan' || pan.item.stage !== 'cooked' || !situation.canReach(cell)) continue;
    const ticksLeft = fireAt(rules) - pan.cook;
    if (t + ticksLeft <= rules.gameTicks) pans.push({ cell, ticksLeft });
  }
  return pans.sort((one, other) => one.ticksLeft - other.ticksLeft);
}

/** A chef who keeps losing races to a busy partner would lose this one too, and a fire half out is finished first. */
function leavesItToOthers(situation: Situation, { fruitlessTicks }: Memory): boolean {
  const { others } = situation;
  if (isDousing(situation)) return true;
  if (fruitlessTicks < PATIENCE_TICKS || situation.inOtherRooms.length > 0) return false;
  return others.some(({ ticksSince }) => Math.min(ticksSince.beef, ticksSince.assembly) < 2 * PATIENCE_TICKS);
}

function isDousing(situation: Situation): boolean {
  return situation.held?.kind === 'extinguisher' && situation.stock.fires.some((cell) => situation.ticksTo(cell) <= 2);
}

/** The last few chops fit inside the safety margin. */
function isNearlyDone({ kitchen, layout, seat, held }: Situation): boolean {
  const board = kitchen.surfaces[facedCell(layout, chefIn(kitchen, seat))];
  const chopsLeft = board?.kind === 'board' && !held ? kitchen.rules.chopsPerLettuce - board.chops : 0;
  return chopsLeft > 0 && chopsLeft < RESCUE_MARGIN_TICKS - 2;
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

/** A slow chef can lose every race for the same parts. Preparing is work that nobody can take away half done. */
export function workAlone(situation: Situation, { fruitlessTicks }: Memory): Job | null {
  const { stock, supplies, kitchen, held, others } = situation;
  if (fruitlessTicks < PATIENCE_TICKS || others.length === situation.inOtherRooms.length) return null;
  // What is in hand gets a little longer, and a fire that is being put out gets as long as it takes.
  if (held && (fruitlessTicks < PATIENCE_TICKS + LAST_CHANCE_TICKS || isDousing(situation))) return null;
  const prefersBeef =
    held?.kind === 'beef' || (stock.freeBoards.length === 0 && stock.freePans.length > 0 && held?.kind !== 'lettuce');
  const item = prefersBeef && stock.chopping.length === 0 ? 'beef' : 'lettuce';
  const made = supplies.filter(({ parts }) => parts & PART_BIT[item]).length;
  return made < kitchen.orders.length ? jobFor(situation, { macro: 'prepare', item }) : null;
}

export function makeRoom(situation: Situation, { current }: Memory): Job | null {
  const isFree = !situation.held || current?.macro === 'clearCounter';
  const isCramped = isFree && situation.stock.freeCounters.length < MIN_FREE_COUNTERS;
  return isCramped ? jobFor(situation, { macro: 'clearCounter' }) : null;
}

/** Clearing gives way to cooking after a while, since a partner can fill counters as fast as they are cleared. */
export function makeRoomFirst(situation: Situation, memory: Memory): Job | null {
  return memory.fruitlessTicks < PATIENCE_TICKS / 2 ? makeRoom(situation, memory) : null;
}
