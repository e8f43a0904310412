// How often a member speaks unprompted. All times are in ticks, of which there are four a second.
import type { Seat } from '../../env/actions.ts';
import { type Formation, hasRole, SOCIAL_ROLES } from '../../env/team/formation.ts';
import { linkedTo } from '../../env/team/structure.ts';
import { PERSON } from '../../env/team/talk.ts';

/** Each turn at the person's ear lasts this long, and its second half is silent. */
export const TURN_TICKS = 48;
export const PERSON_QUIET_TICKS = TURN_TICKS / 2;
/** Nothing is begun this close to the end of a game, since it could not be finished. */
export const WIND_DOWN_TICKS = 40;

/**
 * Agents cannot hear what others say to the person. So that they do not all speak at once, those who might speak take
 * turns by the clock, which each can work out alone.
 */
export class PersonsEar {
  readonly #place: number;
  readonly #speakers: number;
  #usedTurn = -1;

  constructor(team: Formation, seat: Seat) {
    const speakers = linkedTo(team, PERSON).filter((other) => SOCIAL_ROLES.some((role) => hasRole(team, other, role)));
    this.#place = speakers.indexOf(seat);
    this.#speakers = speakers.length;
  }

  /** The first turn is nobody's: the person is finding their feet. */
  isOpen(t: number): boolean {
    const turn = Math.floor(t / TURN_TICKS);
    const isMine = turn > 0 && (turn - 1) % this.#speakers === this.#place;
    return isMine && turn !== this.#usedTurn && t % TURN_TICKS <= TURN_TICKS - PERSON_QUIET_TICKS;
  }

  opensAt(t: number): boolean {
    return t % TURN_TICKS === 0 && this.isOpen(t);
  }

  use(t: number): void {
    this.#usedTurn = Math.floor(t / TURN_TICKS);
  }
}
