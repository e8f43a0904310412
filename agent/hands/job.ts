import type { Macro } from '../macros.ts';
import type { Errand } from './errand.ts';
import { nextErrand } from './executor.ts';
import type { Situation } from './situation.ts';
import type { Supply } from './stock.ts';

/** A macro that can start now, with its first errand. */
export interface Job {
  readonly macro: Macro;
  readonly errand: Errand;
}

export function jobFor(situation: Situation, macro: Macro, supplies?: readonly Supply[]): Job | null {
  return permitted(situation, macro, nextErrand(situation, macro, supplies));
}

/** All work starts and goes on through here, so this is the one place where a macro is refused. */
export function permitted(situation: Situation, macro: Macro, errand: Errand | null): Job | null {
  return errand && situation.allows?.(macro, errand.cell) !== false ? { macro, errand } : null;
}
