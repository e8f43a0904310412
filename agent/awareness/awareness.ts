import type { Seat } from '../../env/actions.ts';
import { isChefEvent } from '../../env/events.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { SeatView } from '../../env/player.ts';
import { NOTHING_TO_REGARD, type Regard } from '../hands/regard.ts';
import type { Macro } from '../macros.ts';
import { accomplishes, isChange, isUnderWay } from './bearing.ts';
import { type Demonstration, DemonstrationWatch } from './demonstrations.ts';
import { itemsOf, Ledger } from './ledger.ts';
import type { Change, Noticed } from './noticed.ts';
import { Partner } from './partner.ts';
import { regardFor } from './regard-for.ts';

/** A mind is told of no more than this many of each side's latest changes. */
const MAX_CHANGES = 12;

/** Who changed what, and what follows from it. All of it comes from the views, so a resumed game has the same. */
export class Awareness {
  readonly #seat: Seat;
  readonly #ledger: Ledger;
  readonly #own: Change[] = [];
  readonly #theirs: Change[] = [];
  #partners: readonly { readonly partner: Partner; readonly watch: DemonstrationWatch }[] | undefined;
  #kitchen: Kitchen | undefined;
  #regard = NOTHING_TO_REGARD;
  #demonstration: Demonstration | null = null;
  #reviewedTick = 0;

  constructor(seat: Seat) {
    this.#seat = seat;
    this.#ledger = new Ledger(seat);
  }

  /** For the hands' `Situation`. It is the same object for as long as nothing in it changes. */
  get regard(): Regard {
    return this.#regard;
  }

  /** Must be shown every tick, before the hands act. */
  observe(view: SeatView): void {
    const { kitchen, events } = view;
    this.#kitchen = kitchen;
    this.#partners ??= kitchen.chefs
      .map((_, index) => index + 1)
      .filter((seat) => seat !== this.#seat)
      .map((seat) => ({ partner: new Partner(seat), watch: new DemonstrationWatch(seat) }));
    for (const deed of events.filter(isChefEvent)) {
      const isOwn = deed.seat === this.#seat;
      const wasOthers = itemsOf(deed).some((item) =>
        isOwn ? this.#ledger.hasPartnersWork(item) : this.#ledger.hasOwnWork(item),
      );
      if (isChange(deed)) (isOwn ? this.#own : this.#theirs).push({ ...deed, t: kitchen.t, wasOthers });
      this.#ledger.record(deed);
    }
    for (const { partner, watch } of this.#partners) {
      partner.observe(view);
      this.#demonstration = watch.observe(kitchen, events) ?? this.#demonstration;
    }
    const partners = this.#partners.map(({ partner }) => partner);
    const regard = regardFor(kitchen, this.#seat, partners, this.#ledger);
    if (JSON.stringify(regard) !== JSON.stringify(this.#regard)) this.#regard = regard;
  }

  /** `done` if a partner has done this step after tick `since`. `doing` turns back to null if they abandon it. */
  partnerOn(macro: Macro, since: number): 'done' | 'doing' | null {
    const kitchen = this.#kitchen;
    if (!kitchen) return null;
    if (after(this.#theirs, since).some((change) => accomplishes(change, macro, kitchen))) return 'done';
    return isUnderWay(macro, this.#regard, kitchen) ? 'doing' : null;
  }

  /**
   * Takes stock of everything since the last review, after a step or at the start of a task. `steps` are those still
   * to do. Null if nothing that a partner did bears on them or on this chef's things, which is no cause to ask a mind.
   */
  review(moment: Noticed['moment'], steps: readonly Macro[]): Noticed | null {
    const [since, demonstration] = [this.#reviewedTick, this.#demonstration];
    this.#reviewedTick = this.#kitchen?.t ?? 0;
    this.#demonstration = null;
    const [own, partners] = [after(this.#own, since), after(this.#theirs, since)];
    const takenOver = partners.length > 0 ? steps.filter((macro) => this.partnerOn(macro, since)) : [];
    const bears = takenOver.length > 0 || partners.some(({ wasOthers }) => wasOthers || moment === 'task');
    if (!bears && !demonstration) return null;
    return { moment, own: own.slice(-MAX_CHANGES), partners: partners.slice(-MAX_CHANGES), takenOver, demonstration };
  }
}

function after(changes: readonly Change[], tick: number): Change[] {
  return changes.slice(changes.findLastIndex(({ t }) => t <= tick) + 1);
}
