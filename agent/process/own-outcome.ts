import type { SeatView } from '../../env/player.ts';
import type { Work } from '../hands/hands.ts';
import type { TaskOutcome } from './process-notes.ts';
import { burgerMadeBy } from './recipe-steps.ts';
import { isOpen, type OpenTask } from './task-sheet.ts';

/** How the last tick ended one of the teammate's own tasks, if it did. */
export function outcomeOf(task: OpenTask, { events, seat, kitchen }: SeatView, work: Work | null): TaskOutcome | null {
  const recipe = task.steps.filter(({ source }) => source === 'recipe');
  const hasDoneItsPart = recipe.at(-1)?.status === 'done' && !recipe.some(isOpen);
  if (task.order === null) {
    if (recipe.some(isOpen)) return null;
    if (recipe.some(({ status }) => status === 'done')) return 'done';
    return recipe.some(({ status }) => status === 'byPartner') ? 'overtaken' : 'setAside';
  }
  const served = events.filter((event) => event.type === 'served');
  if (served.some((event) => event.seat === seat && event.order.type === task.burger)) return 'done';
  if (kitchen.orders.some(({ id }) => id === task.order)) return null;
  // A burger that is half put together does for any order of its kind.
  const isFinishing = !!work?.hasBegun && burgerMadeBy(work.macro) === task.burger;
  if (isFinishing && kitchen.orders.some(({ type }) => type === task.burger)) return null;
  if (events.some((event) => event.type === 'orderMissed' && event.order.type === task.burger)) return 'lapsed';
  return hasDoneItsPart ? 'done' : 'overtaken';
}
