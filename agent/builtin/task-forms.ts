import type { Kitchen } from '../../env/kitchen.ts';
import type { CountFact, Holding } from '../facts.ts';
import type { Macro } from '../macros.ts';
import type { Comparison, Task } from '../tasks.ts';

export const over = (fact: CountFact, value: number): Comparison => ({ fact, is: '>', value });
export const under = (fact: CountFact, value: number): Comparison => ({ fact, is: '<', value });
export const none = (fact: CountFact): Comparison => ({ fact, is: '==', value: 0 });
export const partnerLacks = (value: Holding): Comparison => ({ fact: 'partnerHolds', is: '!=', value });

export function task(macro: Macro, ...when: Comparison[]): Task {
  return { when, do: macro };
}

/** A task to prepare a filling, unless fewer than `minTicksLeft` remain: it would not be served by the end. */
export function prepare(
  kitchen: Kitchen,
  item: 'beef' | 'lettuce',
  minTicksLeft: number,
  ...when: Comparison[]
): Task[] {
  return kitchen.rules.gameTicks - kitchen.t > minTicksLeft ? [task({ macro: 'prepare', item }, ...when)] : [];
}

/** A piece of advice: tasks, and the reason for them in a few words. */
export interface Counsel {
  readonly thought: string;
  readonly tasks: readonly Task[];
}
