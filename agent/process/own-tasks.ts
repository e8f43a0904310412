import { PART_BIT, RECIPES } from '../../env/items.ts';
import type { SeatView } from '../../env/player.ts';
import { claim } from '../hands/claims.ts';
import type { Work } from '../hands/hands.ts';
import type { Situation } from '../hands/situation.ts';
import { isSameMacro, type Macro } from '../macros.ts';
import { burgerSummary, spareLine, stepLine } from './lines.ts';
import { orderServedBy, ordersWithPools } from './order-in-hand.ts';
import type { TaskOutcome } from './process-notes.ts';
import { burgerMadeBy, fillingMadeBy, recipeSteps } from './recipe-steps.ts';
import { isOpen, type OpenTask, type Step, type TaskSheet } from './task-sheet.ts';

/** The hands change their mind within a tick or two. Only what they keep to for this long is shown. */
const SETTLE_TICKS = 3;
/** A task is set aside for another order only once it is this old, and the hands have touched the other burger. */
const MIN_TASK_TICKS = 8;
/** A longer list is no plan any more: further work starts a new task. */
const MAX_OWN_STEPS = 7;

const isChore = ({ macro }: Macro): boolean => macro === 'putOutFire' || macro === 'clearPan';

/** Reads tasks and steps from what the hands do by themselves. It only watches, so it never changes a key. */
export class OwnTasks {
  readonly #sheet: TaskSheet;
  #macro: Macro | null = null;
  #sinceTick = 0;

  constructor(sheet: TaskSheet) {
    this.#sheet = sheet;
  }

  /** Ticks off what the last tick finished. Returns how that ended the task, if it did. */
  review({ events, seat, kitchen }: SeatView, finished: Work | null): TaskOutcome | null {
    const { task } = this.#sheet;
    const step = finished && task && this.#stepFor(task, finished.macro);
    if (step) step.status = 'done';
    if (finished) this.#macro = null;
    if (task?.origin !== 'own') return null;
    if (task.order === null) {
      const own = task.steps.filter(({ source }) => source !== 'given');
      if (own.some(isOpen)) return null;
      return own.some(({ status }) => status === 'done') ? 'done' : 'overtaken';
    }
    const served = events.filter((event) => event.type === 'served');
    if (served.some((event) => event.seat === seat && event.order.type === task.burger)) return 'done';
    if (kitchen.orders.some(({ id }) => id === task.order)) return null;
    if (!served.some(({ order }) => order.id === task.order)) return 'lapsed';
    // A chef with no window has done its share once the parts are across.
    return task.steps.every((each) => each.source !== 'recipe' || !isOpen(each)) ? 'done' : 'overtaken';
  }

  /** Marks the step that the hands are on. Returns true if their work belongs in a new task: see `begin`. */
  follow(work: Work | null, situation: Situation, t: number): boolean {
    const macro = work?.macro ?? null;
    if (!isSameMacro(macro, this.#macro)) [this.#macro, this.#sinceTick] = [macro, t];
    const { task } = this.#sheet;
    const isSettled = t - this.#sinceTick >= SETTLE_TICKS || !!work?.hasBegun;
    if (!task) return !!work && isSettled;
    const known = macro && this.#stepFor(task, macro);
    const isNext = !!known && known === task.steps.find(isOpen);
    if (!isSettled && !isNext) return false;
    if (!work || known) {
      this.#activate(task, known || null);
      return false;
    }
    if (task.origin === 'own' && this.#isOtherTask(task, work, t)) return true;
    const burger = burgerMadeBy(work.macro);
    if (task.origin === 'own' && burger && burger !== task.burger) return false;
    const isSpare = task.order !== null && !this.#isLacking(task, work.macro, situation);
    const step = this.#sheet.newStep(work.macro, 'aside', (isSpare ? spareLine : stepLine)(work.macro));
    this.#activate(task, null);
    this.#sheet.insert([step]);
    step.status = 'active';
    return false;
  }

  /** Starts the task that `macro` is the first step of. */
  begin(macro: Macro, situation: Situation, t: number): void {
    const sheet = this.#sheet;
    const { order, pool } = orderServedBy(situation, macro) ?? {};
    const recipe = order ? recipeSteps(situation, order.type, pool) : [];
    const isInRecipe = !order || recipe.some((other) => isSameMacro(other, macro));
    const first = sheet.newStep(macro, isInRecipe ? 'recipe' : 'aside');
    first.status = 'active';
    const isFinishing = burgerMadeBy(macro) !== undefined;
    const rest = recipe.filter((other) => !isSameMacro(other, macro) && !(isFinishing && other.macro !== 'serve'));
    if (macro.macro === 'putOutFire') rest.push({ macro: 'clearPan' });
    const summary = (order ? burgerSummary(order.type) : stepLine(macro))[sheet.language];
    const heading = { origin: 'own', burger: order?.type ?? null, order: order?.id ?? null } as const;
    sheet.start(heading, summary, [first, ...rest.map((other) => sheet.newStep(other, 'recipe'))], t);
  }

  #stepFor({ steps }: OpenTask, macro: Macro): Step | undefined {
    return steps.find((step) => step.source !== 'given' && isOpen(step) && isSameMacro(step.macro, macro));
  }

  /** An aside that the hands leave is dropped. So is what comes before putting the burger together, once they do. */
  #activate(task: OpenTask, step: Step | null): void {
    const isFinishing = step?.source === 'recipe' && burgerMadeBy(step.macro) !== undefined;
    const index = step ? task.steps.indexOf(step) : -1;
    for (const [place, other] of task.steps.entries()) {
      if (other === step || other.source === 'given' || !isOpen(other)) continue;
      const isOver = other.source === 'aside' || task.order === null || (isFinishing && place < index);
      other.status = isOver && (place < index || other.status === 'active') ? 'dropped' : 'pending';
    }
    if (step) step.status = 'active';
  }

  #isOtherTask(task: OpenTask, { macro, hasBegun }: Work, t: number): boolean {
    if (task.order === null || isChore(macro) || task.steps.length >= MAX_OWN_STEPS) return true;
    const burger = burgerMadeBy(macro);
    return !!burger && burger !== task.burger && hasBegun && t - task.startedTick >= MIN_TASK_TICKS;
  }

  #isLacking(task: OpenTask, macro: Macro, situation: Situation): boolean {
    const filling = fillingMadeBy(macro);
    const entry = ordersWithPools(situation).find(({ order }) => order.id === task.order);
    return !filling || !entry || (claim(entry.pool, RECIPES[entry.order.type]).missing & PART_BIT[filling]) !== 0;
  }
}
