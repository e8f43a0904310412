import type { Action, BySeat, Seat } from '../../env/actions.ts';
import type { GivenDirective } from '../../env/directives.ts';
import type { KitchenEvent } from '../../env/events.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { Message } from '../../env/messages.ts';
import type { Note } from '../../env/player.ts';
import type { TeamTick } from './team-gate.ts';

export interface SeatNote {
  readonly seat: Seat;
  readonly note: Note;
}

/** Everything that one tick did. */
export interface TickReport {
  /** After the tick. */
  readonly kitchen: Kitchen;
  readonly actions: BySeat<Action>;
  readonly events: readonly KitchenEvent[];
  /** Those that were delivered. */
  readonly messages: readonly Message[];
  /** Absent if none was given. */
  readonly directives?: readonly GivenDirective[] | undefined;
  /** Absent unless a team's member said something, or was refused. */
  readonly team?: TeamTick | undefined;
  readonly notes: readonly SeatNote[];
}

/** The key that a seat pressed. Work outside a role is `stay` among the actions, but was a press all the same. */
export function pressOf({ actions, team }: TickReport, seat: Seat): Action {
  const wasRefused = team?.refused.some((refused) => refused.seat === seat && 'missingRole' in refused);
  return wasRefused ? 'interact' : (actions[seat - 1] ?? 'stay');
}
