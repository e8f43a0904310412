import type { Kitchen } from '../../env/kitchen.ts';
import type { Work } from '../hands/hands.ts';
import type { Job } from '../hands/job.ts';
import type { Regard } from '../hands/regard.ts';
import type { Situation } from '../hands/situation.ts';
import { isSameMacro } from '../macros.ts';
import { type GivenStep, givenSteps } from './given-steps.ts';
import { isOver, type Place, stepsAhead, type Wait, waitFor } from './joining.ts';
import { hasLostItsOrder, isNeedless, lacksItsTool } from './needless-steps.ts';
import { isWorkItem, type PlanItem, type WorkItem } from './plan.ts';
import type { TaskOutcome } from './process-notes.ts';
import { burgerMadeBy } from './recipe-steps.ts';
import type { Restraints } from './restraints.ts';
import { readFor, stepJob } from './step-job.ts';
import { type Heading, isOpen, type TaskSheet } from './task-sheet.ts';

/** A step that cannot go on for this long is dropped. The hands do their own work meanwhile. */
export const BLOCKED_TICKS = 20;
/** So is one that has been up for this long, besides the time that beef takes to cook. */
const STEP_TICKS = 120;

/** Work that someone has asked for or shown. The runner does not care who. */
export interface Commission {
  readonly items: readonly PlanItem[];
  readonly place: Place;
  /** These two head the task, if the work needs one of its own. */
  readonly origin: Exclude<Heading['origin'], 'own'>;
  readonly summary: string;
}

/** Has the hands carry out given steps one at a time, within the task under way or a new one. */
export class TaskRunner {
  /** In the order in which they are done, finished ones too. Empty unless a commission is being carried out. */
  steps: GivenStep[] = [];
  readonly #sheet: TaskSheet;
  readonly #restraints: Restraints;
  #commission: Commission | undefined;
  #waitsFor: Wait | null = null;

  constructor(sheet: TaskSheet, restraints: Restraints) {
    this.#sheet = sheet;
    this.#restraints = restraints;
  }

  get openSteps(): GivenStep[] {
    return this.steps.filter(isOpen);
  }

  /** The step that the hands must be on. */
  get current(): GivenStep | undefined {
    return this.#waitsFor ? undefined : this.steps.find(isOpen);
  }

  /** New steps go behind the one that the hands have begun (`first`), or behind all that are open (`after`). */
  give(commission: Commission, situation: Situation, work: Work | null): void {
    const { place, items } = commission;
    const steps = givenSteps(items.filter(isWorkItem), situation, this.#sheet);
    const { task, t } = this.#sheet;
    this.#commission = commission;
    if (steps.length === 0) return;
    if (!task) {
      this.steps = [...this.steps, ...steps];
      this.#startTask(commission);
      return;
    }
    const hasGivenWay = !!this.current;
    const ahead = stepsAhead(task.steps, place, work, hasGivenWay);
    this.#sheet.insert(steps, ahead);
    const finished = this.steps.filter((step) => !isOpen(step));
    const open = [...this.openSteps, ...steps].sort(
      (one, other) => task.steps.indexOf(one) - task.steps.indexOf(other),
    );
    this.steps = [...finished, ...open];
    if (task.origin !== 'own') task.summary = commission.summary;
    if (!hasGivenWay && !(place === 'after' && this.#waitsFor)) this.#waitsFor = waitFor(ahead, place, t);
  }

  /** Ends the teammate's own task. Given steps that are still to do go on as a task of their own. */
  endOwnTask(outcome: TaskOutcome): void {
    const { task } = this.#sheet;
    const commission = this.openSteps.length > 0 && this.#commission;
    if (task && commission) task.steps = task.steps.filter((step) => step.source !== 'given' || !isOpen(step));
    this.#sheet.end(outcome);
    if (commission) this.#startTask(commission);
  }

  /** Forgets the commission. The task's own end is the caller's to note. */
  clear(): void {
    this.steps = [];
    this.#waitsFor = null;
  }

  /** For steps that nobody checks: ends their task once they have run out. */
  endIfSpent(): void {
    if (this.steps.length === 0 || this.openSteps.length > 0) return;
    const isDone = this.steps.some(({ status }) => status !== 'dropped');
    this.clear();
    if (this.#sheet.task?.origin !== 'own') this.#sheet.end(isDone ? 'done' : 'gaveUp');
  }

  /** Another round: its steps take the place of those that came to nothing. */
  retry(items: readonly PlanItem[], situation: Situation, work: Work | null): void {
    const { task } = this.#sheet;
    if (task) task.steps = task.steps.filter(({ source, status }) => source !== 'given' || status !== 'dropped');
    this.steps = this.steps.filter(({ status }) => status !== 'dropped');
    if (this.#commission) this.give({ ...this.#commission, items, place: 'first' }, situation, work);
  }

  tickOff(finished: Work | null): void {
    const step = this.current;
    const isAtPlace = finished?.state === 'directed' || !step?.at || step.at.cell === finished?.errand.cell;
    if (step && finished && isAtPlace && isSameMacro(step.macro, finished.macro)) step.status = 'done';
  }

  /** Brings up the next step, and drops those that have no point or have timed out. */
  review(own: Situation, regard: Regard | undefined): void {
    const { kitchen } = own;
    if (this.#waitsFor && isOver(this.#waitsFor, kitchen.t)) {
      this.#waitsFor = null;
      this.#sheet.insert(this.openSteps);
    }
    for (const { at } of this.openSteps) {
      if (at && at.itemId !== null && kitchen.surfaces[at.cell]?.item.id !== at.itemId) at.isTaken = true;
    }
    for (let next = this.current; next && this.#mustDrop(next, own, regard); next = this.current)
      this.#sheet.drop(next);
  }

  job(kitchen: Kitchen, own: Situation, regard: Regard | undefined): Job | null {
    const step = this.current;
    return step ? stepJob(step, readFor(step, own, kitchen, regard, this.#restraints)) : null;
  }

  /** After the hands have chosen. A step that a fire or burning beef holds up does not count as blocked. */
  follow(work: Work | null): void {
    const step = this.current;
    const isOnIt = work?.state === 'directed';
    for (const other of this.openSteps) other.status = other === step && isOnIt ? 'active' : 'pending';
    if (!step) return;
    step.ticks++;
    if (isOnIt) step.blockedTicks = 0;
    else if (work?.state !== 'rescuing' && work?.state !== 'firefighting') step.blockedTicks++;
  }

  #mustDrop(step: GivenStep, own: Situation, regard: Regard | undefined): boolean {
    const { kitchen } = own;
    if (step.blockedTicks >= BLOCKED_TICKS || step.ticks >= STEP_TICKS + kitchen.rules.cookTicks) return true;
    if ('make' in step.item && this.#restraints.leaves(step.macro)) return true;
    if (lacksItsTool(step, own) || hasLostItsOrder(step, kitchen, regard?.takenOrders ?? [])) return true;
    return isNeedless(step, readFor(step, own, kitchen, regard, this.#restraints));
  }

  #startTask({ origin, summary }: Commission): void {
    const made = this.steps
      .map(({ item }) => item)
      .find((item): item is Extract<WorkItem, { make: unknown }> => 'make' in item);
    const burger = made?.make ?? this.steps.map(({ macro }) => burgerMadeBy(macro)).find(Boolean) ?? null;
    this.#waitsFor = null;
    this.#sheet.start({ origin, burger, order: made?.order ?? null }, summary, this.openSteps);
  }
}
