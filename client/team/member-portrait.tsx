import type { Seat } from '../../env/actions.ts';
import { TEAMMATE_HATS } from '../../env/looks.ts';
import { type Look, PERSON } from '../art/chefs.ts';
import { Portrait } from '../panel/portrait.tsx';

/** In a team, the seat decides the hat. */
export function lookOfSeat(seat: Seat): Look {
  const hat = TEAMMATE_HATS[seat - 2];
  return hat ? { hat, isRobot: true } : PERSON;
}

export function MemberPortrait({ seat }: { readonly seat: Seat }) {
  return <Portrait {...lookOfSeat(seat)} />;
}
