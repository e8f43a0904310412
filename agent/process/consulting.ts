import { Caller, type Conclusion } from '../mind/caller.ts';
import type { Briefing, Briefings, Mind, Results } from '../mind/mind.ts';
import type { OnDemandModule, Questions } from '../mind/on-demand.ts';
import type { Latency } from '../mind/settings.ts';
import type { AgentNote, CallNote } from '../notes.ts';

/** One module that is asked on demand. */
export interface Line<M extends OnDemandModule, Cue> {
  readonly caller: Caller<M, Cue>;
  /** Null until a call ends. */
  conclusion(t: number): Conclusion<Results[M], Cue> | null;
}

type Brief = (unanswered: readonly never[]) => Briefing;

/** The calls that are made on demand. Their askers need not know whether a tick is live or rebuilt from a log. */
export class Consulting {
  /** The calls that ended on this tick when it was first played. Null on a live tick. */
  loggedCalls: readonly CallNote[] | null = null;
  readonly #mind: Mind;
  readonly #latency: Latency;
  readonly #note: (note: AgentNote) => void;
  readonly #lines: {
    readonly caller: Pick<Caller<OnDemandModule>, 'awaited' | 'drop'>;
    send(t: number, brief: Brief): void;
  }[] = [];

  constructor(mind: Mind, latency: Latency, note: (note: AgentNote) => void) {
    this.#mind = mind;
    this.#latency = latency;
    this.#note = note;
  }

  /** `question` must change nothing: it is not called for a model's call that is only recalled. */
  open<M extends OnDemandModule, Cue>(
    module: M,
    question: (cues: readonly Cue[]) => Questions[M] & Partial<Briefing>,
  ): Line<M, Cue> {
    const caller = new Caller<M, Cue>(module, this.#mind, this.#latency, this.#note);
    const send = (t: number, brief: Brief): void =>
      caller[this.loggedCalls ? 'recallSending' : 'send'](
        t,
        (cues) => ({ ...brief([]), ...question(cues) }) as Briefings[M],
      );
    this.#lines.push({ caller, send });
    const conclusion = (t: number) =>
      this.loggedCalls ? caller.recallConclusion(t, this.loggedCalls) : caller.conclude(t);
    return { caller, conclusion };
  }

  send(t: number, brief: Brief): void {
    for (const line of this.#lines) line.send(t, brief);
  }

  awaited(t: number): Promise<void>[] {
    return this.#lines.flatMap(({ caller }) => caller.awaited(t) ?? []);
  }

  drop(t: number): void {
    for (const { caller } of this.#lines) caller.drop(t);
  }
}
