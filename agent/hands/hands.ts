import type { Action, Seat } from '../../env/actions.ts';
import { deedOf, isProgress } from '../../env/events.ts';
import { chefIn, type Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { Intent } from '../../env/messages.ts';
import type { Move, Player, SeatView } from '../../env/player.ts';
import type { Random } from '../../env/random.ts';
import { intentOf, isSameMacro, type Macro } from '../macros.ts';
import { type AgentNote, isAgentNote } from '../notes.ts';
import type { Task } from '../tasks.ts';
import { PATIENCE_TICKS } from './chores.ts';
import { Crowd } from './crowd.ts';
import { finishes, freeHands, mustWaitAt, wouldMirror } from './errand.ts';
import { type FloorPlan, floorPlan } from './floor-plan.ts';
import { type Job, jobFor } from './job.ts';
import { Legs } from './legs.ts';
import type { Machine, Memory, State } from './machine.ts';
import { hasNews, REREAD_TICKS } from './news.ts';
import { Situation } from './situation.ts';
import type { Steering } from './steering.ts';
import { TaskList } from './task-list.ts';

/** A wait at a pan this long is worth leaving for a task. */
const WORTH_LEAVING_TICKS = 10;
/** How long something passed on by advice or direction is left for the partner before this chef may use it. */
const GIFT_TICKS = 40;

export interface Work extends Job {
  readonly state: State;
  readonly task?: Task | undefined;
  /** The chef has touched something for this macro. */
  readonly hasBegun: boolean;
}

/** Runs a state machine: picks macros, walks their errands, and presses the keys. */
export class Hands implements Player {
  readonly #machine: Machine;
  readonly #pace: number;
  readonly #advice = new TaskList();
  readonly #crowd = new Crowd();
  readonly #legs: Legs;
  #plan: FloorPlan | undefined;
  #situation: Situation | undefined;
  #steering: Steering | undefined;
  #work: Work | null = null;
  /** Where an idle chef sets down what it holds, so that others can use it. */
  #dropOff: Cell | undefined;
  #gifts: { readonly cell: Cell; readonly surface: unknown; readonly until: number }[] = [];
  #rereadTick = 0;
  #progressTick = 0;
  #energy = 0;
  #seen: { settled?: readonly Cell[]; tasks: readonly Task[] } = { tasks: this.#advice.tasks };
  #noted: { state?: string | undefined; macro: Macro | null; tasks: readonly Task[] } = {
    macro: null,
    tasks: this.#advice.tasks,
  };

  /** `pace` is the share of ticks on which the chef acts. */
  constructor(machine: Machine, seat: Seat, random: Random, pace = 1) {
    this.#machine = machine;
    this.#pace = pace;
    this.#legs = new Legs(seat, this.#crowd, random);
  }

  get macro(): Macro | null {
    return this.#work?.macro ?? null;
  }

  get machine(): Machine {
    return this.#machine;
  }

  get work(): Work | null {
    return this.#work;
  }

  /** The kitchen as the hands last read it. */
  get situation(): Situation | undefined {
    return this.#situation;
  }

  /** The tile that the chef makes for, unless it is only keeping out of the way. */
  get target(): Cell | undefined {
    return this.#work?.errand.cell ?? this.#dropOff;
  }

  /** The floor on the way to `target`, after `act` on the same view. */
  route({ kitchen, seat }: SeatView): Cell[] {
    const [plan, target] = [this.#plan, this.target];
    return plan && target !== undefined ? this.#legs.routeTo(plan, chefIn(kitchen, seat), target) : [];
  }

  /** The work that the last tick finished, before `act` on the same view. */
  finishedBy({ events, seat }: SeatView): Work | null {
    const deed = deedOf(events, seat);
    return this.#work && deed && finishes(deed, this.#work.errand) ? this.#work : null;
  }

  get tasks(): readonly Task[] {
    return this.#advice.tasks;
  }

  advise(tasks: readonly Task[], expiryTick: number): void {
    this.#advice.replace(tasks, expiryTick);
  }

  /** Holds from the next `act` on. Undefined leaves the hands to their own machine. */
  steer(steering: Steering | undefined): void {
    if (steering !== this.#steering) this.#rereadTick = 0;
    this.#steering = steering;
  }

  isAbout(intent: Intent): boolean {
    return this.#work !== null && intentOf(this.#work.macro) === intent;
  }

  act(view: SeatView): Move {
    const { kitchen, seat, events } = view;
    this.#crowd.observe(view);
    this.#advice.update(kitchen.t, seat, events);
    const finished = this.#noteProgress(view);
    const { settledCells } = this.#crowd;
    const hasMoved = settledCells !== this.#seen.settled;
    if (!this.#plan || hasMoved) this.#plan = floorPlan(kitchen.layout, settledCells);
    if (finished || hasMoved || this.tasks !== this.#seen.tasks || kitchen.t >= this.#rereadTick || hasNews(view)) {
      this.#gifts = this.#gifts.filter(
        ({ cell, surface, until }) => kitchen.surfaces[cell] === surface && kitchen.t < until,
      );
      const { regard, allows, offLimits: barred = [] } = this.#steering ?? {};
      const offLimits = [...this.#gifts.map(({ cell }) => cell), ...barred];
      this.#decide(new Situation(kitchen, seat, this.#plan, this.#crowd.others, offLimits, regard, allows), finished);
      this.#seen = { settled: settledCells, tasks: this.tasks };
      this.#rereadTick = kitchen.t + REREAD_TICKS;
    }
    this.#energy += this.#pace;
    const canAct = this.#energy >= 1;
    if (canAct) this.#energy--;
    const holdsBack = !canAct || wouldMirror(view, this.#work?.errand.cell);
    return { action: holdsBack ? 'stay' : this.#press(kitchen, seat, this.#plan), notes: this.#notes() };
  }

  /** Another release's hands may have played this tick differently. Then the logged tasks stand. */
  recall(view: SeatView, { notes = [] }: Move): void {
    let { state, macro, tasks } = this.#noted;
    this.act(view);
    for (const note of notes.filter(isAgentNote)) {
      if (note.kind === 'tasks') tasks = note.tasks;
      if (note.kind === 'macro') ({ state, macro } = note);
    }
    if (tasks !== this.tasks && JSON.stringify(tasks) !== JSON.stringify(this.tasks)) this.#advice.tasks = tasks;
    // So that the next live tick notes whatever differs from the log.
    this.#noted = { state, macro, tasks: this.tasks };
  }

  /** Returns the macro if the last tick finished it. */
  #noteProgress({ events, seat, kitchen }: SeatView): Macro | null {
    const work = this.#work;
    const own = work && deedOf(events, seat);
    if (!work || !own || own.cell !== work.errand.cell) return null;
    if (isProgress(own)) this.#progressTick = kitchen.t;
    const isDone = finishes(own, work.errand);
    this.#work = isDone ? null : { ...work, hasBegun: true };
    if (!isDone) return null;
    this.#advice.remove(work.task);
    if ((work.task || work.state === 'directed') && work.macro.macro === 'passOn') {
      this.#gifts.push({ cell: own.cell, surface: kitchen.surfaces[own.cell], until: kitchen.t + GIFT_TICKS });
    }
    return work.macro;
  }

  #decide(situation: Situation, finished: Macro | null): void {
    this.#situation = situation;
    const work = this.#work;
    const fruitlessTicks = (situation.kitchen.t - this.#progressTick) * this.#pace;
    const memory: Memory = { advice: this.#advice, current: work?.macro ?? null, finished, fruitlessTicks };
    const isCommitted = !!work && this.#isCommitted(work, situation, memory);
    const underWay =
      work && (isCommitted || (work.hasBegun && this.tasks.length > 0)) ? this.#continue(work, situation) : null;
    const kept = isCommitted ? underWay : null;
    // Advice waits for the macro under way, unless that macro is itself only waiting for beef.
    const isFreeForAdvice = !underWay || (underWay.errand.waitTicks ?? 0) >= WORTH_LEAVING_TICKS;
    this.#dropOff = undefined;
    for (const { to, isUrgent, when } of this.#steering?.transitions ?? this.#machine.transitions) {
      const mayEnter = to === 'followingAdvice' ? isFreeForAdvice : !kept || isUrgent;
      if (isUrgent && kept?.state === to) break;
      const job = mayEnter && when(situation, memory);
      if (!job) continue;
      const hasBegun = !!work && work.hasBegun && isSameMacro(work.macro, job.macro);
      this.#work = { macro: job.macro, errand: job.errand, task: job.task, state: to, hasBegun };
      return;
    }
    this.#work = kept;
    if (!kept && situation.held) this.#dropOff = freeHands(situation)?.cell;
  }

  /** A chef goes on with its macro while it carries something, chops, rescues beef or follows advice. */
  #isCommitted({ state, hasBegun, errand }: Work, { held, kitchen }: Situation, memory: Memory): boolean {
    // A directed step is worked out afresh each time, by whoever steers.
    if (state === 'directed') return false;
    if (state === 'rescuing') return kitchen.surfaces.some((pan) => pan?.kind === 'pan' && pan.item.stage === 'cooked');
    // Clearing is never worth more than what the chef could cook with the thing in its hands.
    if (state === 'clearing' && memory.fruitlessTicks >= PATIENCE_TICKS && held?.kind !== 'plate') return false;
    if (held) return true;
    const surface = kitchen.surfaces[errand.cell];
    const isChopping = surface?.kind === 'board' && surface.item.stage === 'raw';
    return hasBegun && (isChopping || state === 'followingAdvice' || !!this.#machine.finishesWhatItBegins);
  }

  #continue(work: Work, situation: Situation): Work | null {
    const job = jobFor(situation, work.macro);
    return (
      job && { macro: work.macro, errand: job.errand, task: work.task, state: work.state, hasBegun: work.hasBegun }
    );
  }

  #press(kitchen: Kitchen, seat: Seat, plan: FloorPlan): Action {
    const chef = chefIn(kitchen, seat);
    const cell = this.target;
    if (cell === undefined) return this.#legs.keepOutOfTheWay(plan, chef, kitchen);
    const step = this.#legs.approach(plan, chef, cell);
    if (step) return step;
    if (mustWaitAt(kitchen, cell)) return 'stay';
    // A serve is checked on the very tick: an order can lapse, or a rival reach a window, with no event.
    if (kitchen.layout.tiles[cell] !== 'window' || !this.#work) return 'interact';
    return jobFor(new Situation(kitchen, seat, plan, this.#crowd.others), this.#work.macro) ? 'interact' : 'stay';
  }

  #notes(): AgentNote[] | undefined {
    const { macro, tasks } = this;
    const state = this.#work?.state ?? 'idle';
    const hasSwitched = state !== this.#noted.state || !isSameMacro(macro, this.#noted.macro);
    if (!hasSwitched && tasks === this.#noted.tasks) return undefined;
    const notes: AgentNote[] = tasks === this.#noted.tasks ? [] : [{ kind: 'tasks', tasks }];
    if (hasSwitched) notes.push({ kind: 'macro', state, macro });
    this.#noted = { state, macro, tasks };
    return notes;
  }
}
