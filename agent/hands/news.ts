import type { SeatView } from '../../env/player.ts';

/** With no event to prompt it, the kitchen is still read this often, since pans and orders run on. */
export const REREAD_TICKS = 4;

/** Whether the last tick changed anything that a plan could rest on. A chop that is not the last does not. */
export function hasNews({ events }: SeatView): boolean {
  for (const event of events) if (event.type !== 'chopped' || event.food.stage === 'chopped') return true;
  return false;
}
