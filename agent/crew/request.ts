import type { ChefEvent } from '../../env/events.ts';
import { burgerOf, PART_BIT } from '../../env/items.ts';
import type { Requestable } from '../../env/team/acts.ts';
import { finishes } from '../hands/errand.ts';
import type { Job } from '../hands/job.ts';
import { intentOf, type Macro } from '../macros.ts';
import { looseCells, type Scene } from './opening.ts';

/** `waiting`: for the hands to be free, or for something that the work needs. */
export type RequestProgress = 'waiting' | 'working' | 'done' | 'impossible';

/** A request is impossible once it has waited this long in all. Beef is done, and a pan free, sooner than that. */
export const REQUEST_WAIT_TICKS = 45;

/** With no fire there is none to wait for, and likewise with nothing to clear. */
export function isPointless({ situation }: Scene, work: Requestable): boolean {
  const { fires, burntPans, burntPlates, rawBeef, rawLettuce } = situation.stock;
  const clutter = [fires, burntPans, burntPlates, rawBeef, rawLettuce, looseCells(situation, PART_BIT.bread)];
  return work === 'fire' ? fires.length === 0 : work === 'clear' && clutter.flat().length === 0;
}

/** Whether a macro is the work that was asked for. Beef and lettuce are asked for fresh. */
export function answers(macro: Macro, work: Requestable): boolean {
  if (work === 'beef' || work === 'lettuce') return macro.macro === 'prepare' && macro.item === work;
  if (work === 'assemble') return macro.macro === work;
  return intentOf(macro) === work;
}

/** Whether a deed ended the job's whole macro, and not just a step of it. */
export function completes(deed: ChefEvent, { macro, errand }: Job): boolean {
  if (!finishes(deed, errand)) return false;
  if (macro.macro === 'assemble') return 'plate' in deed && burgerOf(deed.plate) !== null;
  if (macro.macro === 'prepare') return deed.type !== 'putDown';
  if (macro.macro === 'clearPan') return deed.type !== 'plated';
  return deed.type !== 'doused' || deed.pressesLeft === 0;
}
