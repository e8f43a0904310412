import { BURGERS } from '../../env/items.ts';
import { intentOf, type Macro } from '../macros.ts';
import type { WorkKind } from '../work-kinds.ts';

export const SUBTASKS = ['cookBeef', 'plateBeef', 'chop', 'passLettuce', 'assemble', 'serve', 'tidy', 'idle'] as const;
/** What a chef is in the middle of, as coarsely as an onlooker would say it. */
export type Subtask = (typeof SUBTASKS)[number];

export const KIND_OF: Readonly<Record<Subtask, WorkKind | null>> = {
  cookBeef: 'beef',
  plateBeef: 'beef',
  chop: 'lettuce',
  passLettuce: 'lettuce',
  assemble: 'assembly',
  serve: 'assembly',
  tidy: null,
  idle: null,
};

/** The goals that a partner might have. Null is having none. */
export const HYPOTHESES: readonly (Macro | null)[] = [
  { macro: 'prepare', item: 'beef' },
  { macro: 'prepare', item: 'lettuce' },
  { macro: 'passOn', item: 'beef' },
  { macro: 'passOn', item: 'platedLettuce' },
  ...BURGERS.flatMap((burger) => [{ macro: 'assemble', burger } as const, { macro: 'serve', burger } as const]),
  { macro: 'putOutFire' },
  { macro: 'clearPan' },
  null,
];

export function subtaskOf(macro: Macro | null): Subtask {
  if (!macro) return 'idle';
  switch (intentOf(macro)) {
    case 'beef':
      return macro.macro === 'prepare' ? 'cookBeef' : 'plateBeef';
    case 'lettuce':
      return macro.macro === 'prepare' ? 'chop' : 'passLettuce';
    case 'serve':
      return 'serve';
    case 'fire':
    case 'clear':
      return 'tidy';
    default:
      return 'assemble';
  }
}
