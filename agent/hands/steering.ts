import type { Cell } from '../../env/layout.ts';
import type { Transition } from './machine.ts';
import type { Regard } from './regard.ts';
import type { Allows } from './situation.ts';

/** What directions and awareness change about how the hands choose their work. */
export interface Steering {
  /** In place of the machine's own. */
  readonly transitions: readonly Transition[];
  readonly allows: Allows;
  /** What lies here counts for nothing. */
  readonly offLimits: readonly Cell[];
  readonly regard: Regard | undefined;
}
