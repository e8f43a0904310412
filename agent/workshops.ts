import type { Tile } from '../env/layout.ts';
import type { Passable } from './macros.ts';

/** For each filling: where it is made, where its raw food comes from, and what that is called when passed on. */
export const WORKSHOPS = {
  beef: { tool: 'pan', station: 'beefStation', raw: 'rawBeef' },
  lettuce: { tool: 'board', station: 'lettuceStation', raw: 'rawLettuce' },
} as const satisfies Record<string, { tool: Tile; station: Tile; raw: Passable }>;
export type Filling = keyof typeof WORKSHOPS;
