import type { Seat } from '../../env/actions.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { hasRole } from '../../env/team/formation.ts';
import { linkedTo, relationOf } from '../../env/team/structure.ts';
import { PERSON } from '../../env/team/talk.ts';
import type { Line } from '../process/consulting.ts';
import { WIND_DOWN_TICKS } from './pacing.ts';
import type { Post } from './post.ts';
import type { Replies } from './replies.ts';
import type { Talkativeness } from './team-results.ts';

/** Ticks between a member's reviews of other agents, and between its reviews of the person. */
const REVIEW_TICKS: Readonly<Record<Talkativeness, number>> = { less: 400, usual: 190, more: 130 };
/** Before this there is too little work to judge. */
const FIRST_REVIEW_TICK = 96;
/** Between seats, so that their calls do not all come at once. */
const STAGGER_TICKS = 14;

type Manner = 'feedback' | 'evaluate';

/** Decides when a member gives feedback or a rating, and to whom. One with both roles gives them by turns. */
export class Reviews {
  readonly #post: Post;
  readonly #replies: Replies;
  readonly #line: Line<'teamRating', Seat>;
  readonly #manners: readonly Manner[];
  /** The next to be reviewed first. */
  #agents: readonly Seat[];
  readonly #ofAgents = { count: 0, lastTick: -Infinity };
  readonly #ofPerson = { count: 0, lastTick: -Infinity };

  constructor(post: Post, replies: Replies) {
    const { team, seat } = post;
    this.#post = post;
    this.#replies = replies;
    this.#line = post.consulting.open('teamRating', (cues: readonly Seat[]) => ({
      member: post.briefing(),
      to: cues[0] as Seat,
    }));
    this.#manners = (['feedback', 'evaluate'] as const).filter((role) => hasRole(team, seat, role));
    // Subordinates first. Each member starts with the seat after its own, so that they do not all pick the same.
    const place = (other: Seat): number =>
      other + (other < seat ? 10 : 0) + (relationOf(team, seat, other) === 'subordinate' ? 0 : 100);
    this.#agents = linkedTo(team, seat)
      .filter((other) => other !== PERSON)
      .sort((one, other) => place(one) - place(other));
    // So that the person hears both kinds early, from different members.
    this.#ofPerson.count = seat;
  }

  get isWriting(): boolean {
    return this.#line.caller.isAsking;
  }

  collect(t: number): void {
    const { cues: [to] = [], result } = this.#line.conclusion(t) ?? {};
    if (to && result) this.#post.outbox.offer({ kind: 'rating', to, rating: result.rating, text: result.text });
  }

  /** Returns the member whose review it has begun on this tick, if any. */
  begin({ t, rules }: Kitchen, talkativeness: Talkativeness): Seat | undefined {
    const { seat, ear } = this.#post;
    if (this.#manners.length === 0 || t < FIRST_REVIEW_TICK || rules.gameTicks - t < 1.5 * WIND_DOWN_TICKS)
      return undefined;
    const isDue = ({ lastTick }: { lastTick: number }): boolean => t - lastTick >= REVIEW_TICKS[talkativeness];
    if (ear.opensAt(t) && isDue(this.#ofPerson) && this.#review(PERSON, this.#ofPerson, t)) return PERSON;
    const [next, ...later] = this.#agents;
    if (!next || t < FIRST_REVIEW_TICK + STAGGER_TICKS * seat || !isDue(this.#ofAgents)) return undefined;
    this.#agents = [...later, next];
    return this.#review(next, this.#ofAgents, t) ? next : undefined;
  }

  #review(to: Seat, series: { count: number; lastTick: number }, t: number): boolean {
    const { talk, seat, outbox } = this.#post;
    if (this.isWriting || this.#replies.owes(to) || outbox.holdsOfferTo(to) || talk.openBetween(seat, to, t + 1))
      return false;
    if (this.#manners[series.count % this.#manners.length] === 'evaluate') this.#line.caller.ask(to);
    else if (talk.refusalOf({ kind: 'feedback', to, text: '', closes: false }, seat, t + 1)) return false;
    else this.#replies.add(to, 'opening', t);
    series.count++;
    series.lastTick = t;
    return true;
  }
}
