import { describeMacro } from '../../agent/macros.ts';
import { type ChefEvent, deedOf } from '../../env/events.ts';
import type { Food, Item } from '../../env/items.ts';
import { chefIn } from '../../env/kitchen.ts';
import type { TickReport } from '../trial/tick-report.ts';
import type { Cast } from './cast.ts';
import { foodsIn, Handling } from './handling.ts';
import { type LoggedTask, stepsAt } from './logged-tasks.ts';
import { addsToAssembly, workOn } from './step-work.ts';
import type { Episode } from './vocabulary.ts';

/** A plate with this many parts is a burger in the making. One with fewer only carries a part. */
export const ARTIFACT_PARTS = 2;

type Finding = Pick<Episode, 'code' | 'evidence'>;

/** Codes what the person's hands do to the teammate's work. A deed earns the first code that fits, or none. */
export class ConcurrentCoder {
  readonly #cast: Cast;
  readonly #handling = new Handling();
  #held: Item | null = null;
  #heldSince = 0;
  #takenOver: LoggedTask | undefined;

  constructor(cast: Cast) {
    this.#cast = cast;
  }

  /** Call it on every tick, with the task under way if there is one. */
  see({ kitchen, events }: TickReport, task: LoggedTask | undefined): Episode | null {
    const { t } = kitchen;
    const deed = deedOf(events, this.#cast.person);
    const { held } = chefIn(kitchen, this.#cast.person);
    if (held && !this.#held) this.#heldSince = t;
    const episode = deed && task ? this.#code(deed, held, task, t) : null;
    this.#held = held;
    if (deed) this.#handling.add(deed, t, false);
    const teammates = deedOf(events, this.#cast.teammate);
    if (teammates) this.#handling.add(teammates, t, teammates.type === 'putDown' && isPassing(task, t));
    return episode;
  }

  #code(deed: ChefEvent, held: Item | null, task: LoggedTask, t: number): Episode | null {
    const taking = this.#taking(deed, held, task);
    if (taking?.code === 'artifactTakeover') this.#takenOver = task;
    if (taking) return { ...taking, from: t, to: t };
    // The steps that remain of a burger that was taken over are part of taking it over.
    if (this.#takenOver === task) return null;
    const began = this.#began(deed, t);
    const sharing = this.#sharing(deed, task, began);
    return sharing && { ...sharing, from: began, to: t };
  }

  #taking(deed: ChefEvent, held: Item | null, { order, burger }: LoggedTask): Finding | null {
    if (deed.type === 'served' && (order === null ? deed.order.type === burger : deed.order.id === order))
      return { code: 'artifactTakeover', evidence: `served the task's ${deed.order.type}` };
    const had = foodsIn(this.#held).map(({ id }) => id);
    const taken = foodsIn(held).filter((food) => !had.includes(food.id) && this.#isTeammates(food));
    if (taken.length >= ARTIFACT_PARTS)
      return { code: 'artifactTakeover', evidence: `took the teammate's plate of ${namesOf(taken)}` };
    const prepared = taken.filter(
      (food) => isEdible(food) && this.#handling.of(food)?.preparer === this.#cast.teammate,
    );
    if (prepared.length === 0) return null;
    return { code: 'intermediateResult', evidence: `took the ${namesOf(prepared)} that the teammate prepared` };
  }

  /** Judged by the plan as it stood when the person began, so how the teammate then reacts plays no part. */
  #sharing(deed: ChefEvent, task: LoggedTask, began: number): Finding | null {
    const steps = stepsAt(task, began);
    const isOnTeammatesPlate = deed.type === 'plated' && deed.plate.contents.some((food) => this.#isTeammates(food));
    const same = steps.find(
      ({ status, macro }) =>
        status === 'active' && (workOn(macro, deed) || (isOnTeammatesPlate && addsToAssembly(macro, deed))),
    );
    if (same) return { code: 'sameSubtask', evidence: `joined the step under way: ${describeMacro(same.macro)}` };
    const pending = steps.find(({ status, macro }) => status === 'pending' && workOn(macro, deed) === 'finishes');
    return pending ? { code: 'pendingSubtask', evidence: `did a later step: ${describeMacro(pending.macro)}` } : null;
  }

  /** When the person took up what the deed is done with, or to. */
  #began(deed: ChefEvent, t: number): number {
    if (deed.type !== 'chopped') return this.#heldSince;
    const handled = this.#handling.of(deed.food);
    return handled?.seat === this.#cast.person ? handled.since : t;
  }

  #isTeammates(food: Food): boolean {
    const handled = this.#handling.of(food);
    return handled?.seat === this.#cast.teammate && !handled.isHandedOver;
  }
}

function isPassing(task: LoggedTask | undefined, t: number): boolean {
  return !!task && stepsAt(task, t).some(({ status, macro }) => status === 'active' && macro.macro === 'passOn');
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
