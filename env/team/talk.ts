import type { Seat } from '../actions.ts';
import type { ActRefusal, GivenAct, RequestStatus, TeamAct } from './acts.ts';
import { type Formation, hasRole, type SharedModel } from './formation.ts';
import { relationOf } from './structure.ts';

/** A conversation between two agents ends after this many turns. One with the person is theirs to prolong. */
export const MAX_AGENT_TURNS = 4;
/** Ticks after a conversation's last turn before the same two agents may open another. */
export const REST_TICKS = 50;
/** A conversation that nobody adds to for this long is over. */
const LAPSE_TICKS = 120;

export const PERSON: Seat = 1;

export type Given<Kind extends TeamAct['kind']> = Extract<GivenAct, { kind: Kind }>;

export interface Conversation {
  /** The first is the opener's. */
  readonly turns: readonly [Given<'feedback'>, ...Given<'feedback'>[]];
}

export interface RequestRecord {
  readonly request: Given<'request'>;
  readonly answers: readonly Given<'answer'>[];
}

export function statusOf({ answers }: RequestRecord): RequestStatus | 'pending' {
  return answers.at(-1)?.status ?? 'pending';
}

export function lastTurnOf({ turns }: Conversation): Given<'feedback'> {
  return turns.at(-1) ?? turns[0];
}

export function isOpen(conversation: Conversation, t: number): boolean {
  const last = lastTurnOf(conversation);
  const isSpent = last.seat !== PERSON && last.to !== PERSON && conversation.turns.length >= MAX_AGENT_TURNS;
  return !conversation.turns.some(({ closes }) => closes) && !isSpent && t - last.t <= LAPSE_TICKS;
}

/** A turn that crosses the other's closing one, on the same tick, could not have known of it, and still belongs. */
function takesTurn(conversation: Conversation, t: number): boolean {
  return isOpen(conversation, t) || lastTurnOf(conversation).t === t;
}

function isMonologue({ turns }: Conversation, seat: Seat): boolean {
  return turns.length >= MAX_AGENT_TURNS && turns.slice(-MAX_AGENT_TURNS).every((turn) => turn.seat === seat);
}

/**
 * A team's acts, sorted into requests, conversations and ratings. The loop keeps one of all acts, by which it judges
 * the next. A member that keeps one of those that reach it gets the same verdicts on its own.
 */
export class Talk {
  readonly requests: RequestRecord[] = [];
  readonly conversations: Conversation[] = [];
  readonly ratings: Given<'rating'>[] = [];
  readonly broadcasts: Given<'broadcast'>[] = [];
  readonly #team: Formation;
  #sharedModel: SharedModel;

  constructor(team: Formation, acts: readonly GivenAct[] = []) {
    this.#team = team;
    this.#sharedModel = team.sharedModel;
    for (const act of acts) this.add(act);
  }

  get sharedModel(): SharedModel {
    return this.#sharedModel;
  }

  /** The latest between two seats, open or not. */
  between(one: Seat, other: Seat): Conversation | undefined {
    return this.conversations.findLast(
      ({ turns: [{ seat, to }] }) => (seat === one && to === other) || (seat === other && to === one),
    );
  }

  openBetween(one: Seat, other: Seat, t: number): Conversation | undefined {
    const last = this.between(one, other);
    return last && isOpen(last, t) ? last : undefined;
  }

  /** Why `seat` may not do this on tick `t`, or null if it may. Answering needs no role. */
  refusalOf(act: TeamAct, seat: Seat, t: number): ActRefusal | null {
    if (!('to' in act)) return seat === PERSON ? null : 'noRole';
    if (!relationOf(this.#team, seat, act.to)) return 'noLink';
    switch (act.kind) {
      case 'request':
        return hasRole(this.#team, seat, 'request') ? null : 'noRole';
      case 'rating':
        return hasRole(this.#team, seat, 'evaluate') ? null : 'noRole';
      case 'answer': {
        const asked = this.#requestFor(act, seat);
        return asked && ['pending', 'accepted'].includes(statusOf(asked)) ? null : 'notAsked';
      }
      case 'feedback':
        return this.#feedbackRefusal(seat, act.to, t);
    }
  }

  add(act: GivenAct): void {
    if (act.kind === 'request') this.requests.push({ request: act, answers: [] });
    else if (act.kind === 'rating') this.ratings.push(act);
    else if (act.kind === 'broadcast') this.broadcasts.push(act);
    else if (act.kind === 'sharedModel') this.#sharedModel = { task: act.task, team: act.team };
    else if (act.kind === 'answer') {
      const asked = this.#requestFor(act, act.seat);
      if (asked) this.requests[this.requests.lastIndexOf(asked)] = { ...asked, answers: [...asked.answers, act] };
    } else {
      const last = this.between(act.seat, act.to);
      if (!last || !takesTurn(last, act.t)) this.conversations.push({ turns: [act] });
      else this.conversations[this.conversations.lastIndexOf(last)] = { turns: [...last.turns, act] };
    }
  }

  #requestFor(answer: Extract<TeamAct, { kind: 'answer' }>, seat: Seat): RequestRecord | undefined {
    return this.requests.findLast(
      ({ request }) => request.t === answer.request && request.seat === answer.to && request.to === seat,
    );
  }

  #feedbackRefusal(seat: Seat, to: Seat, t: number): ActRefusal | null {
    const last = this.between(seat, to);
    if (last && takesTurn(last, t)) return seat !== PERSON && isMonologue(last, seat) ? 'tooLong' : null;
    if (!hasRole(this.#team, seat, 'feedback')) return 'noRole';
    const isTooSoon = last && seat !== PERSON && to !== PERSON && t - lastTurnOf(last).t < REST_TICKS;
    return isTooSoon ? 'tooLong' : null;
  }
}
