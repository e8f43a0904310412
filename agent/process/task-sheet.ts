import type { Burger } from '../../env/items.ts';
import type { Macro } from '../macros.ts';
import type { Language } from '../mind/mind.ts';
import { stepLine, type Words } from './lines.ts';
import type { PlanStep, ProcessNote, StepStatus, TaskOutcome, WriteNote } from './process-notes.ts';

export interface Step {
  readonly id: number;
  readonly macro: Macro;
  readonly line: string;
  status: StepStatus;
  readonly madeTick: number;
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

/** Beyond this many, a task's oldest finished steps leave the list. */
const MAX_SHOWN_STEPS = 10;

export const isOpen = ({ status }: Step): boolean => status === 'pending' || status === 'active';

export const planStepOf = ({ id, macro, line, status }: Step): PlanStep => ({ id, macro, line, status });

/** The one task under way, and the notes that show it. Others change its steps freely; `publish` notes the result. */
export class TaskSheet {
  readonly language: Language;
  /** The tick of the view being played. */
  t = 0;
  readonly #isByPartner: (step: Step) => boolean;
  readonly #note: WriteNote;
  #task: OpenTask | null = null;
  #tasksStarted = 0;
  #stepsMade = 0;
  #published = '';

  /** `isByPartner` says whether a partner has done a step or is doing it. Only an aware teammate ever finds so. */
  constructor(language: Language, note: WriteNote, isByPartner: (step: Step) => boolean) {
    this.language = language;
    this.#note = note;
    this.#isByPartner = isByPartner;
  }

  get task(): OpenTask | null {
    return this.#task;
  }

  newStep(macro: Macro, source: Step['source'], words: Words = stepLine(macro)): Step {
    return { id: this.#stepsMade++, macro, line: words[this.language], status: 'pending', madeTick: this.t, source };
  }

  start({ origin, burger, order }: Heading, summary: string, steps: Step[]): OpenTask {
    this.end('setAside');
    const number = ++this.#tasksStarted;
    this.#note({ kind: 'process', event: 'started', task: number, origin, burger, order });
    this.#task = { origin, burger, order, number, startedTick: this.t, summary, round: 1, steps };
    return this.#task;
  }

  /** Puts steps before the first open one that is not among those that go `ahead`. */
  insert(steps: readonly Step[], ahead: readonly Step[] = []): void {
    if (!this.#task) return;
    const list = this.#task.steps.filter((step) => !steps.includes(step));
    const index = list.findIndex((step) => isOpen(step) && !ahead.includes(step));
    list.splice(index < 0 ? list.length : index, 0, ...steps);
    const surplus = list.filter((step) => !isOpen(step)).slice(0, Math.max(0, list.length - MAX_SHOWN_STEPS));
    this.#task.steps = list.filter((step) => !surplus.includes(step));
  }

  /** Closes a step that has become needless or impossible. */
  drop(step: Step): void {
    step.status = this.#isByPartner(step) ? 'byPartner' : 'dropped';
  }

  /** Steps that are still open are dropped. */
  end(outcome: TaskOutcome): void {
    const task = this.#task;
    if (!task) return;
    for (const step of task.steps.filter(isOpen)) {
      if (outcome === 'overtaken' || outcome === 'done') this.drop(step);
      else step.status = 'dropped';
    }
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
    this.#note({ kind: 'process', event: 'plan', task: number, summary, round, steps: steps.map(planStepOf) });
  }
}
