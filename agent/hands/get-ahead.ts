import { type Job, jobFor } from './job.ts';
import type { Situation } from './situation.ts';

/**
 * For an aware chef whose partner has in hand all that the orders need. It makes something for the next order, of a
 * kind that nobody has made or is making.
 */
export function getAhead(situation: Situation): Job | null {
  const { regard, kitchen, others } = situation;
  if (!regard?.isBusy) return null;
  const items = [...kitchen.surfaces.map((surface) => surface?.item), ...others.map(({ chef }) => chef.held)];
  const foods = items.flatMap((item) => (item?.kind === 'plate' ? item.contents : (item ?? [])));
  for (const item of ['beef', 'lettuce', 'bread'] as const) {
    const job = foods.some(({ kind }) => kind === item) ? null : jobFor(situation, { macro: 'prepare', item });
    if (job) return job;
  }
  return null;
}
