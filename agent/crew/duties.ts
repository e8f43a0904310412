import type { Requestable } from '../../env/team/acts.ts';
import type { TeamRole } from '../../env/team/formation.ts';
import { intentOf, type Macro } from '../macros.ts';

/** Four kinds of work need the role of the same name. Anyone may do the rest. */
export function mayDo(roles: readonly TeamRole[], work: Requestable): boolean {
  const needsRole = work === 'beef' || work === 'lettuce' || work === 'assemble' || work === 'serve';
  return !needsRole || roles.includes(work);
}

/** As `env/team/role-rules.ts` has it, a filling may leave its pan or board with its maker or with an assembler. */
export function mayRun(roles: readonly TeamRole[], macro: Macro): boolean {
  const work = intentOf(macro);
  const isHandover = macro.macro === 'plateBeef' || (macro.macro === 'passOn' && work === 'lettuce');
  return mayDo(roles, work) || (isHandover && roles.includes('assemble'));
}
