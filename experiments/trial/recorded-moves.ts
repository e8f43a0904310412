import type { Action, Seat } from '../../env/actions.ts';
import type { Directive } from '../../env/directives.ts';
import type { Utterance } from '../../env/messages.ts';
import type { Move, Note } from '../../env/player.ts';
import type { GameLog } from './log-format.ts';

export interface RecordedMoves {
  /** By the tick of the view that each answered. */
  readonly moves: readonly Move[];
  /** What the player handed over after its last move. */
  readonly lastNotes: readonly Note[];
}

/** What one seat did, said and noted in a logged game. */
export function recordedMoves({ entries }: GameLog, seat: Seat): RecordedMoves {
  const moves: Move[] = [];
  let next: { action: Action; say?: Utterance; direct?: Directive; readonly notes: Note[] } = {
    action: 'stay',
    notes: [],
  };
  for (const entry of entries) {
    if (entry.type === 'tick') {
      next.action = entry.actions[seat - 1] ?? 'stay';
      moves.push(next);
      next = { action: 'stay', notes: [] };
    } else if ('seat' in entry && entry.seat === seat) {
      if (entry.type === 'note') next.notes.push(entry.note);
      else if (entry.type === 'directive') next.direct = entry.directive;
      else next.say = entry.say;
    }
  }
  return { moves, lastNotes: next.notes };
}
