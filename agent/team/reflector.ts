import type { Seat } from '../../env/actions.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { type Given, lastTurnOf, PERSON } from '../../env/team/talk.ts';
import type { Line } from '../process/consulting.ts';
import { firstMemory, revisedMemory } from './long-term-memory.ts';
import type { Post } from './post.ts';
import type { LongTermMemory } from './team-results.ts';

type Remark = Given<'feedback'> | Given<'rating'>;

/** A conversation with no new turn for this long is thought over without waiting for its end. */
const LULL_TICKS = 40;
/** The oldest go first under a flood. */
const MAX_UNCONSIDERED = 20;

/** Keeps a member's long-term memory, and has the mind revise it after feedback or a rating. */
export class Reflector {
  readonly #post: Post;
  readonly #line: Line<'teamReflection', Remark>;
  #memory: LongTermMemory;
  #isPersonsLesson = false;
  #unconsidered: Remark[] = [];
  /** Those of a failed call, which the next reflection takes up again. */
  #leftOver: readonly Remark[] = [];

  constructor(post: Post, tom: boolean) {
    this.#post = post;
    this.#memory = firstMemory(post.team, post.seat, tom);
    this.#line = post.consulting.open('teamReflection', (received: readonly Remark[]) => ({
      member: post.briefing(),
      received,
    }));
  }

  get memory(): LongTermMemory {
    return this.#memory;
  }

  /** Whether the role that it prefers comes of something that the person said. */
  get isPersonsLesson(): boolean {
    return this.#isPersonsLesson;
  }

  get isReflecting(): boolean {
    return this.#line.caller.isAsking;
  }

  /** Another agent's replies to this member's own feedback are no feedback to it. */
  hear(remark: Remark): void {
    const { talk, seat } = this.#post;
    const isOwn = remark.kind === 'feedback' && talk.between(seat, remark.seat)?.turns[0].seat === seat;
    if (!isOwn || remark.seat === PERSON) this.#unconsidered = [...this.#unconsidered, remark].slice(-MAX_UNCONSIDERED);
  }

  /** Returns whether the memory was revised on this tick. */
  collect(t: number): boolean {
    const ended = this.#line.conclusion(t);
    if (!ended) return false;
    this.#leftOver = ended.result ? [] : ended.cues;
    if (!ended.result) return false;
    const { prefers } = this.#memory;
    this.#memory = revisedMemory(this.#memory, ended.result, this.#post.team, this.#post.seat);
    if (this.#memory.prefers !== prefers) this.#isPersonsLesson = false;
    this.#isPersonsLesson ||= ended.cues.some(({ seat }) => seat === PERSON);
    return true;
  }

  /** An agent's feedback is thought over when the conversation ends, and the person's once it has been answered. */
  reflectIfDue({ t }: Kitchen, owesReply: (to: Seat) => boolean): void {
    if (this.#unconsidered.length === 0 || this.isReflecting) return;
    const { talk, seat } = this.#post;
    const isRipe = ({ kind, seat: from }: Remark): boolean => {
      const open = kind === 'feedback' && talk.openBetween(seat, from, t + 1);
      return !open || (!owesReply(from) && (from === PERSON || t - lastTurnOf(open).t >= LULL_TICKS));
    };
    const ripe = this.#unconsidered.filter(isRipe);
    if (ripe.length === 0) return;
    for (const remark of [...this.#leftOver, ...ripe]) this.#line.caller.ask(remark);
    this.#unconsidered = this.#unconsidered.filter((remark) => !ripe.includes(remark));
  }
}
