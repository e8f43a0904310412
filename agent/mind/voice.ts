import type { Intent, Utterance } from '../../env/messages.ts';
import type { AgentNote } from '../notes.ts';
import type { Remark } from './mind.ts';

/**
 * Keeps the teammate's word. A remark is written some ticks before it can be spoken, so one that announces work
 * waits until the hands are about that work, and is withheld if they never are. Words follow deeds and not the
 * other way round, so that being allowed to speak does not change how the teammate cooks.
 */
export class Voice {
  readonly #patienceTicks: number;
  readonly #note: (note: AgentNote) => void;
  #waiting: { readonly text: string; readonly intent: Intent | null; readonly until: number } | null = null;

  constructor(patienceTicks: number, note: (note: AgentNote) => void) {
    this.#patienceTicks = patienceTicks;
    this.#note = note;
  }

  prepare({ text, intent }: Remark, t: number): void {
    if (!text) return;
    this.withhold();
    this.#waiting = { text, intent, until: t + this.#patienceTicks };
  }

  speak(t: number, isAbout: (intent: Intent) => boolean): Utterance | undefined {
    if (!this.#waiting) return undefined;
    const { text, intent, until } = this.#waiting;
    if (intent && !isAbout(intent)) {
      if (t >= until) this.withhold();
      return undefined;
    }
    this.#waiting = null;
    return intent ? { text, intent } : { text };
  }

  /** In place of `speak`, on a tick that has been played before: a remark that was said then is not said again. */
  recall(t: number, hasSpoken: boolean): void {
    if (this.#waiting && (hasSpoken || t >= this.#waiting.until)) this.#waiting = null;
  }

  withhold(): void {
    if (this.#waiting?.intent) this.#note({ kind: 'withheld', text: this.#waiting.text, intent: this.#waiting.intent });
    this.#waiting = null;
  }
}
