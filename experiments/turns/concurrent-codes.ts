import { describeMacro } from '../../agent/macros.ts';
import { type ChefEvent, deedOf } from '../../env/events.ts';
import type { Food, Item } from '../../env/items.ts';
import { chefIn } from '../../env/kitchen.ts';
import type { TickReport } from '../trial/tick-report.ts';
import type { Cast } from './cast.ts';
import { foodsIn, Handling } from './handling.ts';
import { coded, type LoggedTask, stepsAt, type TaskEpisode, taskAt } from './logged-tasks.ts';
import { addsToAssembly, workOn } from './step-work.ts';

/** A plate with this many parts is a burger in the making. One with fewer only carries a part. */
export const ARTIFACT_PARTS = 2;

/**
 * Codes what the person's hands do to the teammate's work. A deed earns the first code that fits, or none. Work is
 * judged by the task and plan under way when the person began it, so how the teammate then reacts plays no part.
 */
export class ConcurrentCoder {
  readonly #cast: Cast;
  readonly #tasks: readonly LoggedTask[];
  readonly #handling = new Handling();
  readonly #found: TaskEpisode[] = [];
  /** Those that are about assembling or serving, which are part of a takeover if there is one. */
  readonly #finishing = new Set<TaskEpisode>();
  #held: Item | null = null;
  #heldSince = 0;

  constructor(cast: Cast, tasks: readonly LoggedTask[]) {
    this.#cast = cast;
    this.#tasks = tasks;
  }

  add({ kitchen, events }: TickReport): void {
    const { t } = kitchen;
    const deed = deedOf(events, this.#cast.person);
    const { held } = chefIn(kitchen, this.#cast.person);
    if (held && !this.#held) this.#heldSince = t;
    if (deed) {
      this.#found.push(...(this.#serving(deed, t) ?? this.#taking(held, t) ?? this.#sharing(deed, t)));
      this.#handling.add(deed, t, false);
    }
    this.#held = held;
    const teammates = deedOf(events, this.#cast.teammate);
    if (teammates) this.#handling.add(teammates, t, teammates.type === 'putDown' && this.#isPassing(t));
  }

  episodes(): TaskEpisode[] {
    const takenOver = this.#found.flatMap(({ task, episode }) => (episode.code === 'artifactTakeover' ? task : []));
    return this.#found.filter((found) => !(this.#finishing.has(found) && takenOver.includes(found.task)));
  }

  #serving(deed: ChefEvent, t: number): TaskEpisode[] | null {
    if (deed.type !== 'served') return null;
    const { id, type } = deed.order;
    const began = Math.min(...deed.plate.contents.map((food) => this.#handledSince(food, t)));
    const task = this.#tasks.findLast(
      ({ order, burger, from, to }) => (order === null ? burger === type : order === id) && from <= t && began <= to,
    );
    return task ? coded(task, 'artifactTakeover', t, `served the task's ${type}`) : null;
  }

  #taking(held: Item | null, t: number): TaskEpisode[] | null {
    const task = taskAt(this.#tasks, t);
    const had = foodsIn(this.#held).map(({ id }) => id);
    const taken = foodsIn(held).filter((food) => !had.includes(food.id) && this.#isTeammates(food));
    if (taken.length >= ARTIFACT_PARTS)
      return coded(task, 'artifactTakeover', t, `took the teammate's plate of ${namesOf(taken)}`);
    const prepared = taken.filter(
      (food) => isEdible(food) && this.#handling.of(food)?.preparer === this.#cast.teammate,
    );
    if (prepared.length === 0) return null;
    return coded(task, 'intermediateResult', t, `took the ${namesOf(prepared)} that the teammate prepared`);
  }

  #sharing(deed: ChefEvent, t: number): TaskEpisode[] {
    const began = deed.type === 'chopped' ? this.#handledSince(deed.food, t) : this.#heldSince;
    const task = taskAt(this.#tasks, began);
    const steps = task ? stepsAt(task, began) : [];
    const isOnTeammatesPlate = deed.type === 'plated' && deed.plate.contents.some((food) => this.#isTeammates(food));
    const same = steps.find(
      ({ status, macro }) =>
        status === 'active' && (workOn(macro, deed) || (isOnTeammatesPlate && addsToAssembly(macro, deed))),
    );
    const step = same ?? steps.find(({ status, macro }) => status === 'pending' && workOn(macro, deed) === 'finishes');
    if (!step) return [];
    const evidence = `${same ? 'joined the step under way' : 'did a later step'}: ${describeMacro(step.macro)}`;
    const found = coded(task, same ? 'sameSubtask' : 'pendingSubtask', began, evidence, t);
    if ('burger' in step.macro) for (const one of found) this.#finishing.add(one);
    return found;
  }

  /** The tick since which the person alone has handled this food, or `t` if they only now touch it. */
  #handledSince(food: Food, t: number): number {
    const handled = this.#handling.of(food);
    return handled?.seat === this.#cast.person ? handled.since : t;
  }

  #isTeammates(food: Food): boolean {
    const handled = this.#handling.of(food);
    return handled?.seat === this.#cast.teammate && !handled.isHandedOver;
  }

  #isPassing(t: number): boolean {
    const task = taskAt(this.#tasks, t);
    return !!task && stepsAt(task, t).some(({ status, macro }) => status === 'active' && macro.macro === 'passOn');
  }
}

function isEdible(food: Food): boolean {
  return food.kind !== 'beef' || food.stage !== 'burnt';
}

function namesOf(foods: readonly Food[]): string {
  return foods
    .map(({ kind }) => kind)
    .sort()
    .join(' + ');
}
