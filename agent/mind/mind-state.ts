import type { AgentNote } from '../notes.ts';
import { plainMacro, plainTasks } from './plain-words.ts';

/** A teammate's mind at one tick, in words for a person to watch. Texts are empty until they first arrive. */
export interface MindState {
  readonly belief: string;
  readonly guideline: string;
  readonly thought: string;
  readonly tasks: readonly string[];
  /** The state machine's state, and what the hands are doing in it. */
  readonly state: string;
  readonly macro: string;
  /** Why the latest call failed; empty again once one succeeds. */
  readonly trouble: string;
}

export const BLANK_MIND: MindState = {
  belief: '',
  guideline: '',
  thought: '',
  tasks: [],
  state: '',
  macro: '',
  trouble: '',
};

/** Folds a teammate's notes, live or from a log. Returns the same object if the note changes nothing. */
export function mindAfter(mind: MindState, note: AgentNote): MindState {
  if (note.kind === 'macro') return { ...mind, state: note.state, macro: note.macro ? plainMacro(note.macro) : '' };
  if (note.kind === 'tasks') return { ...mind, tasks: plainTasks(note.tasks) };
  if (note.kind !== 'call' || note.verdict === 'dropped') return mind;
  const { module, result } = note;
  if (!result) return { ...mind, trouble: note.reason ?? note.verdict };
  if ('thought' in result) return { ...mind, thought: result.thought, trouble: '' };
  if (module !== 'theoryOfMind' && module !== 'reflection') return { ...mind, trouble: '' };
  return { ...mind, [module === 'theoryOfMind' ? 'belief' : 'guideline']: result.text ?? '', trouble: '' };
}
