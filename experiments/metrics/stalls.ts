import type { Shift } from '../../agent/hands/roles.ts';
import type { ProcessNote } from '../../agent/process/process-notes.ts';
import type { Seat } from '../../env/actions.ts';
import { type ChefEvent, deedOf, isProgress } from '../../env/events.ts';
import type { ItemId } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { reachFrom } from '../../env/reach.ts';
import type { TeamRole } from '../../env/team/formation.ts';
import type { TickReport } from '../trial/tick-report.ts';
import { hasWork, type Reaches } from './work-in-reach.ts';

export const STALL_TICKS = 100;

/** Notices a bot that had work within its reach and role for 100 ticks in a row, and finished none of it. */
export class StallWatch {
  stalled = false;
  readonly #seat: Seat;
  readonly #shifts: readonly Shift[];
  readonly #roles: readonly TeamRole[] | undefined;
  /** Since the last progress. Looking for work is slow, so it waits until there are enough of these to matter. */
  #fruitless: Kitchen[] = [];
  readonly #passed = new Set<ItemId>();
  #reaches: Reaches | undefined;
  /** A teammate that was told to stand by, or to leave some work, is not judged while that holds. */
  readonly #told = { toStandBy: false, toLeaveWork: false };

  /** A team's member is judged by its `roles` in the team. */
  constructor(seat: Seat, shifts: readonly Shift[], roles?: readonly TeamRole[]) {
    this.#roles = roles;
    this.#seat = seat;
    this.#shifts = shifts;
  }

  addNote(note: ProcessNote): void {
    if (note.event === 'status') this.#told.toStandBy = note.status === 'standingBy';
    if (note.event === 'standing') this.#told.toLeaveWork = note.lines.length > 0;
  }

  add({ kitchen, events, directives }: TickReport): void {
    if (this.stalled) return;
    const deed = deedOf(events, this.#seat);
    const isExcused = directives || this.#told.toStandBy || this.#told.toLeaveWork;
    if ((deed && (isProgress(deed) || this.#isUsefulPass(deed, kitchen))) || isExcused) {
      this.#fruitless = [];
      return;
    }
    if (this.#fruitless.push(kitchen) < STALL_TICKS) return;
    const lastRest = this.#fruitless.findLastIndex((moment) => {
      const shift = this.#shifts.findLast(({ from }) => from <= moment.t);
      return !shift || !hasWork(moment, this.#seat, this.#roles ?? shift.role, this.#reachesIn(moment));
    });
    this.stalled = lastRest < 0;
    this.#fruitless = this.#fruitless.slice(lastRest + 1);
  }

  /** A pass is useful if it is food, new to the counter, and goes to a chef in another room. */
  #isUsefulPass(deed: ChefEvent, kitchen: Kitchen): boolean {
    if (deed.type !== 'putDown') return false;
    const { item, cell } = deed;
    const foods = item.kind === 'plate' ? item.contents : item.kind === 'extinguisher' ? [] : [item];
    const own = kitchen.layout.starts[this.#seat - 1] ?? 0;
    const isAcross = this.#reachesIn(kitchen).some((reach) => reach.has(cell) && !reach.has(own));
    const fresh = isAcross ? foods.filter(({ id }) => !this.#passed.has(id)) : [];
    for (const { id } of fresh) this.#passed.add(id);
    return fresh.length > 0;
  }

  #reachesIn({ layout, chefs }: Kitchen): Reaches {
    this.#reaches ??= layout.starts.slice(0, chefs.length).map((start) => reachFrom(layout, start));
    return this.#reaches;
  }
}
