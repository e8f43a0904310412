import type { Requestable } from '../../../env/team/acts.ts';
import type { KitchenRole } from '../../../env/team/formation.ts';
import type { Manner } from './manner.ts';

export type FactKind = KitchenRole | 'fetched' | 'nothing' | 'fires' | 'wrongServes' | 'idle' | 'unmet';

export type Line =
  // The reason for a plan.
  | ('told' | 'agreed' | 'learned' | 'suited' | 'short' | 'anyWork')
  // To another, about their work.
  | ('request' | 'yourFact' | 'more' | 'praise' | 'middling' | 'urge' | 'caution' | 'orders')
  // In reply.
  | ('myFact' | 'willDo' | 'willMind' | 'thanks' | 'noted' | 'busyWith' | 'notMyRole' | 'onlyRole' | 'askOther')
  | ('askBack' | 'bound' | 'notUnderstood' | 'tryFeedback' | 'notARequest');

type Wordings = readonly string[];

/**
 * All that a built-in member says in one language. The blanks are `{name}`, `{deed}` (a fact) and a work's `{noun}`
 * and `{verb}`. What one member says to another must be read by `hear` as it was meant, which a test checks.
 */
export interface Phrasebook {
  readonly work: Readonly<Record<Requestable, { readonly noun: string; readonly verb: string }>>;
  readonly facts: Readonly<Record<FactKind, (count: number) => string>>;
  readonly lines: Readonly<Record<Line, Wordings | Readonly<Record<Manner['tone'], Wordings>>>>;
}
