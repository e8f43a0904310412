import {
  clearBurntPan,
  fightFire,
  makeRoom,
  makeRoomFirst,
  rescueBeef,
  serveAnyBurger,
  serveHeldBurger,
  workAlone,
} from './chores.ts';
import { getAhead } from './get-ahead.ts';
import type { Machine } from './machine.ts';
import { byTimeLeft, workInOrder } from './order-work.ts';
import { stockWindowRoom } from './other-rooms.ts';

/** What comes before any choice of order, at every skill. */
export const FIRST_DUTIES: Machine['transitions'] = [
  { to: 'workingAlone', isUrgent: true, when: workAlone },
  { to: 'rescuing', isUrgent: true, when: rescueBeef },
  { to: 'serving', when: serveHeldBurger },
  { to: 'firefighting', when: fightFire },
  { to: 'followingAdvice', when: (situation, { advice }) => advice.next(situation) },
];

/** Works on the order with the least time left. It uses what lies in the kitchen, and never guesses at a partner. */
export const STANDARD: Machine = {
  transitions: [
    ...FIRST_DUTIES,
    { to: 'serving', when: serveAnyBurger },
    { to: 'clearing', when: clearBurntPan },
    { to: 'clearing', when: makeRoomFirst },
    { to: 'cooking', when: (situation) => workInOrder(situation, byTimeLeft(situation.kitchen.orders)) },
    { to: 'cooking', when: stockWindowRoom },
    { to: 'clearing', when: makeRoom },
    { to: 'cooking', when: getAhead },
  ],
};
