import type { GivenDirective, Referent } from '../../env/directives.ts';
import type { Point } from '../../env/layout.ts';
import type { ProcessNote, ReplyTopic, StepStatus, TaskOutcome } from './process-notes.ts';

const MAX_EXCHANGE_LINES = 12;

/** One line of what the person and the teammate have said about the work. */
export type ExchangeLine = { readonly t: number } & (
  | { readonly from: 'person'; readonly isStop: boolean; readonly text: string; readonly pointing: readonly Referent[] }
  | { readonly from: 'teammate'; readonly topic: ReplyTopic; readonly text: string }
);

export interface ShownTask {
  readonly id: number;
  readonly isDirected: boolean;
  readonly summary: string;
  readonly steps: readonly { readonly id: number; readonly line: string; readonly status: StepStatus }[];
  /** Null while it goes on. A task that has ended stays until the next one starts. */
  readonly outcome: TaskOutcome | null;
}

/** A teammate's process at one tick, for a person to watch. */
export interface ProcessState {
  readonly task: ShownTask | null;
  readonly status: Extract<ProcessNote, { event: 'status' }>['status'];
  readonly target: Point | null;
  /** From where the teammate stood when it set out. */
  readonly route: readonly Point[];
  /** The directions that hold until they are lifted. */
  readonly standing: readonly string[];
  /** The latest lines, oldest first. */
  readonly exchange: readonly ExchangeLine[];
}

export const BLANK_PROCESS: ProcessState = {
  task: null,
  status: 'working',
  target: null,
  route: [],
  standing: [],
  exchange: [],
};

/** Folds a teammate's notes, live or from a log. */
export function processAfter(process: ProcessState, note: ProcessNote, t: number): ProcessState {
  const { task } = process;
  switch (note.event) {
    case 'started':
      return {
        ...process,
        task: { id: note.task, isDirected: note.origin === 'directed', summary: '', steps: [], outcome: null },
      };
    case 'plan': {
      const steps = note.steps.map(({ id, line, status }) => ({ id, line, status }));
      return { ...process, task: task && { ...task, summary: note.summary, steps } };
    }
    case 'ended':
      return { ...process, task: task && { ...task, outcome: note.outcome } };
    case 'route':
      return { ...process, target: note.target, route: note.route };
    case 'status':
      return { ...process, status: note.status };
    case 'standing':
      return { ...process, standing: note.lines };
    case 'reply':
      return withLine(process, { t, from: 'teammate', topic: note.topic, text: note.text });
  }
}

export function processAfterDirective(process: ProcessState, directive: GivenDirective): ProcessState {
  const { text = '', pointing = [] } = directive.kind === 'instruct' ? directive : {};
  return withLine(process, { t: directive.t, from: 'person', isStop: directive.kind === 'stop', text, pointing });
}

function withLine(process: ProcessState, line: ExchangeLine): ProcessState {
  return { ...process, exchange: [...process.exchange, line].slice(-MAX_EXCHANGE_LINES) };
}
