import type { Kitchen } from '../../env/kitchen.ts';
import type { Move, SeatView } from '../../env/player.ts';
import type { GivenAct } from '../../env/team/acts.ts';
import { type Formation, hasRole } from '../../env/team/formation.ts';
import { PERSON, Talk } from '../../env/team/talk.ts';
import type { CrewHands } from '../crew/crew-hands.ts';
import { intentOf } from '../macros.ts';
import type { Capabilities } from '../mind/mind.ts';
import type { Consulting } from '../process/consulting.ts';
import type { Words } from '../process/lines.ts';
import { Experience } from './experience.ts';
import { DOING, waitingLine, workLine } from './member-lines.ts';
import { Outbox } from './outbox.ts';
import { PersonsEar } from './pacing.ts';
import { Planner } from './planner.ts';
import type { Post } from './post.ts';
import { Reflector } from './reflector.ts';
import { Replies } from './replies.ts';
import { RequestQueue } from './request-queue.ts';
import { Reviews } from './reviews.ts';
import { ShownState } from './shown-state.ts';
import type { MemberNote, MemberPhase } from './team-notes.ts';

/** A shorter gap between two pieces of work does not show as a wait. */
const GAP_TICKS = 3;

/** One member's round of planning, acting, reflecting and waiting. It steers the hands, and never holds them up. */
export class Cycle {
  readonly #post: Post;
  readonly #note: (note: MemberNote) => void;
  readonly #experience: Experience;
  readonly #requests: RequestQueue;
  readonly #replies: Replies;
  readonly #reviews: Reviews;
  readonly #planner: Planner;
  readonly #reflector: Reflector;
  readonly #shown = new ShownState();
  #idleTicks = 0;

  constructor(
    hands: CrewHands,
    { team, seat, tom, language }: Capabilities & { readonly team: Formation },
    consulting: Consulting,
    note: (note: MemberNote) => void,
  ) {
    const [talk, ear] = [new Talk(team), new PersonsEar(team, seat)];
    const briefing = () => ({
      ...this.#experience.briefing(this.#requests.queue),
      longTerm: this.#reflector.memory,
      focus: this.#planner.plan.focus,
    });
    const post = { team, seat, language, hands, talk, ear, outbox: new Outbox(seat, talk, ear), consulting, briefing };
    this.#post = post;
    this.#note = note;
    this.#experience = new Experience(team, seat, talk);
    this.#requests = new RequestQueue(post);
    this.#replies = new Replies(post, this.#requests);
    this.#reviews = new Reviews(post, this.#replies);
    this.#reflector = new Reflector(post, tom);
    this.#planner = new Planner(post);
    this.#noteMemory();
  }

  beforeHands(view: SeatView): void {
    const { kitchen, acts = [] } = view;
    const [planned, learned] = [this.#planner.plan, this.#reflector.memory];
    this.#experience.observe(view);
    for (const act of acts) if (act.seat !== view.seat) this.#hear(act, kitchen);
    this.#replies.collect(kitchen);
    this.#reviews.collect(kitchen.t);
    this.#planner.collect(kitchen.t);
    if (this.#reflector.collect(kitchen.t)) {
      const { prefers } = this.#reflector.memory;
      if (prefers && prefers !== learned.prefers) this.#planner.yieldTo(prefers);
      this.#planner.replan('reflection');
      this.#noteMemory();
    }
    if (planned !== this.#planner.plan || learned !== this.#reflector.memory) this.#lean();
    this.#requests.beforeHands(kitchen);
  }

  /** Returns what the member says on this tick. */
  afterHands({ kitchen }: SeatView): Move['address'] {
    const { hands, ear, outbox } = this.#post;
    const { t } = kitchen;
    this.#idleTicks = hands.macro ? 0 : this.#idleTicks + 1;
    this.#requests.afterHands();
    const reviewed = this.#reviews.begin(kitchen, this.#planner.plan.talk);
    this.#replies.askNext(t);
    this.#reflector.reflectIfDue(kitchen, (to) => this.#replies.owes(to));
    this.#planner.planIfDue(kitchen, this.#idleTicks, ear.opensAt(t) && reviewed !== PERSON);
    this.#noteState(t);
    return outbox.take(kitchen);
  }

  #hear(act: GivenAct, kitchen: Kitchen): void {
    if (act.kind === 'broadcast' || act.kind === 'sharedModel') this.#planner.replan(act.kind);
    if (act.kind === 'request' && this.#requests.receive(act, kitchen)) this.#replies.add(act.seat, act, kitchen.t);
    if (act.kind === 'rating' || act.kind === 'feedback') this.#reflector.hear(act);
    if (act.kind !== 'feedback') return;
    // Of two turns that crossed, the later in the log is answered. The person's always is.
    const last = this.#post.talk.openBetween(act.seat, act.to, kitchen.t + 1)?.turns.at(-1);
    if (last && (last === act || act.seat === PERSON)) this.#replies.add(act.seat, 'turn', kitchen.t);
  }

  #lean(): void {
    const { team, seat, hands } = this.#post;
    const { focus, avoid } = this.#planner.plan;
    const { prefers } = this.#reflector.memory;
    const first = focus && hasRole(team, seat, focus) ? focus : prefers;
    const last = avoid === first ? null : avoid;
    // A strong leaning upsets the way that a crew shares its work, which agents' advice alone is not worth.
    const isMild =
      !!first && first === prefers && !this.#reflector.isPersonsLesson && !this.#planner.isPersonsWish(first);
    hands.leaning = { likes: first ? [first] : [], dislikes: last ? [last] : [], isMild };
  }

  /** Null between two pieces of work. */
  #phase(): readonly [MemberPhase, Words] | null {
    const { macro, lacking } = this.#post.hands;
    if (this.#reflector.isReflecting) return ['reflect', DOING.reflecting];
    if (this.#planner.isPlanning) return ['plan', this.#planner.isHeedingPerson ? DOING.replanning : DOING.planning];
    if (macro) {
      const { request, work } = this.#requests.inHand ?? {};
      const asker = request && intentOf(macro) === work ? this.#post.team.members[request.seat - 1] : undefined;
      return ['act', workLine(macro, asker?.name)];
    }
    if (this.#replies.isWriting || this.#reviews.isWriting) return ['act', DOING.writing];
    return this.#idleTicks >= GAP_TICKS ? ['wait', waitingLine(lacking[0])] : null;
  }

  #noteState(t: number): void {
    const [phase, words] = this.#phase() ?? [];
    const echo = phase !== 'plan' && phase !== 'reflect' && this.#planner.echo;
    const now = phase && words ? { phase, doing: echo || words[this.#post.language] } : null;
    const state = this.#shown.update(t, now, this.#requests.queue.length);
    if (state) this.#note({ kind: 'member', event: 'state', ...state });
  }

  #noteMemory(): void {
    this.#note({ kind: 'member', event: 'memory', ...this.#reflector.memory });
  }
}
