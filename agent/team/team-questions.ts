// What a member's mind is asked. Names, roles, links and personas are in `Capabilities.team`.
import type { Seat } from '../../env/actions.ts';
import type { Requestable } from '../../env/team/acts.ts';
import type { KitchenRole, SharedModel } from '../../env/team/formation.ts';
import type { Relation } from '../../env/team/structure.ts';
import type { Conversation, Given } from '../../env/team/talk.ts';
import type { LongTermMemory } from './team-results.ts';

export const REMEMBERED_ACTIONS = 5;

/** A piece of work that the member finished, or something that it said. */
export type PastAction = { readonly t: number } & (
  | { readonly did: Requestable }
  | { readonly said: 'request' | 'answer' | 'feedback' | 'rating'; readonly to: Seat }
);

export interface QueuedRequest {
  readonly request: Given<'request'>;
  /** Null until the mind has read the request's words. */
  readonly work: Requestable | null;
}

export interface ShortTermMemory {
  /** Oldest first. */
  readonly actions: readonly PastAction[];
  /** In the order in which they will be done. */
  readonly requests: readonly QueuedRequest[];
  readonly conversations: readonly Conversation[];
}

/** What a chef has been seen to do in this game so far. */
export interface WorkRecord {
  readonly seat: Seat;
  /** Beef put on, lettuce chopped, bread and plates fetched, burgers put together and served, clearings, fires out. */
  readonly done: Readonly<Record<Requestable, number>>;
  readonly wrongServes: number;
  /** Beef that they put on, and that caught fire. */
  readonly firesCaused: number;
  /** Ticks on which they neither moved, turned nor touched anything. */
  readonly idleTicks: number;
}

export interface Colleague extends WorkRecord {
  /** What they are to this member. */
  readonly relation: Relation;
  /** This member's requests to them. `unmet` were declined or dropped. */
  readonly requests: { readonly made: number; readonly done: number; readonly unmet: number };
}

/** What every one of the team's modules is told. */
export interface MemberBriefing {
  /** With the person's latest edit. */
  readonly sharedModel: SharedModel;
  /** The person's last few, oldest first. */
  readonly broadcasts: readonly Given<'broadcast'>[];
  readonly shortTerm: ShortTermMemory;
  readonly longTerm: LongTermMemory;
  /** From the last plan. */
  readonly focus: KitchenRole | null;
  readonly own: WorkRecord;
  /** The linked members. */
  readonly colleagues: readonly Colleague[];
}

export type PlanCause = 'start' | 'routine' | 'waiting' | 'broadcast' | 'sharedModel' | 'reflection';

export interface TeamPlanQuestion {
  readonly member: MemberBriefing;
  readonly causes: readonly PlanCause[];
  /** What the orders wait for and this member may not do, most pressing first. */
  readonly lacking: readonly KitchenRole[];
  /** Whom it may ask for what just now. Any other request is left unsaid. */
  readonly mayAsk: readonly { readonly to: Seat; readonly work: readonly Requestable[] }[];
}

export type Topic =
  /** A request in words alone. */
  | { readonly kind: 'request'; readonly request: Given<'request'> }
  /** This member's turn in a conversation. With no turns, it opens one with feedback on the other's work. */
  | { readonly kind: 'feedback'; readonly turns: readonly Given<'feedback'>[] };

export interface TeamReplyQuestion {
  readonly member: MemberBriefing;
  readonly to: Seat;
  readonly topic: Topic;
}

export interface TeamRatingQuestion {
  readonly member: MemberBriefing;
  readonly to: Seat;
}

export interface TeamReflectionQuestion {
  readonly member: MemberBriefing;
  /** What others have said to this member since it last reflected, oldest first. Never empty. */
  readonly received: readonly (Given<'feedback'> | Given<'rating'>)[];
}

export interface TeamQuestions {
  readonly teamPlan: TeamPlanQuestion;
  readonly teamReply: TeamReplyQuestion;
  readonly teamRating: TeamRatingQuestion;
  readonly teamReflection: TeamReflectionQuestion;
}
