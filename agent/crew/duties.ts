import type { TeamRole } from '../../env/team/formation.ts';
import { mayDo } from '../../env/team/role-rules.ts';
import { intentOf, type Macro } from '../macros.ts';

/** Whether roles allow a macro. A filling may leave its pan or board with its maker or with an assembler. */
export function mayRun(roles: readonly TeamRole[], macro: Macro): boolean {
  const isHandover = macro.macro === 'plateBeef' || (macro.macro === 'passOn' && macro.item === 'lettuce');
  return mayDo(roles, intentOf(macro)) || (isHandover && roles.includes('assemble'));
}
