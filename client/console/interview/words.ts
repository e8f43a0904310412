import type { Turn } from '../../../server/console/interview-protocol.ts';
import type { Stretch } from '../../../server/console/replay-protocol.ts';

export const WORK_NAMES: Readonly<Record<Stretch['work'], string>> = {
  beef: 'Beef',
  lettuce: 'Lettuce',
  assembly: 'Assembly',
  serving: 'Serving',
  chore: 'Fire, bin',
  moving: 'Moving',
};

export const ORIGIN_NAMES: Readonly<Record<Turn['origin'], string>> = {
  own: 'its own task',
  directed: 'directed',
  demonstrated: 'after a demonstration',
};

export const OUTCOME_NAMES: Readonly<Record<NonNullable<Turn['outcome']>, string>> = {
  done: 'done',
  stopped: 'stopped',
  replaced: 'replaced by a direction',
  overtaken: 'served by someone else',
  lapsed: 'the order ran out',
  setAside: 'set aside',
  gaveUp: 'given up',
  gameOver: 'the game ended',
};
