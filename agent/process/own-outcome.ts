import type { SeatView } from '../../env/player.ts';
import type { Work } from '../hands/hands.ts';
import type { TaskOutcome } from './process-notes.ts';
import { burgerMadeBy } from './recipe-steps.ts';
import { isOpen, type OpenTask } from './task-sheet.ts';

/** How the last tick ended one of the teammate's own tasks, if it did. */
export function outcomeOf(task: OpenTask, { events, seat, kitchen }: SeatView, work: Work | null): TaskOutcome | null {
  if (task.order === null) return outcomeOfRecipe(task);
  const served = events.filter((event) => event.type === 'served');
  if (served.some((event) => event.seat === seat && event.order.type === task.burger)) return 'done';
  if (kitchen.orders.some(({ id }) => id === task.order)) return null;
  // A burger that is half put together does for any order of its kind.
  const isFinishing = !!work?.hasBegun && burgerMadeBy(work.macro) === task.burger;
  if (isFinishing && kitchen.orders.some(({ type }) => type === task.burger)) return null;
  if (events.some((event) => event.type === 'orderMissed' && event.order.type === task.burger)) return 'lapsed';
  return outcomeOfRecipe(task) === 'done' ? 'done' : 'overtaken';
}

/** Null while the teammate has any of its part left to do. A fire that is out is done, whoever clears the pan. */
export function outcomeOfRecipe({ steps, order }: OpenTask): TaskOutcome | null {
  const recipe = steps.filter(({ source }) => source === 'recipe');
  if (recipe.some(isOpen)) return null;
  const { status } = recipe.at(order === null ? 0 : -1) ?? {};
  if (status === 'done') return 'done';
  return status === 'byPartner' ? 'overtaken' : 'setAside';
}
