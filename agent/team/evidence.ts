import type { Seat } from '../../env/actions.ts';
import { deedOf } from '../../env/events.ts';
import type { ItemId } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { SeatView } from '../../env/player.ts';
import { REQUESTABLE, type Requestable } from '../../env/team/acts.ts';
import { workOf } from './deeds.ts';
import type { WorkRecord } from './team-questions.ts';

interface Tally {
  readonly done: Record<Requestable, number>;
  wrongServes: number;
  firesCaused: number;
  idleTicks: number;
}

/** Counts what some chefs are seen to do, which is all that a member's feedback and ratings rest on. */
export class Evidence {
  readonly #tallies = new Map<Seat, Tally>();
  readonly #cooks = new Map<ItemId, Tally>();
  /** A burger that gains a part is a burger again, but has been put together only once. */
  readonly #assembled = new Set<ItemId>();
  #before: Kitchen | undefined;

  constructor(seats: readonly Seat[]) {
    for (const seat of seats) this.#tallies.set(seat, blankTally());
  }

  observe({ kitchen, events }: SeatView): void {
    for (const [seat, tally] of this.#tallies) {
      const deed = deedOf(events, seat);
      const [was, is] = [this.#before?.chefs[seat - 1], kitchen.chefs[seat - 1]];
      if (!deed) {
        if (was && was.cell === is?.cell && was.facing === is.facing) tally.idleTicks++;
        continue;
      }
      if (deed.type === 'wrongServe') tally.wrongServes++;
      if (deed.type === 'cookingStarted') this.#cooks.set(deed.food.id, tally);
      const work = workOf(deed);
      if (work === 'assemble' && 'plate' in deed) {
        const bread = deed.plate.contents.find(({ kind }) => kind === 'bread');
        if (!bread || this.#assembled.has(bread.id)) continue;
        this.#assembled.add(bread.id);
      }
      if (work) tally.done[work]++;
    }
    for (const event of events) {
      const cook = event.type === 'fireStarted' && this.#cooks.get(event.food.id);
      if (cook) cook.firesCaused++;
    }
    this.#before = kitchen;
  }

  recordOf(seat: Seat): WorkRecord {
    const tally = this.#tallies.get(seat) ?? blankTally();
    return { seat, ...tally, done: { ...tally.done } };
  }
}

function blankTally(): Tally {
  const done = Object.fromEntries(REQUESTABLE.map((work) => [work, 0])) as Tally['done'];
  return { done, wrongServes: 0, firesCaused: 0, idleTicks: 0 };
}
