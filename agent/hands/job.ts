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

/** All work starts and goes on through here, so this is the one place where a macro is refused. */
export function jobFor(situation: Situation, macro: Macro, supplies?: readonly Supply[]): Job | null {
  const errand = nextErrand(situation, macro, supplies);
  return errand && situation.allows?.(macro, errand.cell) !== false ? { macro, errand } : null;
}
