import type { Seat } from '../actions.ts';
import type { KitchenRole, SharedModel } from './formation.ts';

/** What one member can ask of another. */
export const REQUESTABLE = ['beef', 'lettuce', 'bread', 'plate', 'assemble', 'serve', 'clear', 'fire'] as const;
export type Requestable = (typeof REQUESTABLE)[number];

export const REQUEST_STATUSES = ['accepted', 'declined', 'done', 'dropped'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export const TOP_RATING = 7;
export const MAX_ACT_CHARACTERS = 200;

/** What a member says to the team. A seat has at most one act a tick, so a seat and a tick name it. */
export type TeamAct =
  /** With null `work`, the text alone says what is wanted. */
  | { readonly kind: 'request'; readonly to: Seat; readonly work: Requestable | null; readonly text: string }
  /** `request` is the tick of the request that `to` made. */
  | {
      readonly kind: 'answer';
      readonly to: Seat;
      readonly request: number;
      readonly status: RequestStatus;
      readonly text: string;
    }
  /** One turn of a conversation between two. */
  | { readonly kind: 'feedback'; readonly to: Seat; readonly text: string; readonly closes: boolean }
  /** From 1 to `TOP_RATING`. */
  | { readonly kind: 'rating'; readonly to: Seat; readonly rating: number; readonly text: string }
  /** These two are for seat 1 alone, and reach everyone, linked or not. */
  | { readonly kind: 'broadcast'; readonly text: string }
  | ({ readonly kind: 'sharedModel' } & SharedModel);

export type GivenAct = TeamAct & { readonly t: number; readonly seat: Seat };

/** `notAsked`: an answer to no open request. `tooLong`: two agents have had their share of talk for now. */
export const ACT_REFUSALS = ['noLink', 'noRole', 'notAsked', 'tooLong'] as const;
export type ActRefusal = (typeof ACT_REFUSALS)[number];

/** What the loop did not let a seat do on one tick. */
export type Refused = { readonly seat: Seat } & (
  | { readonly act: TeamAct; readonly reason: ActRefusal }
  | { readonly missingRole: KitchenRole }
);

/** An act between two is heard by those two only. */
export function reaches(act: GivenAct, seat: Seat): boolean {
  return !('to' in act) || act.to === seat || act.seat === seat;
}
