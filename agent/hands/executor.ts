import type { Macro } from '../macros.ts';
import type { Errand } from './errand.ts';
import { passOn } from './macros/passing.ts';
import { assemble, serve } from './macros/plating.ts';
import { chopLettuce, cookBeef, fetchBread } from './macros/preparing.ts';
import { clearCounter, clearPan, plateBeef, putOutFire } from './macros/tending.ts';
import type { Situation } from './situation.ts';

const PREPARATIONS = { beef: cookBeef, lettuce: chopLettuce, bread: fetchBread };

/**
 * The next errand of a macro, worked out from the kitchen as it is now, so that nothing a partner does can leave a
 * stale plan behind. Null if the macro cannot go on or has no point. `supplies` are those that it may use.
 */
export function nextErrand(situation: Situation, macro: Macro, supplies = situation.supplies): Errand | null {
  switch (macro.macro) {
    case 'prepare':
      return PREPARATIONS[macro.item](situation);
    case 'assemble':
      return assemble(situation, macro.burger, supplies);
    case 'serve':
      return serve(situation, macro.burger, supplies);
    case 'passOn':
      return passOn(situation, macro.item, supplies);
    case 'plateBeef':
      return plateBeef(situation);
    case 'putOutFire':
      return putOutFire(situation);
    case 'clearPan':
      return clearPan(situation);
    case 'clearCounter':
      return clearCounter(situation);
  }
}
