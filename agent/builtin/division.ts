import type { Habits } from './habits.ts';
import type { Subtask } from './subtasks.ts';
import type { Counsel } from './task-forms.ts';

export function shareWork(_habits: Habits | null, _subtask: Subtask): Counsel | null {
  return null;
}
