import { z } from 'zod';
import { BURGERS } from '../env/items.ts';
import { COUNT_FACTS, type CountFact, type Facts, HOLDING_FACTS, HOLDINGS } from './facts.ts';
import { describeMacro, macroSchema } from './macros.ts';

export const MAX_TASKS = 8;
export const MAX_COMPARISONS = 6;

export const comparisonSchema = z.discriminatedUnion('fact', [
  z.object({
    fact: z.enum(Object.keys(COUNT_FACTS) as [CountFact, ...CountFact[]]),
    is: z.enum(['<', '<=', '==', '!=', '>=', '>']),
    value: z.int(),
  }),
  z.object({ fact: z.enum(HOLDING_FACTS), is: z.enum(['==', '!=']), value: z.enum(HOLDINGS) }),
]);
export type Comparison = z.infer<typeof comparisonSchema>;

const priorityTaskSchema = z.object({ prioritise: z.enum(BURGERS) });
const conditionalTaskSchema = z.object({ when: z.array(comparisonSchema).max(MAX_COMPARISONS), do: macroSchema });
export const taskSchema = z.union([priorityTaskSchema, conditionalTaskSchema]);

/** Advice from the mind to the hands. It is data from a closed vocabulary, and is never run as code. */
export type Task = z.infer<typeof taskSchema>;

/** Keeps the good tasks of an untrusted list, and says why each other one was dropped. */
export function sortTasks(candidates: readonly unknown[]): { tasks: Task[]; dropped: string[] } {
  const tasks: Task[] = [];
  const dropped: string[] = [];
  for (const [index, candidate] of candidates.entries()) {
    if (tasks.length === MAX_TASKS || dropped.length === MAX_TASKS) {
      dropped.push(`tasks from ${index + 1} on: at most ${MAX_TASKS} are read`);
      break;
    }
    const isPriority = typeof candidate === 'object' && candidate !== null && 'prioritise' in candidate;
    const parsed = (isPriority ? priorityTaskSchema : conditionalTaskSchema).safeParse(candidate);
    const issue = parsed.error?.issues[0];
    if (parsed.success) tasks.push(parsed.data);
    else dropped.push(`task ${index + 1}: ${[issue?.path.join('.'), issue?.message].filter(Boolean).join(': ')}`);
  }
  return { tasks, dropped };
}

/** With several partners, `partnerHolds ==` asks whether any does, and `!=` whether none does. */
export function holds(comparison: Comparison, facts: Facts): boolean {
  if (typeof comparison.value === 'string') {
    const held = comparison.fact === 'iHold' ? [facts.iHold] : facts.partnerHolds;
    return held.includes(comparison.value) === (comparison.is === '==');
  }
  const difference = facts[comparison.fact as CountFact] - comparison.value;
  if (difference === 0) return comparison.is.endsWith('=') && comparison.is !== '!=';
  return comparison.is === '!=' || comparison.is.startsWith(difference < 0 ? '<' : '>');
}

export function describeTask(task: Task): string {
  if ('prioritise' in task) return `work on a ${task.prioritise} first`;
  const condition = task.when.map(({ fact, is, value }) => `${fact} ${is} ${value}`).join(' and ');
  return condition ? `${describeMacro(task.do)}, if ${condition}` : describeMacro(task.do);
}
