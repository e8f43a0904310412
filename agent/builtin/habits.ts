import type { Seat } from '../../env/actions.ts';
import { deedOf } from '../../env/events.ts';
import { BURGERS, type Burger } from '../../env/items.ts';
import { facedCell, type Kitchen } from '../../env/kitchen.ts';
import type { Intent } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import { stepOf, WORK_KINDS, type WorkKind } from '../work-kinds.ts';
import type { Leanings } from './inverse-planner.ts';

/** What the mind believes about a partner. It travels inside the belief, so advice rests on what has arrived. */
export interface Habits {
  readonly leanings: Leanings;
  /** Null until they have served twice. */
  readonly orderPreference: 'urgent' | Burger | 'mixed' | null;
  /** Whether they wait on their beef or work on while it cooks. Null until they have cooked some. */
  readonly style: 'serial' | 'parallel' | null;
  /** How many of our announcements they then left to us, and how many they worked on too. */
  readonly announcements: { readonly heeded: number; readonly ignored: number };
  readonly messagesSent: number;
}

/** A partner's type is the set of kinds of work that they take on: one bit for each of `WORK_KINDS`. */
const TYPES = [0, 1, 2, 3, 4, 5, 6, 7];
/** Most people do some of everything. */
const TYPE_PRIOR = [0.06, 0.1, 0.1, 0.05, 0.1, 0.05, 0.05, 0.49];
/** The chance per tick that a partner changes their ways. */
const CHANGE_RATE = 1 / 400;
/** The chance per tick of finishing a step, for a chef who does everything, and of one outside their type. */
const STEP_RATE = 1 / 20;
const STRAY_RATE = 1 / 1500;
/** How long after an announcement the partner's choice of work counts as an answer to it. */
const HEEDING_TICKS = 25;

const includes = (type: number, kind: WorkKind): boolean => (type & (1 << WORK_KINDS.indexOf(kind))) !== 0;
/** A specialist runs out of work, so each step comes only somewhat more often than a generalist's. */
const rate = (type: number, kind: WorkKind): number =>
  includes(type, kind) ? STEP_RATE / (1 + 0.7 * WORK_KINDS.filter((each) => includes(type, each)).length) : STRAY_RATE;
const RATES = TYPES.map((type) => WORK_KINDS.map((kind) => rate(type, kind)));
const QUIET = RATES.map((rates) => rates.reduce((left, each) => left - each, 1));

const ANNOUNCED_KINDS: Partial<Record<Intent, WorkKind>> = { beef: 'beef', lettuce: 'lettuce', assemble: 'assembly' };

/** Learns one partner's habits over a game: a filtered posterior over their type, and counts for the rest. */
export class HabitTracker {
  readonly #seat: Seat;
  #types = TYPE_PRIOR;
  readonly #served = { LettuceBurger: 0, BeefBurger: 0, BeefLettuceBurger: 0, urgent: 0, all: 0 };
  readonly #beef = { cooked: 0, waitedTicks: 0 };
  readonly #announcements = { heeded: 0, ignored: 0 };
  #announced: { readonly kind: WorkKind; readonly until: number } | null = null;
  #messagesSent = 0;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  observe(view: SeatView): void {
    const deed = deedOf(view.events, this.#seat);
    const step = deed ? stepOf(deed) : null;
    this.#updateType(step);
    if (deed?.type === 'served') {
      this.#served[deed.order.type]++;
      this.#served.all++;
      if (view.kitchen.orders.every(({ due }) => due >= deed.order.due)) this.#served.urgent++;
    }
    if (step === 'beef') this.#beef.cooked++;
    if (this.#isWaitingAtPan(view.kitchen)) this.#beef.waitedTicks++;
    this.#followMessages(view, step);
  }

  get leanings(): Leanings {
    const chance = (kind: WorkKind): number =>
      this.#types.reduce((total, weight, type) => (includes(type, kind) ? total + weight : total), 0);
    return { beef: chance('beef'), lettuce: chance('lettuce'), assembly: chance('assembly') };
  }

  get habits(): Habits {
    const { all, urgent } = this.#served;
    const favourite = BURGERS.find((burger) => this.#served[burger] > 0.7 * all) ?? 'mixed';
    const { cooked, waitedTicks } = this.#beef;
    return {
      leanings: this.leanings,
      orderPreference: all < 2 ? null : urgent >= 0.6 * all ? 'urgent' : favourite,
      style: cooked === 0 ? null : waitedTicks > 5 * cooked ? 'serial' : 'parallel',
      announcements: { ...this.#announcements },
      messagesSent: this.#messagesSent,
    };
  }

  #updateType(step: WorkKind | null): void {
    const weights = this.#types.map((weight, type) => {
      const prior = weight * (1 - CHANGE_RATE) + CHANGE_RATE * (TYPE_PRIOR[type] ?? 0);
      return prior * ((step ? RATES[type]?.[WORK_KINDS.indexOf(step)] : QUIET[type]) ?? 0);
    });
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    this.#types = weights.map((weight) => weight / total);
  }

  #isWaitingAtPan(kitchen: Kitchen): boolean {
    const chef = kitchen.chefs[this.#seat - 1];
    const faced = chef && kitchen.surfaces[facedCell(kitchen.layout, chef)];
    return faced?.kind === 'pan' && faced.item.stage === 'raw' && faced.cook > 2;
  }

  #followMessages({ messages, seat, kitchen }: SeatView, step: WorkKind | null): void {
    if (this.#announced && (step || kitchen.t > this.#announced.until)) {
      if (step) this.#announcements[step === this.#announced.kind ? 'ignored' : 'heeded']++;
      this.#announced = null;
    }
    for (const message of messages) {
      if (message.seat === this.#seat) this.#messagesSent++;
      const kind = message.seat === seat && 'intent' in message && message.intent && ANNOUNCED_KINDS[message.intent];
      if (kind) this.#announced = { kind, until: kitchen.t + HEEDING_TICKS };
    }
  }
}
