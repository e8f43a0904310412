import { deedOf } from '../../env/events.ts';
import { burgerOf } from '../../env/items.ts';
import type { SeatView } from '../../env/player.ts';
import type { Hands, Work } from '../hands/hands.ts';

/** The work that the last tick finished. To a watcher a burger is assembled once it is whole, in hand or not. */
export function finishedWork(hands: Hands, view: SeatView): Work | null {
  const { work } = hands;
  const deed = deedOf(view.events, view.seat);
  const isWhole =
    work?.macro.macro === 'assemble' && deed?.type === 'plated' && burgerOf(deed.plate) === work.macro.burger;
  return isWhole ? work : hands.finishedBy(view);
}
