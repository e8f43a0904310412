import type { Burger } from '../../env/items.ts';
import type { Macro } from '../macros.ts';
import type { Language } from '../mind/mind.ts';
import { stepLine, type Words } from './lines.ts';
import type { ProcessNote, StepStatus, TaskOutcome, WriteNote } from './process-notes.ts';

export interface Step {
  readonly id: number;
  readonly macro: Macro;
  readonly line: string;
  status: StepStatus;
  /** `recipe`: the task's own order needs it. `aside`: the hands turned to it on the way. `given`: it was asked for. */
  readonly source: 'recipe' | 'aside' | 'given';
}

export interface Heading {
  readonly origin: Extract<ProcessNote, { event: 'started' }>['origin'];
  readonly burger: Burger | null;
  readonly order: number | null;
}

export interface OpenTask extends Heading {
  readonly number: number;
  readonly startedTick: number;
  summary: string;
  round: number;
  steps: Step[];
}

export const isOpen = ({ status }: Step): boolean => status === 'pending' || status === 'active';

/** The one task under way, and the notes that show it. Others change its steps freely; `publish` notes the result. */
export class TaskSheet {
  readonly language: Language;
  readonly #note: WriteNote;
  #task: OpenTask | null = null;
  #tasksStarted = 0;
  #stepsMade = 0;
  #published = '';

  constructor(language: Language, note: WriteNote) {
    this.language = language;
    this.#note = note;
  }

  get task(): OpenTask | null {
    return this.#task;
  }

  newStep(macro: Macro, source: Step['source'], words: Words = stepLine(macro)): Step {
    return { id: this.#stepsMade++, macro, line: words[this.language], status: 'pending', source };
  }

  start({ origin, burger, order }: Heading, summary: string, steps: Step[], t: number): OpenTask {
    this.end('setAside');
    const number = ++this.#tasksStarted;
    this.#note({ kind: 'process', event: 'started', task: number, origin, burger, order });
    this.#task = { origin, burger, order, number, startedTick: t, summary, round: 1, steps };
    return this.#task;
  }

  /** Puts steps before the first open one, other than `after`. */
  insert(steps: readonly Step[], after?: Step): void {
    const list = this.#task?.steps ?? [];
    const index = list.findIndex((step) => isOpen(step) && step !== after);
    list.splice(index < 0 ? list.length : index, 0, ...steps);
  }

  /** Steps that are still open are dropped. */
  end(outcome: TaskOutcome): void {
    const task = this.#task;
    if (!task) return;
    for (const step of task.steps.filter(isOpen)) step.status = 'dropped';
    this.publish();
    this.#note({ kind: 'process', event: 'ended', task: task.number, outcome });
    this.#task = null;
  }

  publish(): void {
    if (!this.#task) return;
    const { number, summary, round, steps } = this.#task;
    const state = `${number} ${round} ${summary} ${steps.map(({ id, status }) => id + status)}`;
    if (state === this.#published) return;
    this.#published = state;
    const shown = steps.map(({ id, macro, line, status }) => ({ id, macro, line, status }));
    this.#note({ kind: 'process', event: 'plan', task: number, summary, round, steps: shown });
  }
}
