import type { Seat } from '../../env/actions.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { TeamAct } from '../../env/team/acts.ts';
import { PERSON, type Talk } from '../../env/team/talk.ts';
import { type PersonsEar, WIND_DOWN_TICKS } from './pacing.ts';

export type Addressed = Extract<TeamAct, { to: Seat }>;

/** Holds what a member has to say. It lets out one act a tick, and none that the loop would refuse. */
export class Outbox {
  readonly #seat: Seat;
  readonly #talk: Talk;
  readonly #ear: PersonsEar;
  readonly #replies: Addressed[] = [];
  #offers: Addressed[] = [];

  constructor(seat: Seat, talk: Talk, ear: PersonsEar) {
    this.#seat = seat;
    this.#talk = talk;
    this.#ear = ear;
  }

  get replyCount(): number {
    return this.#replies.length;
  }

  /** What another member is waiting for. It goes before any offer. */
  reply(act: Addressed): void {
    this.#replies.push(act);
  }

  /** What nobody asked for. It takes the place of an unspoken one to the same member. */
  offer(act: Addressed): void {
    this.#offers = [...this.#offers.filter(({ to }) => to !== act.to), act];
  }

  holdsOfferTo(other: Seat): boolean {
    return this.#offers.some(({ to }) => to === other);
  }

  /** The act for the tick that follows this kitchen. */
  take({ t, rules }: Kitchen): Addressed | undefined {
    const isAllowed = (act: Addressed): boolean => !this.#talk.refusalOf(act, this.#seat, t + 1);
    for (let act = this.#replies.shift(); act; act = this.#replies.shift())
      if (isAllowed(act) && (act.kind !== 'feedback' || this.#isTalkingTo(act.to, t))) return act;
    if (this.#offers.length === 0 || rules.gameTicks - t < WIND_DOWN_TICKS) return undefined;
    // A late rating or feedback keeps until the next turn at the person's ear. A request would be out of date.
    const mustWait = (act: Addressed): boolean => act.to === PERSON && !this.#ear.isOpen(t);
    const isStale = (act: Addressed): boolean =>
      act.kind === 'request' ? mustWait(act) : act.kind === 'feedback' && this.#isTalkingTo(act.to, t);
    const offers = this.#offers.filter((act) => isAllowed(act) && !isStale(act));
    const act = offers.find((offer) => !mustWait(offer));
    this.#offers = offers.filter((offer) => offer !== act);
    if (act?.to === PERSON) this.#ear.use(t);
    return act;
  }

  #isTalkingTo(other: Seat, t: number): boolean {
    return this.#talk.openBetween(this.#seat, other, t + 1) !== undefined;
  }
}
