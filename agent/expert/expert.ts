import { PART_BIT } from '../../env/items.ts';
import { clearBurntPan, makeRoom, makeRoomFirst } from '../hands/chores.ts';
import { getAhead } from '../hands/get-ahead.ts';
import type { Job } from '../hands/job.ts';
import type { Machine } from '../hands/machine.ts';
import { byTimeLeft, provideFor, workInOrder } from '../hands/order-work.ts';
import { canAssembleAcross, passAcross, stockWindowRoom } from '../hands/other-rooms.ts';
import type { Situation } from '../hands/situation.ts';
import { FIRST_DUTIES } from '../hands/standard.ts';
import { IN_HAND } from '../hands/stock.ts';
import { chooseJob } from './choose-job.ts';
import { shareOf } from './partner-work.ts';

/** Hands raw food across early, and from a room with no window sends beef over with its bread already on. */
function workAcross(situation: Situation): Job | null {
  if (situation.inOtherRooms.length === 0) return null;
  const hasWindow = situation.roomHas('window');
  if (!hasWindow && !canAssembleAcross(situation)) return null;
  const providing = workInOrder(situation, byTimeLeft(situation.kitchen.orders), (_, _order, claimed) => {
    const job = provideFor(situation, claimed);
    return !hasWindow || job?.macro.macro === 'passOn' ? job : null;
  });
  if (providing || hasWindow) return providing;
  const hasBeef = situation.supplies.some(
    ({ cell, parts }) => parts & PART_BIT.beef && (cell === IN_HAND || !situation.isAcross(cell)),
  );
  return hasBeef ? passAcross(situation, 'BeefBurger') : null;
}

/** Plans across all open orders, cooks ahead, and leaves to its partners what they have visibly begun. */
export const EXPERT: Machine = {
  finishesWhatItBegins: true,
  transitions: [
    ...FIRST_DUTIES,
    { to: 'clearing', when: clearBurntPan },
    { to: 'clearing', when: makeRoomFirst },
    { to: 'cooking', when: workAcross },
    { to: 'cooking', when: chooseJob },
    // The lookahead has nothing to say at the very end of a game, or in a room that lacks stations.
    { to: 'cooking', when: (situation) => workInOrder(situation, shareOf(situation).orders) },
    { to: 'cooking', when: stockWindowRoom },
    { to: 'clearing', when: makeRoom },
    { to: 'cooking', when: getAhead },
  ],
};
