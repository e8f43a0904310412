import type { Seat } from '../../env/actions.ts';
import type { Requestable } from '../../env/team/acts.ts';
import { type Formation, hasRole, KITCHEN_ROLES } from '../../env/team/formation.ts';
import { relationOf } from '../../env/team/structure.ts';
import { PERSON } from '../../env/team/talk.ts';

/**
 * Whether `seat` has cause to ask `other` for this work. Agents share out the work of a common role better by watching
 * each other than by asking, so work that is a member's own role goes only to a subordinate or to the person.
 */
export function needsFrom(team: Formation, seat: Seat, other: Seat, work: Requestable): boolean {
  const isOwn = KITCHEN_ROLES.some((role) => role === work && hasRole(team, seat, role));
  return !isOwn || other === PERSON || relationOf(team, seat, other) === 'subordinate';
}
