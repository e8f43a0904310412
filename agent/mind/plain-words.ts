import type { CountFact } from '../facts.ts';
import { describeMacro, type Macro } from '../macros.ts';
import type { Comparison, Task } from '../tasks.ts';

const COUNTED: Readonly<Record<CountFact, string>> = {
  beefCooking: 'beef cooking',
  beefDone: 'beef done',
  beefPlated: 'beef plated',
  beefMissing: 'beef missing',
  lettuceChopping: 'lettuce half chopped',
  lettuceReady: 'lettuce ready',
  lettuceMissing: 'lettuce missing',
  breadReady: 'bread out',
  emptyPlates: 'empty plates out',
  burgersReady: 'burgers ready',
  fires: 'fires',
  burntPans: 'burnt pans',
  freePans: 'free pans',
  freeBoards: 'free boards',
  freeCounters: 'free centre counters',
  ordersLettuceBurger: 'lettuce burgers ordered',
  ordersBeefBurger: 'beef burgers ordered',
  ordersBeefLettuceBurger: 'beef + lettuce burgers ordered',
  leastTimeLeft: 'ticks left on an order',
};

const RELATIONS = { '<': 'under', '<=': 'at most', '==': 'exactly', '!=': 'other than', '>=': 'at least', '>': 'over' };

/** `BeefLettuceBurger` becomes "beef + lettuce burger", and `rawBeef` "raw beef". */
function spelt(text: string): string {
  return text
    .replace('BeefLettuce', 'Beef + lettuce')
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase();
}

function plainComparison({ fact, is, value }: Comparison): string {
  if (typeof value === 'string')
    return `${is === '==' ? '' : 'no '}${spelt(value)} in ${fact === 'iHold' ? 'my' : "my partner's"} hands`;
  const amount = value === 0 && is === '==' ? 'no' : value === 0 && is === '>' ? 'some' : `${RELATIONS[is]} ${value}`;
  return `${amount} ${COUNTED[fact as CountFact]}`;
}

/** For people who watch the mind, and do not know the vocabulary of tasks. */
export function plainMacro(macro: Macro): string {
  return spelt(describeMacro(macro));
}

/** A task that is listed several times is shown once, with how often. */
export function plainTasks(tasks: readonly Task[]): string[] {
  const lines = tasks.map(plainTask);
  return [...new Set(lines)].map((line) => {
    const times = lines.filter((other) => other === line).length;
    return times > 1 ? `${line} (×${times})` : line;
  });
}

function plainTask(task: Task): string {
  if ('prioritise' in task) return `work on a ${spelt(task.prioritise)} first`;
  const condition = task.when.map(plainComparison).join(', ');
  return condition ? `${plainMacro(task.do)}, given ${condition}` : plainMacro(task.do);
}
