import { MacroRunner } from '../agent/hands/macro-runner.ts';
import { type Macro, macroSchema, PASSABLE } from '../agent/macros.ts';
import { frozen } from '../agent/outside/frozen.ts';
import type { Seat } from '../env/actions.ts';
import { BURGERS, PARTS } from '../env/items.ts';
import type { Kitchen } from '../env/kitchen.ts';
import { checked } from '../experiments/user-files.ts';

/** Every macro. The order is fixed, so an index into it can be a learner's action; later ones go at the end. */
export const MACROS: readonly Macro[] = frozen<Macro[]>([
  ...PARTS.map((item) => ({ macro: 'prepare', item }) as const),
  ...BURGERS.map((burger) => ({ macro: 'assemble', burger }) as const),
  ...BURGERS.map((burger) => ({ macro: 'serve', burger }) as const),
  { macro: 'plateBeef' },
  { macro: 'putOutFire' },
  { macro: 'clearPan' },
  { macro: 'clearCounter' },
  ...PASSABLE.map((item) => ({ macro: 'passOn', item }) as const),
]);

/** Whether the macro has work that this seat can begin now. Another chef may still get in its way. */
export function canStart(kitchen: Kitchen, seat: Seat, macro: Macro): boolean {
  const runner = new MacroRunner(seat, () => 0);
  runner.see({ seat, kitchen, events: [], messages: [], maySpeak: false, mayHear: false });
  runner.run(checked(macroSchema, macro, { file: 'canStart' }));
  return runner.progress?.status === 'running';
}
