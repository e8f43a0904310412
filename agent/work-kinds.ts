import type { ChefEvent } from '../env/events.ts';

export const WORK_KINDS = ['beef', 'lettuce', 'assembly'] as const;
/** The three kinds of work that a team can share out. */
export type WorkKind = (typeof WORK_KINDS)[number];

/** The kind of work that a deed is a clear step of. Each burger has one step of each kind that it needs. */
export function stepOf(deed: ChefEvent): WorkKind | null {
  if (deed.type === 'cookingStarted') return 'beef';
  if (deed.type === 'chopped' && deed.food.stage === 'chopped') return 'lettuce';
  return deed.type === 'plated' && deed.food.kind === 'bread' ? 'assembly' : null;
}
