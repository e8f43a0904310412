import type { SeatView } from '../../env/player.ts';

/** Whether the last tick changed anything that a plan could rest on. A chop that is not the last does not. */
export function hasNews({ events }: SeatView): boolean {
  for (const event of events) if (event.type !== 'chopped' || event.food.stage === 'chopped') return true;
  return false;
}
