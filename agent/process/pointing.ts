// How a step is carried out at, or with, the very thing that was pointed to.
import { type Item, PART_BIT } from '../../env/items.ts';
import type { Cell, Layout } from '../../env/layout.ts';
import { fetch } from '../hands/errand.ts';
import { type Job, permitted } from '../hands/job.ts';
import type { Situation } from '../hands/situation.ts';
import { supplyOf } from '../hands/stock.ts';
import { intentOf, type Macro } from '../macros.ts';
import type { Pointed } from './given-steps.ts';
import { partsFor } from './recipe-steps.ts';

/** The tiles that the step must not use: the other boards or pans, or the counter that it has just emptied. */
export function rivalsOf({ cell, isTaken }: Pointed, macro: Macro, { tiles, cells }: Layout): Cell[] {
  const tile = tiles[cell];
  if (tile === 'board' || tile === 'pan') return cells[tile].filter((other) => other !== cell);
  return isTaken && macro.macro === 'clearCounter' ? [cell] : [];
}

/** Picks up the thing pointed to, if the macro has a use for it. With it in hand, the executor goes on by itself. */
export function takingJob(situation: Situation, macro: Macro, { cell, isTaken }: Pointed): Job | null {
  const surface = situation.kitchen.surfaces[cell];
  const isLoose = surface?.kind === 'counter' || (surface?.kind === 'board' && surface.item.stage === 'chopped');
  const isWanted = !isTaken && isLoose && hasUseFor(macro, surface.item);
  return isWanted ? permitted(situation, macro, fetch(situation, [cell])) : null;
}

function hasUseFor(macro: Macro, item: Item): boolean {
  if (macro.macro === 'clearCounter') return true;
  const supply = supplyOf(item, 0);
  if (!supply) return item.kind === 'plate' ? macro.macro === 'clearPan' : intentOf(macro) === kindOfWork(item);
  if (macro.macro === 'plateBeef') return supply.isPlate && !(supply.parts & PART_BIT.beef);
  return macro.macro !== 'prepare' && (supply.parts & ~partsFor(macro)) === 0;
}

const kindOfWork = ({ kind }: Item): string => (kind === 'extinguisher' ? 'fire' : kind);

/** Turns an errand to the station or window pointed to, and a last errand to the counter pointed to. */
export function aimedAt(situation: Situation, job: Job, { cell, itemId }: Pointed): Job {
  const { layout, kitchen, held } = situation;
  const tile = layout.tiles[cell];
  if (layout.tiles[job.errand.cell] !== tile || tile === 'board' || tile === 'pan' || !situation.canReach(cell))
    return job;
  const lying = supplyOf(kitchen.surfaces[cell]?.item ?? null, cell);
  const takesBread = held?.kind === 'bread' && !!lying?.isPlate && !(lying.parts & PART_BIT.bread);
  const setsDown = job.errand.isLast && (job.macro.macro === 'passOn' || job.macro.macro === 'prepare');
  const hasRoom = takesBread || (itemId === null && !kitchen.surfaces[cell]);
  return tile !== 'counter' || (setsDown && hasRoom) ? { ...job, errand: { ...job.errand, cell } } : job;
}
