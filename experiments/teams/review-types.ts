// What a person is shown after a team's game. It holds what was done and said aloud, and nothing that an agent thought.
import type { BySeat, Seat } from '../../env/actions.ts';
import type { Burger } from '../../env/items.ts';
import type { GivenAct, Requestable } from '../../env/team/acts.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { Credit, KeyEventCounts } from '../metrics/key-events.ts';

export interface MemberReview {
  /** Finished pieces of work, whether or not they ended up in a burger. */
  readonly done: Readonly<Record<Requestable, number>>;
  readonly keyEvents: KeyEventCounts;
  /** Of the whole team's key events, from 0 to 1. Null if no burger was served. */
  readonly share: number | null;
  readonly wrongServes: number;
  /** Presses at a station that the member's roles do not cover. */
  readonly outsideRole: number;
}

export interface ServedBurger {
  readonly t: number;
  readonly burger: Burger;
  readonly points: number;
  readonly credits: readonly Credit[];
}

/** Something that happened in the kitchen. */
export type Moment = { readonly t: number } & (
  | { readonly kind: 'work'; readonly seat: Seat; readonly work: Requestable }
  | { readonly kind: 'wrongServe'; readonly seat: Seat; readonly points: number }
  | { readonly kind: 'missed'; readonly burger: Burger; readonly points: number }
  | { readonly kind: 'fire' }
);

/** Every list is in the order of time. */
export interface TeamReview {
  /** As the game began: edits of the shared model are among the acts. */
  readonly team: Formation;
  readonly ticks: number;
  readonly tickMs: number;
  readonly score: number;
  readonly members: BySeat<MemberReview>;
  readonly burgers: readonly ServedBurger[];
  readonly moments: readonly Moment[];
  /** Those that were delivered. `Talk` sorts them into requests, conversations and ratings. */
  readonly acts: readonly GivenAct[];
}
