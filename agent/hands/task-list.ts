import type { KitchenEvent } from '../../env/events.ts';
import { type Facts, factsOf } from '../facts.ts';
import { holds, type Task } from '../tasks.ts';
import { type Job, jobFor } from './job.ts';
import { byTimeLeft, workInOrder } from './order-work.ts';
import type { Situation } from './situation.ts';

/** The mind's advice, as the hands keep it. `tasks` is a new array whenever it changes. */
export class TaskList {
  tasks: readonly Task[] = [];
  #expiryTick = 0;

  /** A new list replaces the old one; an empty list changes nothing. */
  replace(tasks: readonly Task[], expiryTick: number): void {
    if (tasks.length === 0) return;
    // Copies, so that two equal tasks are told apart when one is done.
    this.tasks = tasks.map((task) => ({ ...task }));
    this.#expiryTick = expiryTick;
  }

  remove(done: Task | null | undefined): void {
    if (done && this.tasks.includes(done)) this.tasks = this.tasks.filter((task) => task !== done);
  }

  /** Drops what has expired, and a priority once this seat has served that burger. */
  update(t: number, seat: number, events: readonly KitchenEvent[]): void {
    if (this.tasks.length === 0) return;
    if (t >= this.#expiryTick) this.tasks = [];
    for (const event of events) {
      if (event.type !== 'served' || event.seat !== seat) continue;
      this.remove(this.tasks.find((task) => 'prioritise' in task && task.prioritise === event.order.type));
    }
  }

  /** The first task whose condition holds and that can be done now. The others wait their turn. */
  next(situation: Situation): (Job & { readonly task?: Task }) | null {
    let facts: Facts | undefined;
    for (const task of this.tasks) {
      if ('prioritise' in task) {
        const orders = byTimeLeft(situation.kitchen.orders).filter(({ type }) => type === task.prioritise);
        const job = workInOrder(situation, orders.slice(0, 1));
        if (job) return job;
        continue;
      }
      if (task.when.length > 0) facts ??= factsOf(situation.kitchen, situation.seat);
      const job = task.when.every((comparison) => facts && holds(comparison, facts)) && jobFor(situation, task.do);
      if (job) return { ...job, task };
    }
    return null;
  }
}
