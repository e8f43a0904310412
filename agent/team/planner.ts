import type { Seat } from '../../env/actions.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { REQUESTABLE } from '../../env/team/acts.ts';
import { hasRole, type KitchenRole } from '../../env/team/formation.ts';
import { mayDo } from '../../env/team/role-rules.ts';
import { linkedTo } from '../../env/team/structure.ts';
import { PERSON, statusOf } from '../../env/team/talk.ts';
import type { Line } from '../process/consulting.ts';
import { askingLine, DOING, shortLine } from './member-lines.ts';
import { needsFrom } from './needs.ts';
import { WIND_DOWN_TICKS } from './pacing.ts';
import type { Post } from './post.ts';
import { REQUEST_TICKS } from './request-queue.ts';
import type { PlanCause, TeamPlanQuestion } from './team-questions.ts';
import type { TeamPlan } from './team-results.ts';

/** A member plans again after this long, or after the shorter time if it waits for work that it could ask for. */
const PLAN_TICKS = { routine: 150, waiting: 60 } as const;
/** Standing idle for less is no wait worth a request. */
const PATIENCE_TICKS = 6;
/** The least time between one member's requests. */
const ASKING_TICKS = 48;

/** How long, and at what length in characters, the panel shows what a member made of the person's words. */
const ECHO = { ticks: 20, characters: 80 } as const;

const NO_PLAN: TeamPlan = { text: '', focus: null, avoid: null, talk: 'usual', ask: null };

const isPersons = (cause: PlanCause): boolean => cause === 'broadcast' || cause === 'sharedModel';

/** Asks the mind what to put first and what to request. A failed call leaves the last plan standing. */
export class Planner {
  readonly #post: Post;
  readonly #line: Line<'teamPlan', PlanCause>;
  #plan = NO_PLAN;
  #plannedTick = 0;
  #causes: PlanCause[] = [];
  #wished: KitchenRole | null = null;
  #t = 0;
  #echo = { text: '', until: 0 };

  constructor(post: Post) {
    this.#post = post;
    this.#line = post.consulting.open('teamPlan', (causes: readonly PlanCause[]) => ({
      member: post.briefing(),
      causes: [...new Set(causes)],
      lacking: post.hands.lacking,
      mayAsk: this.#mayAsk(),
    }));
    this.replan('start');
  }

  get plan(): TeamPlan {
    return this.#plan;
  }

  get isPlanning(): boolean {
    return this.#causes.length > 0;
  }

  get isHeedingPerson(): boolean {
    return this.#causes.some(isPersons);
  }

  /** A broadcast gets no reply, so the plan that it led to is shown for a moment. Empty at other times. */
  get echo(): string {
    return this.#t < this.#echo.until ? this.#echo.text : '';
  }

  replan(cause: PlanCause): void {
    if (!this.#causes.includes(cause)) this.#causes.push(cause);
    this.#line.caller.ask(cause);
  }

  /** Whether a role was its focus on the word of the person: in the formation, a broadcast or an edit. */
  isPersonsWish(role: KitchenRole): boolean {
    return role === this.#wished;
  }

  /** A lesson that is newer than the plan overrules it. */
  yieldTo(preferred: KitchenRole): void {
    const { avoid } = this.#plan;
    this.#plan = { ...this.#plan, focus: null, avoid: avoid === preferred ? null : avoid };
  }

  collect(t: number): void {
    this.#t = t;
    const ended = this.#line.conclusion(t);
    if (!ended) return;
    if (ended.cues.some(isPersons)) {
      const text = ended.result?.text ?? DOING.noPlan[this.#post.language];
      this.#echo = { text: shortLine(text, ECHO.characters), until: t + ECHO.ticks };
    }
    if (!this.#line.caller.isAsking) this.#causes = [];
    this.#plannedTick = t;
    this.#plan = ended.result ?? this.#plan;
    if (ended.cues.some((cause) => cause === 'start' || isPersons(cause))) this.#wished = this.#plan.focus;
    const ask = ended.result?.ask;
    if (ask && this.#mayAsk().some(({ to, work }) => to === ask.to && work.includes(ask.work)))
      this.#post.outbox.offer({
        kind: 'request',
        ...ask,
        text: ask.text.trim() || askingLine(ask.work)[this.#post.language],
      });
  }

  /** `isEarFree`: a turn at the person's ear begins, and the member has no review for it. */
  planIfDue({ t, rules }: Kitchen, idleTicks: number, isEarFree: boolean): void {
    if (this.isPlanning || rules.gameTicks - t < WIND_DOWN_TICKS) return;
    const age = t - this.#plannedTick;
    const isWaiting = idleTicks >= PATIENCE_TICKS && age >= PLAN_TICKS.waiting;
    if ((isEarFree && this.#wouldAsk(PERSON)) || (isWaiting && this.#wouldAsk())) this.replan('waiting');
    else if (age >= PLAN_TICKS.routine) this.replan('routine');
  }

  #wouldAsk(whom?: Seat): boolean {
    const { lacking } = this.#post.hands;
    const canHelp = ({ to, work }: TeamPlanQuestion['mayAsk'][number]): boolean =>
      to === (whom ?? to) && lacking.some((role) => work.includes(role));
    return lacking.length > 0 && this.#mayAsk().some(canHelp);
  }

  /** Linked members, for work within their roles, unless they or that work have a request of this member's open. */
  #mayAsk(): TeamPlanQuestion['mayAsk'] {
    const { team, seat, talk, ear, outbox } = this.#post;
    const t = this.#t;
    if (!hasRole(team, seat, 'request')) return [];
    const recent = talk.requests.filter(({ request }) => request.seat === seat && t - request.t < REQUEST_TICKS);
    if (recent.some(({ request }) => t - request.t < ASKING_TICKS)) return [];
    const open = recent
      .filter((asked) => ['pending', 'accepted'].includes(statusOf(asked)))
      .map(({ request }) => request);
    const unasked = REQUESTABLE.filter((work) => !open.some((request) => request.work === work));
    return linkedTo(team, seat)
      .filter((to) => (to !== PERSON || ear.isOpen(t)) && !outbox.holdsOfferTo(to))
      .filter((to) => !open.some((request) => request.to === to))
      .map((to) => ({
        to,
        work: unasked.filter(
          (work) => mayDo(team.members[to - 1]?.roles ?? [], work) && needsFrom(team, seat, to, work),
        ),
      }));
  }
}
