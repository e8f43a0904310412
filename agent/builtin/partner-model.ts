import type { Seat } from '../../env/actions.ts';
import type { SeatView } from '../../env/player.ts';
import { HabitTracker } from './habits.ts';
import { InversePlanner } from './inverse-planner.ts';

/** What theory of mind keeps about the partner: the person in seat 1, or seat 2 if the teammate sits there itself. */
export class PartnerModel {
  readonly subtask: InversePlanner;
  readonly habits: HabitTracker;
  readonly #seat: Seat;

  constructor(ownSeat: Seat) {
    this.#seat = ownSeat === 1 ? 2 : 1;
    this.subtask = new InversePlanner(this.#seat);
    this.habits = new HabitTracker(this.#seat);
  }

  observe(view: SeatView): void {
    this.habits.observe(view);
    if (view.kitchen.chefs.length >= this.#seat) this.subtask.observe(view, this.habits.leanings);
  }
}
