import type { SeatView } from '../../env/player.ts';
import type { Work } from '../hands/hands.ts';
import type { Regard } from '../hands/regard.ts';
import type { Situation } from '../hands/situation.ts';
import { isSameMacro, type Macro } from '../macros.ts';
import { burgerSummary, spareLine, stepLine } from './lines.ts';
import { isSpare, orderServedBy } from './order-in-hand.ts';
import { outcomeOf, outcomeOfRecipe } from './own-outcome.ts';
import type { TaskOutcome } from './process-notes.ts';
import { burgerMadeBy, recipeSteps } from './recipe-steps.ts';
import type { Restraints } from './restraints.ts';
import type { TaskRunner } from './task-runner.ts';
import { isOpen, type OpenTask, type Step, type TaskSheet } from './task-sheet.ts';

/** The hands change their mind within a tick or two. Only what they keep to for this long is shown. */
const SETTLE_TICKS = 3;
/** A task is set aside for another order only once it is this old, and the hands have touched the other burger. */
const MIN_TASK_TICKS = 8;
/** A longer list is no plan any more: further work starts a new task. */
const MAX_OWN_STEPS = 7;

const isChore = ({ macro }: Macro): boolean => macro === 'putOutFire' || macro === 'clearPan';
const ownSteps = ({ steps }: OpenTask): Step[] => steps.filter((step) => step.source !== 'given' && isOpen(step));
const stepFor = (task: OpenTask, macro: Macro) => ownSteps(task).find((step) => isSameMacro(step.macro, macro));

/** Reads tasks and steps from what the hands do by themselves. It only watches, so it never changes a key. */
export class OwnTasks {
  readonly #sheet: TaskSheet;
  readonly #runner: TaskRunner;
  readonly #restraints: Restraints;
  #macro: Macro | null = null;
  #sinceTick = 0;
  #lastTaskTick = Number.NEGATIVE_INFINITY;

  constructor(sheet: TaskSheet, runner: TaskRunner, restraints: Restraints) {
    this.#sheet = sheet;
    this.#runner = runner;
    this.#restraints = restraints;
  }

  /** Before the hands act: ticks off what the last tick finished, and ends the task if its order has gone. */
  review(view: SeatView, finished: Work | null, work: Work | null): void {
    const { task } = this.#sheet;
    const step = finished && task && stepFor(task, finished.macro);
    if (step) step.status = 'done';
    if (finished) this.#macro = null;
    const outcome = task?.origin === 'own' && outcomeOf(task, view, work);
    if (outcome) this.#runner.endOwnTask(outcome);
  }

  /** After the hands have chosen: marks the step that they are on, adds it, or starts a task with it. */
  follow(chosen: Work | null, situation: Situation, regard: Regard | undefined): void {
    const { task, t } = this.#sheet;
    const isBetweenRounds = !!task && task.origin !== 'own' && !this.#runner.current;
    const work = chosen?.state === 'directed' || isBetweenRounds ? null : chosen;
    const macro = work?.macro ?? null;
    if (!isSameMacro(macro, this.#macro)) [this.#macro, this.#sinceTick] = [macro, t];
    const isSettled = t - this.#sinceTick >= SETTLE_TICKS || !!chosen?.hasBegun || work !== chosen;
    if (!task) {
      // The task that has ended stays on screen for a moment, with its last step ticked off.
      if (work && isSettled && t - this.#lastTaskTick > SETTLE_TICKS) this.#begin(work.macro, situation);
      return;
    }
    this.#lastTaskTick = t;
    this.#prune(task, macro, situation, regard);
    const known = macro && stepFor(task, macro);
    if (!isSettled && !(known && known === task.steps.find(isOpen))) return;
    if (!work || known) this.#activate(task, known || null);
    else this.#turnTo(work, task, situation, regard);
  }

  #turnTo(work: Work, task: OpenTask, situation: Situation, regard: Regard | undefined): void {
    const { macro } = work;
    const outcome = task.origin === 'own' && !this.#runner.current && this.#outcomeOfLeaving(task, work, regard);
    if (outcome) {
      this.#runner.endOwnTask(outcome);
      if (!this.#sheet.task) this.#begin(macro, situation);
      return;
    }
    this.#activate(task, null);
    const burger = burgerMadeBy(macro);
    if (task.origin === 'own' && burger && burger !== task.burger) return;
    const step = this.#sheet.newStep(macro, 'aside', (isSpare(macro, task, situation) ? spareLine : stepLine)(macro));
    this.#sheet.insert([step]);
    step.status = 'active';
  }

  /** How the task ends, if work that is not in its plan belongs in a new one. */
  #outcomeOfLeaving(task: OpenTask, { macro, hasBegun }: Work, regard: Regard | undefined): TaskOutcome | null {
    if (task.order !== null && regard?.takenOrders.includes(task.order)) return 'overtaken';
    const isFull = task.steps.filter(({ source }) => source !== 'given').length >= MAX_OWN_STEPS;
    if (task.order === null || isChore(macro) || isFull) return 'setAside';
    if (this.#sheet.t - task.startedTick < MIN_TASK_TICKS) return null;
    const spent = outcomeOfRecipe(task);
    if (spent) return spent;
    const burger = burgerMadeBy(macro);
    return burger && burger !== task.burger && hasBegun ? 'setAside' : null;
  }

  #begin(macro: Macro, situation: Situation): void {
    const sheet = this.#sheet;
    const { order, pool } = orderServedBy(situation, macro) ?? {};
    const recipe = order ? recipeSteps(situation, order.type, pool) : [];
    const isFinishing = burgerMadeBy(macro) !== undefined;
    const isInRecipe = !order || isFinishing || recipe.some((other) => isSameMacro(other, macro));
    const first = sheet.newStep(macro, isInRecipe ? 'recipe' : 'aside');
    first.status = 'active';
    const isAhead = (other: Macro): boolean =>
      (isFinishing ? other.macro === 'serve' : true) && !isSameMacro(other, macro);
    const rest = recipe.filter((other) => isAhead(other) && !this.#restraints.leaves(other));
    if (macro.macro === 'putOutFire') rest.push({ macro: 'clearPan' });
    const summary = (order ? burgerSummary(order.type) : stepLine(macro))[sheet.language];
    const heading = { origin: 'own', burger: order?.type ?? null, order: order?.id ?? null } as const;
    sheet.start(heading, summary, [first, ...rest.map((other) => sheet.newStep(other, 'recipe'))]);
  }

  /** Drops the steps that the hands are not on and that are forbidden, needless, or in a partner's hands. */
  #prune(task: OpenTask, current: Macro | null, situation: Situation, regard: Regard | undefined): void {
    const isTaken = task.order !== null && !!regard?.takenOrders.includes(task.order);
    for (const step of ownSteps(task)) {
      if (isSameMacro(step.macro, current)) continue;
      if (this.#restraints.leaves(step.macro)) step.status = 'dropped';
      else if (step.source === 'recipe' && (isTaken || isSpare(step.macro, task, situation))) this.#sheet.drop(step);
    }
  }

  /** An aside that the hands leave is dropped. So is what comes before putting the burger together, once they do. */
  #activate(task: OpenTask, step: Step | null): void {
    const isFinishing = !!step && (task.order === null || (step.source === 'recipe' && !!burgerMadeBy(step.macro)));
    const index = step ? task.steps.indexOf(step) : -1;
    for (const other of ownSteps(task).filter((each) => each !== step)) {
      const isLeft = other.status === 'active' && (other.source === 'aside' || task.order === null);
      if (isLeft || (isFinishing && task.steps.indexOf(other) < index)) this.#sheet.drop(other);
      else other.status = 'pending';
    }
    if (step) step.status = 'active';
  }
}
