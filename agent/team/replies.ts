import type { Seat } from '../../env/actions.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { type Given, MAX_AGENT_TURNS, PERSON } from '../../env/team/talk.ts';
import type { Line } from '../process/consulting.ts';
import { EXCUSES } from './member-lines.ts';
import type { Post } from './post.ts';
import type { RequestQueue } from './request-queue.ts';
import type { Topic } from './team-questions.ts';
import type { TeamReply } from './team-results.ts';

/** Whoever waits for a reply gets one without the mind after this long, which is before a conversation lapses. */
export const REPLY_TICKS = 80;

interface Matter {
  readonly to: Seat;
  readonly since: number;
  /** A request in words, the member's turn in a conversation, or the opening of one. */
  readonly about: Given<'request'> | 'turn' | 'opening';
}

/** Puts what needs words to the mind, one matter at a time and the person's first. */
export class Replies {
  readonly #post: Post;
  readonly #requests: RequestQueue;
  readonly #line: Line<'teamReply', Matter>;
  #waiting: Matter[] = [];
  #asked: Matter | undefined;

  constructor(post: Post, requests: RequestQueue) {
    this.#post = post;
    this.#requests = requests;
    this.#line = post.consulting.open('teamReply', (cues: readonly Matter[]) => {
      const [{ to, about }] = cues as readonly [Matter];
      return { member: post.briefing(), to, topic: this.#topicOf(to, about) };
    });
  }

  get isWriting(): boolean {
    return this.#asked !== undefined;
  }

  /** Whether it still has something to write to that member. */
  owes(to: Seat): boolean {
    return this.#asked?.to === to || this.#waiting.some((matter) => matter.to === to);
  }

  /** Turns that come while an earlier one waits are answered together. */
  add(to: Seat, about: Matter['about'], t: number): void {
    const others = this.#waiting.filter((matter) => matter.to !== to || matter.about !== 'opening');
    const isOwed = others.some((matter) => matter.to === to && matter.about === about);
    this.#waiting = isOwed ? others : [...others, { to, about, since: t }];
  }

  collect(kitchen: Kitchen): void {
    const { t, rules } = kitchen;
    const ended = this.#line.conclusion(t);
    const owed = this.#waiting.length + this.#requests.queue.length + this.#post.outbox.replyCount;
    const isOverdue = ({ since }: Matter): boolean => t - since >= REPLY_TICKS || rules.gameTicks - t <= owed + 2;
    if (this.#asked && (ended || isOverdue(this.#asked))) {
      if (!ended) this.#line.caller.withdraw(t);
      this.#settle(this.#asked, ended?.result ?? null, kitchen);
      this.#asked = undefined;
    }
    if (this.#waiting.length === 0) return;
    for (const matter of this.#waiting.filter(isOverdue)) this.#settle(matter, null, kitchen);
    this.#waiting = this.#waiting.filter((matter) => !isOverdue(matter));
  }

  /** Before this tick's act leaves the outbox. */
  askNext(t: number): void {
    // The mind must see its own last reply before it writes another.
    if (this.#asked || this.#waiting.length === 0 || this.#post.outbox.replyCount > 0) return;
    this.#waiting = this.#waiting.filter((matter) => this.#stands(matter, t));
    const awaited = this.#waiting.filter(({ about }) => about !== 'opening');
    this.#asked = awaited.find(({ to }) => to === PERSON) ?? awaited[0] ?? this.#waiting[0];
    this.#waiting = this.#waiting.filter((matter) => matter !== this.#asked);
    if (this.#asked) this.#line.caller.ask(this.#asked);
  }

  #stands({ to, about }: Matter, t: number): boolean {
    if (typeof about === 'object') return this.#requests.queue.some(({ request }) => request === about);
    return this.#isTalkingTo(to, t) === (about === 'turn');
  }

  #isTalkingTo(to: Seat, t: number): boolean {
    return this.#post.talk.openBetween(this.#post.seat, to, t + 1) !== undefined;
  }

  #topicOf(to: Seat, about: Matter['about']): Topic {
    if (typeof about === 'object') return { kind: 'request', request: about };
    return { kind: 'feedback', turns: about === 'turn' ? this.#turnsWith(to) : [] };
  }

  #turnsWith(to: Seat): readonly Given<'feedback'>[] {
    return this.#post.talk.between(this.#post.seat, to)?.turns ?? [];
  }

  #settle({ to, about }: Matter, reply: TeamReply | null, kitchen: Kitchen): void {
    const { outbox, language, seat } = this.#post;
    if (typeof about === 'object') {
      this.#requests.read(about, reply?.work ? { work: reply.work } : (reply?.text ?? EXCUSES.unread), kitchen);
    } else if (about === 'opening') {
      if (reply) outbox.offer({ kind: 'feedback', to, text: reply.text, closes: false });
    } else {
      // The person may be typing, so only they close. An agent in their seat must, or the talk would never end.
      const isLast = this.#turnsWith(to).length + (seat === PERSON ? 2 : 1) >= MAX_AGENT_TURNS;
      const closes = to !== PERSON && (isLast || (reply?.closes ?? true));
      outbox.reply({ kind: 'feedback', to, text: reply?.text ?? EXCUSES.noReply[language], closes });
    }
  }
}
