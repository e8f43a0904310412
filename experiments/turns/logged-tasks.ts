import { isAgentNote } from '../../agent/notes.ts';
import type { PlanStep, ProcessNote, TaskOutcome } from '../../agent/process/process-notes.ts';
import type { Seat } from '../../env/actions.ts';
import type { GameLog } from '../trial/log-format.ts';
import { castOf } from './cast.ts';
import type { Code, Episode } from './vocabulary.ts';

type Started = Extract<ProcessNote, { event: 'started' }>;

/** One of the teammate's tasks, as its notes tell it. */
export interface LoggedTask extends Pick<Started, 'task' | 'origin' | 'burger' | 'order'> {
  readonly from: number;
  /** Its last tick. A note is written before its tick is played, so a task that ends at `t` last ran on `t - 1`. */
  to: number;
  summary: string;
  outcome: TaskOutcome | null;
  /** The tick of the note that ended it. */
  endedAt: number | null;
  readonly plans: { readonly t: number; readonly steps: readonly PlanStep[] }[];
}

export function processNotesOf(log: GameLog, seat: Seat): { t: number; note: ProcessNote }[] {
  return log.entries.flatMap((entry) =>
    entry.type === 'note' && entry.seat === seat && isAgentNote(entry.note) && entry.note.kind === 'process'
      ? [{ t: entry.t, note: entry.note }]
      : [],
  );
}

/** In order. They never overlap, except that a task which ends on the tick of its start is given that tick. */
export function loggedTasks(log: GameLog): LoggedTask[] {
  const cast = castOf(log.header);
  if (!cast) return [];
  const lastTick = log.entries.findLast(({ type }) => type === 'tick')?.t ?? 0;
  const tasks: LoggedTask[] = [];
  for (const { t, note } of processNotesOf(log, cast.teammate)) {
    if (note.event === 'started' && t <= lastTick) {
      const { task, origin, burger, order } = note;
      tasks.push({
        task,
        origin,
        burger,
        order,
        from: t,
        to: lastTick,
        summary: '',
        outcome: null,
        endedAt: null,
        plans: [],
      });
    }
    const open = tasks.at(-1);
    if (!open || !('task' in note) || note.task !== open.task) continue;
    if (note.event === 'plan') {
      open.summary = note.summary;
      open.plans.push({ t, steps: note.steps });
    } else if (note.event === 'ended') {
      open.outcome = note.outcome;
      open.endedAt = t;
      // `gameOver` alone is written after its tick.
      open.to = Math.min(lastTick, Math.max(open.from, note.outcome === 'gameOver' ? t : t - 1));
    }
  }
  return tasks;
}

export function taskAt(tasks: readonly LoggedTask[], t: number): LoggedTask | undefined {
  return tasks.findLast(({ from, to }) => from <= t && t <= to);
}

/** The plan as it stood on a tick, and none before the task began. */
export function stepsAt({ plans }: LoggedTask, t: number): readonly PlanStep[] {
  return plans.findLast((plan) => plan.t <= t)?.steps ?? [];
}

export interface TaskEpisode {
  readonly task: LoggedTask;
  readonly episode: Episode;
}

/** A participant reads the evidence in an interview: `BeefBurger` becomes `beef burger`. */
function inWords(evidence: string): string {
  return evidence.replace(/\b[A-Za-z]+[a-z][A-Z]\w+/g, (name) => name.replace(/\B[A-Z]/g, ' $&').toLowerCase());
}

/** An episode, kept within its task. What happens with no task under way has none. */
export function coded(
  task: LoggedTask | undefined,
  code: Code,
  from: number,
  evidence: string,
  to = from,
): TaskEpisode[] {
  if (!task) return [];
  const within = (t: number): number => Math.min(task.to, Math.max(task.from, t));
  return [{ task, episode: { code, from: within(from), to: within(to), evidence: inWords(evidence) } }];
}
