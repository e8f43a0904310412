import type { Seat } from '../../env/actions.ts';
import { deedOf } from '../../env/events.ts';
import type { SeatView } from '../../env/player.ts';
import type { Formation } from '../../env/team/formation.ts';
import { linkedTo, relationOf } from '../../env/team/structure.ts';
import { isOpen, statusOf, type Talk } from '../../env/team/talk.ts';
import { workOf } from './deeds.ts';
import { Evidence } from './evidence.ts';
import {
  type Colleague,
  type MemberBriefing,
  type PastAction,
  type QueuedRequest,
  REMEMBERED_ACTIONS,
} from './team-questions.ts';

const REMEMBERED_BROADCASTS = 5;

/** What a member has seen, heard and done, in the form in which its mind is told it. */
export class Experience {
  readonly #team: Formation;
  readonly #seat: Seat;
  readonly #talk: Talk;
  readonly #evidence: Evidence;
  #actions: readonly PastAction[] = [];
  #t = 0;

  constructor(team: Formation, seat: Seat, talk: Talk) {
    this.#team = team;
    this.#seat = seat;
    this.#talk = talk;
    this.#evidence = new Evidence([seat, ...linkedTo(team, seat)]);
  }

  observe(view: SeatView): void {
    const { t } = view.kitchen;
    this.#t = t;
    this.#evidence.observe(view);
    const deed = deedOf(view.events, this.#seat);
    const did = deed && workOf(deed);
    if (did) this.#remember({ t, did });
    for (const act of view.acts ?? []) {
      this.#talk.add(act);
      if (act.seat === this.#seat && 'to' in act) this.#remember({ t, said: act.kind, to: act.to });
    }
  }

  briefing(requests: readonly QueuedRequest[]): Omit<MemberBriefing, 'longTerm' | 'focus'> {
    const { sharedModel, broadcasts, conversations } = this.#talk;
    return {
      sharedModel,
      broadcasts: broadcasts.slice(-REMEMBERED_BROADCASTS),
      shortTerm: {
        actions: this.#actions,
        requests,
        conversations: conversations.filter((conversation) => isOpen(conversation, this.#t + 1)),
      },
      own: this.#evidence.recordOf(this.#seat),
      colleagues: linkedTo(this.#team, this.#seat).map((other) => this.#colleague(other)),
    };
  }

  #colleague(other: Seat): Colleague {
    const statuses = this.#talk.requests.filter(({ request }) => request.to === other).map(statusOf);
    const count = (...wanted: string[]): number => statuses.filter((status) => wanted.includes(status)).length;
    return {
      ...this.#evidence.recordOf(other),
      relation: relationOf(this.#team, this.#seat, other) ?? 'peer',
      requests: { made: statuses.length, done: count('done'), unmet: count('declined', 'dropped') },
    };
  }

  #remember(action: PastAction): void {
    this.#actions = [...this.#actions, action].slice(-REMEMBERED_ACTIONS);
  }
}
