import { expect } from 'vitest';
import { processNoteSchema } from '../../../agent/process/process-notes.ts';

const isOpen = ({ status }) => status === 'pending' || status === 'active';

/** The tasks in a game's process notes. It checks on the way what every reader of a log relies on. */
export function tasksIn(notes) {
  const tasks = [];
  for (const note of notes) {
    processNoteSchema.parse(note);
    const last = tasks.at(-1);
    if (note.event === 'started') {
      expect([note.task, last ? last.outcome : 'none']).toEqual([tasks.length + 1, expect.any(String)]);
      tasks.push({ ...note, from: note.t, steps: [] });
    }
    if (note.event !== 'plan' && note.event !== 'ended') continue;
    expect([note.task, last.outcome]).toEqual([last.task, undefined]);
    if (note.event === 'ended') {
      expect([last.steps.length > 0, last.steps.some(isOpen)]).toEqual([true, false]);
      Object.assign(last, { to: note.t, outcome: note.outcome });
      continue;
    }
    expect(note.steps.filter(({ status }) => status === 'active').length).toBeLessThanOrEqual(1);
    const done = last.steps.filter(({ status }) => status === 'done').map(({ id }) => id);
    expect(note.steps.filter(({ id, status }) => done.includes(id) && status !== 'done')).toEqual([]);
    last.steps = note.steps;
  }
  expect(tasks.filter(({ outcome }) => !outcome)).toEqual([]);
  return tasks;
}
