import type { Intent } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import type { Advice, Briefing, Capabilities, Insight, Mind, MindSource, Remark, Reply } from '../mind/mind.ts';
import { MAX_TASKS } from '../tasks.ts';
import { habitsIn, wordBelief } from './belief.ts';
import { shareWork } from './division.ts';
import { HabitTracker } from './habits.ts';
import { InversePlanner } from './inverse-planner.ts';
import { remarkOn } from './remarks.ts';
import { Requests } from './requests.ts';
import { lessonsIn, Review } from './review.ts';
import { type Counsel, none, over, task } from './task-forms.ts';

const valid = <Result>(result: Result): Reply<Result> => ({ status: 'valid', result });

/** What theory of mind keeps about the partner: the person in seat 1, or seat 2 if the teammate sits there itself. */
export class PartnerModel {
  readonly subtask: InversePlanner;
  readonly habits: HabitTracker;
  readonly #seat: number;

  constructor(ownSeat: number) {
    this.#seat = ownSeat === 1 ? 2 : 1;
    this.subtask = new InversePlanner(this.#seat);
    this.habits = new HabitTracker(this.#seat);
  }

  observe(view: SeatView): void {
    this.habits.observe(view);
    if (view.kitchen.chefs.length >= this.#seat) this.subtask.observe(view, this.habits.leanings);
  }
}

/** A mind that needs no model. With theory of mind off, it keeps no model of the partner at all. */
export class BuiltinMind implements Mind {
  readonly #capabilities: Capabilities;
  readonly #partner: PartnerModel | null;
  readonly #review = new Review();
  readonly #requests = new Requests();
  #lastAnnounced: Intent | null = null;

  constructor(capabilities: Capabilities, partner = new PartnerModel(capabilities.seat)) {
    this.#capabilities = capabilities;
    this.#partner = capabilities.tom ? partner : null;
  }

  observe(view: SeatView): void {
    this.#partner?.observe(view);
    this.#review.observe(view);
    this.#requests.observe(view);
    for (const message of view.messages) {
      if (message.seat === view.seat && 'text' in message) this.#lastAnnounced = message.intent ?? null;
    }
  }

  theoryOfMind(): Reply<Insight> {
    if (!this.#partner) return { status: 'failed', reason: 'theory of mind is off' };
    return valid(wordBelief(this.#partner.habits.habits, this.#capabilities));
  }

  reflection(): Reply<Insight> {
    return valid(this.#review.guideline());
  }

  policy(briefing: Briefing): Reply<Advice> {
    const sharing = this.#partner && shareWork(habitsIn(briefing.belief), this.#partner.subtask.likeliest);
    const counsels = [...this.#requests.counsel(briefing), sharing, heedLessons(briefing)].filter(
      (each) => each !== null,
    );
    const tasks = counsels.flatMap((counsel) => counsel.tasks).slice(0, MAX_TASKS);
    return valid({ thought: counsels[0]?.thought ?? 'All is well.', tasks, dropped: [] });
  }

  message(briefing: Briefing): Reply<Remark> {
    return valid(remarkOn(briefing, this.#capabilities.language, this.#lastAnnounced));
  }
}

function heedLessons({ guideline }: Briefing): Counsel | null {
  const { cookAhead, watchPans } = lessonsIn(guideline);
  const tasks = [
    ...(watchPans ? [task({ macro: 'plateBeef' }, over('beefDone', 1))] : []),
    ...(cookAhead
      ? [task({ macro: 'prepare', item: 'beef' }, over('beefMissing', 0), none('beefCooking'), none('beefDone'))]
      : []),
  ];
  return tasks.length > 0 ? { thought: 'Keeping beef one step ahead of the orders.', tasks } : null;
}

export const builtinMind: MindSource = { kind: 'builtin', create: (capabilities) => new BuiltinMind(capabilities) };
