import type { Seat } from '../../env/actions.ts';
import type { LogHeader } from '../trial/log-format.ts';

/** Whose tasks are the turns, and whose conduct is coded. */
export interface Cast {
  readonly person: Seat;
  readonly teammate: Seat;
}

/** The person's seat and the first teammate that logs its process. Null for a game that has no turns. */
export function castOf({ seats }: Pick<LogHeader, 'seats'>): Cast | null {
  const person = seats.findIndex(({ side }) => side === 'human') + 1;
  const teammate = seats.findIndex(({ side, concurrency }) => side === 'agent' && concurrency) + 1;
  return person > 0 && teammate > 0 ? { person, teammate } : null;
}
