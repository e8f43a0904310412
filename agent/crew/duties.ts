import type { Requestable } from '../../env/team/acts.ts';
import { KITCHEN_ROLES, type TeamRole } from '../../env/team/formation.ts';

/** Four kinds of work need the role of the same name. Anyone may do the rest. */
export function mayDo(roles: readonly TeamRole[], work: Requestable): boolean {
  return KITCHEN_ROLES.every((role) => role !== work || roles.includes(role));
}
