import { burgerOf, type Item, loosePart, PART_BIT, partsOn } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import type { TeamRole } from '../../env/team/formation.ts';
import { errandTo, freeHands } from '../hands/errand.ts';
import type { Job } from '../hands/job.ts';
import type { Situation } from '../hands/situation.ts';
import type { Macro } from '../macros.ts';

/** The free counters where things are left for others. With the pass full, any will do. */
export function freePass({ stock, passCounters }: Situation): readonly Cell[] {
  const free = stock.freeCounters.filter((cell) => passCounters.includes(cell));
  return free.length > 0 ? free : stock.freeCounters;
}

/** Leaves what a chef can do no more with where it is next needed. It takes no role. */
export function putAway(situation: Situation, held: Item, roles: readonly TeamRole[]): Job | null {
  // With no counter free, a plate is got rid of only by scooping something up with it.
  const mayMakeRoom = held.kind !== 'plate' || roles.includes('assemble');
  const errand = errandTo(placeFor(situation, held, roles), true) ?? (mayMakeRoom ? freeHands(situation) : null);
  return errand && { macro: macroFor(held), errand };
}

function placeFor(situation: Situation, held: Item, roles: readonly TeamRole[]): Cell | null {
  const { stock, layout, passCounters } = situation;
  const { window, breadStation, pan } = layout.cells;
  if (held.kind === 'extinguisher')
    return situation.nearest(
      stock.freeCounters.filter((cell) => !passCounters.includes(cell)),
      pan,
    );
  if (held.kind !== 'plate' || held.contents.length === 0) return situation.nearest(freePass(situation));
  if (burgerOf(held)) return situation.nearest(freePass(situation), situation.roomHas('window') ? window : []);
  // An assembler goes on with the dish, and sets it down only to fetch its bread.
  const goesOn = roles.includes('assemble') && situation.inOtherRooms.length === 0;
  return goesOn ? situation.nearest(stock.freeCounters, breadStation) : situation.nearest(freePass(situation));
}

function macroFor(held: Item): Macro {
  if (held.kind === 'bread') return { macro: 'passOn', item: 'bread' };
  if (loosePart(held)) return { macro: 'passOn', item: 'lettuce' };
  if (held.kind !== 'plate') return { macro: 'clearCounter' };
  const parts = partsOn(held);
  const filled = parts & PART_BIT.beef ? 'beef' : parts & PART_BIT.lettuce ? 'platedLettuce' : 'plate';
  return { macro: 'passOn', item: burgerOf(held) ?? filled };
}
