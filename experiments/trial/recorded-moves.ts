import type { Seat } from '../../env/actions.ts';
import type { Move, Note } from '../../env/player.ts';
import type { GameLog } from './log-format.ts';

export interface RecordedMoves {
  /** By the tick of the view that each answered. */
  readonly moves: readonly Move[];
  /** What the player handed over after its last move. */
  readonly lastNotes: readonly Note[];
}

/** What one seat did, said and noted in a logged game. What was refused is tried again, and refused again. */
export function recordedMoves({ entries }: GameLog, seat: Seat): RecordedMoves {
  const moves: Move[] = [];
  let next: { -readonly [Key in keyof Move]: Move[Key] } & { readonly notes: Note[] } = {
    action: 'stay',
    notes: [],
  };
  for (const entry of entries) {
    if (entry.type === 'tick') {
      if (next.action === 'stay') next.action = entry.actions[seat - 1] ?? 'stay';
      moves.push(next);
      next = { action: 'stay', notes: [] };
    } else if ('seat' in entry && entry.seat === seat) {
      if (entry.type === 'note') next.notes.push(entry.note);
      else if (entry.type === 'directive') next.direct = entry.directive;
      else if (entry.type === 'teamAct') next.address = entry.act;
      else if (entry.type === 'outsideRole') next.action = 'interact';
      else next.say = entry.say;
    }
  }
  return { moves, lastNotes: next.notes };
}
