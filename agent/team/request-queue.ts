import type { Kitchen } from '../../env/kitchen.ts';
import type { Requestable, RequestStatus } from '../../env/team/acts.ts';
import { mayDo } from '../../env/team/role-rules.ts';
import { type Relation, relationOf } from '../../env/team/structure.ts';
import type { Given } from '../../env/team/talk.ts';
import type { Words } from '../process/lines.ts';
import { ANSWERS, EXCUSES } from './member-lines.ts';
import type { Post } from './post.ts';
import type { QueuedRequest } from './team-questions.ts';

export const MAX_QUEUED_REQUESTS = 8;
/** A request that is not done this long after it was made is dropped. */
export const REQUEST_TICKS = 120;

const PRECEDENCE: readonly (Relation | null)[] = ['superior', 'peer', 'subordinate'];

type Request = Given<'request'>;

/** The requests made to one member. Each is answered, and each that is accepted ends as done or dropped. */
export class RequestQueue {
  readonly #post: Post;
  #queue: readonly QueuedRequest[] = [];
  #inHand: QueuedRequest | undefined;

  constructor(post: Post) {
    this.#post = post;
  }

  /** A superior's first, then a peer's, then a subordinate's, and the oldest first within each. */
  get queue(): readonly QueuedRequest[] {
    return this.#queue;
  }

  /** The one that the hands are steered to. */
  get inHand(): QueuedRequest | undefined {
    return this.#inHand;
  }

  /** Returns whether the request waits for the mind to read its words. */
  receive(request: Request, kitchen: Kitchen): boolean {
    if (this.#queue.length >= MAX_QUEUED_REQUESTS) this.#makeRoomFor(request);
    if (this.#queue.length >= MAX_QUEUED_REQUESTS) this.#answer(request, 'declined', EXCUSES.busy);
    else if (request.work) this.#consider(request, request.work, kitchen);
    else this.#add({ request, work: null });
    return this.#isUnread(request);
  }

  /** What the mind made of a request in words: the work, or why there is none. */
  read(request: Request, reading: { readonly work: Requestable } | Words | string, kitchen: Kitchen): void {
    if (!this.#isUnread(request)) return;
    this.#remove(request);
    if (typeof reading === 'object' && 'work' in reading) this.#consider(request, reading.work, kitchen);
    else this.#answer(request, 'declined', reading);
  }

  beforeHands({ t, rules }: Kitchen): void {
    for (const entry of this.#queue)
      if (t - entry.request.t >= REQUEST_TICKS)
        this.#giveUp(entry, entry.work ? ANSWERS.late(entry.work) : EXCUSES.unread);
    // One answer goes out each tick, so the last of them must be begun in time.
    if (rules.gameTicks - t <= this.#queue.length + this.#post.outbox.replyCount + 1)
      for (const entry of this.#queue) this.#giveUp(entry, EXCUSES.timeUp);
    const first = this.#queue.find(({ work }) => work);
    if (first !== this.#inHand) this.#post.hands.request(first?.work ?? null);
    this.#inHand = first;
  }

  afterHands(): void {
    const { request, work } = this.#inHand ?? {};
    const { progress } = this.#post.hands;
    if (!request || !work || (progress !== 'done' && progress !== 'impossible')) return;
    this.#remove(request);
    this.#answer(request, progress === 'done' ? 'done' : 'dropped', ANSWERS[progress](work));
  }

  #consider(request: Request, work: Requestable, { surfaces }: Kitchen): void {
    const { team, seat } = this.#post;
    const hasFire = surfaces.some((surface) => surface?.kind === 'pan' && surface.fire > 0);
    if (!mayDo(team.members[seat - 1]?.roles ?? [], work))
      this.#answer(request, 'declined', ANSWERS.outsideRoles(work));
    else if (work === 'fire' && !hasFire) this.#answer(request, 'declined', EXCUSES.noFire);
    else {
      this.#add({ request, work });
      const isFirst = this.#queue.find((entry) => entry.work)?.request === request;
      this.#answer(request, 'accepted', ANSWERS[isFirst ? 'accepted' : 'queued'](work));
    }
  }

  #makeRoomFor(request: Request): void {
    const last = this.#queue.at(-1);
    if (last && this.#rankOf(last.request) > this.#rankOf(request)) this.#giveUp(last, EXCUSES.busy);
  }

  #rankOf(request: Request): number {
    return PRECEDENCE.indexOf(relationOf(this.#post.team, this.#post.seat, request.seat));
  }

  #isUnread(request: Request): boolean {
    return this.#queue.some((entry) => entry.request === request && !entry.work);
  }

  #add(entry: QueuedRequest): void {
    this.#queue = [...this.#queue, entry].sort(
      ({ request: one }, { request: other }) => this.#rankOf(one) - this.#rankOf(other) || one.t - other.t,
    );
  }

  #remove(request: Request): void {
    this.#queue = this.#queue.filter((entry) => entry.request !== request);
  }

  #giveUp({ request, work }: QueuedRequest, reason: Words): void {
    this.#remove(request);
    this.#answer(request, work ? 'dropped' : 'declined', reason);
  }

  #answer(request: Request, status: RequestStatus, words: Words | string): void {
    const text = typeof words === 'string' ? words : words[this.#post.language];
    this.#post.outbox.reply({ kind: 'answer', to: request.seat, request: request.t, status, text });
  }
}
