import type { Action, Seat } from './actions.ts';
import type { Directive, GivenDirective } from './directives.ts';
import type { KitchenEvent } from './events.ts';
import type { Kitchen } from './kitchen.ts';
import type { Message, Utterance } from './messages.ts';
import type { GivenAct, TeamAct } from './team/acts.ts';

/** What a seat is shown before each tick. */
export interface SeatView {
  readonly seat: Seat;
  readonly kitchen: Kitchen;
  /** What happened on the last tick. */
  readonly events: readonly KitchenEvent[];
  /** Messages delivered on the last tick, this seat's own included. */
  readonly messages: readonly Message[];
  /** Directions given on the last tick, this seat's own included. Absent if there were none. */
  readonly directives?: readonly GivenDirective[] | undefined;
  /** In a team's game: the last tick's acts that reach this seat, its own included. Absent if there were none. */
  readonly acts?: readonly GivenAct[] | undefined;
  readonly maySpeak: boolean;
  /** Whether any other seat may speak. */
  readonly mayHear: boolean;
}

/** Something that a player wants kept in the log, such as a model call. It must survive `JSON.stringify`. */
export interface Note {
  readonly kind: string;
}

export interface Move {
  readonly action: Action;
  /** Costs no move. The trial drops it if this seat may not speak. */
  readonly say?: Utterance | undefined;
  /** Costs no move. The trial drops it unless this is the person's seat and a teammate takes directions. */
  readonly direct?: Directive | undefined;
  /** Costs no move. Only a team's game takes it, and only along links and within roles. */
  readonly address?: TeamAct | undefined;
  readonly notes?: readonly Note[] | undefined;
}

/** Keyboard, rule bot, teammate and recording all take a seat through this. */
export interface Player {
  /** Synchronous, so that no player can hold up a live tick. */
  act(view: SeatView): Move;
  /** Shown each view as soon as it exists, the last one too. In live play that is a whole tick before `act`. */
  see?(view: SeatView): void;
  /** Resolves once a player that is slow to start can play, or has failed. It never rejects. */
  started?(): Promise<void>;
  /** Why this player can play no more, in words for its author. It then stays on every tick. */
  readonly failure?: string | null;
  /**
   * Called in place of `act` for each tick already played, when a game is rebuilt from its log. `move` is what this
   * seat did then, and it stands. A player without this method is asked to `act`, and its answer is thrown away.
   */
  recall?(view: SeatView, move: Move): void;
  /** Awaited before each tick by headless drivers only. Returning nothing means "ready now", and is faster. */
  ready?(): Promise<void> | undefined;
  /** Called once, when the game ends or is abandoned: stop any work, and hand over the last notes. */
  finish?(): readonly Note[];
}
