import type { AgentNote } from '../../agent/notes.ts';
import type { GivenDirective } from '../../env/directives.ts';

export interface DirectionCounts {
  /** Instructions, typed or spoken. */
  readonly given: number;
  /** Those to which the teammate replied that it did not understand. */
  readonly notUnderstood: number;
  /** Presses of the stop button. */
  readonly stops: number;
}

export class DirectionTally {
  readonly #counts = { given: 0, notUnderstood: 0, stops: 0 };

  add(directives: readonly GivenDirective[] = []): void {
    for (const { kind } of directives) this.#counts[kind === 'stop' ? 'stops' : 'given']++;
  }

  addNote(note: AgentNote): void {
    if (note.kind === 'process' && note.event === 'reply' && note.topic === 'notUnderstood')
      this.#counts.notUnderstood += note.directed.length;
  }

  counts(): DirectionCounts {
    return { ...this.#counts };
  }
}
