import type { ChefEvent } from '../../env/events.ts';
import type { Macro } from '../macros.ts';
import type { Demonstration } from './demonstrations.ts';

/** A chef's deed, with the tick of the view that told of it. */
export type Change = ChefEvent & {
  readonly t: number;
  /** The other side, teammate or partner, had handled the thing before. */
  readonly wasOthers: boolean;
};

/** What an aware teammate has seen since it last took stock. */
export interface Noticed {
  /** A step has just ended, or a new task begins. */
  readonly moment: 'step' | 'task';
  /** Oldest first, without the chops and sprays that finish nothing. */
  readonly own: readonly Change[];
  readonly partners: readonly Change[];
  /** The steps of the plan that a partner has done, or is doing. The hands have already dropped them. */
  readonly takenOver: readonly Macro[];
  readonly demonstration: Demonstration | null;
}
