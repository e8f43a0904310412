import type { CountFact, Holding } from '../facts.ts';
import type { Macro } from '../macros.ts';
import type { Comparison, Task } from '../tasks.ts';

export const over = (fact: CountFact, value: number): Comparison => ({ fact, is: '>', value });
export const none = (fact: CountFact): Comparison => ({ fact, is: '==', value: 0 });
export const partnerLacks = (value: Holding): Comparison => ({ fact: 'partnerHolds', is: '!=', value });

export function task(macro: Macro, ...when: Comparison[]): Task {
  return { when, do: macro };
}

/** A piece of advice: tasks, and the reason for them in a few words. */
export interface Counsel {
  readonly thought: string;
  readonly tasks: readonly Task[];
}
