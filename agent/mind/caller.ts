import type { Message } from '../../env/messages.ts';
import type { AgentNote } from '../notes.ts';
import type { Briefing, Mind, Module, Modules, Reply, Results } from './mind.ts';
import { DEFAULT_LATENCY_TICKS, type Latency } from './settings.ts';

/** The oldest go first when a flood of messages waits on one slow call. They stay in the mind's history. */
const MAX_UNANSWERED = 20;

interface Call<Result> {
  readonly askedTick: number;
  /** The reply is not applied before this tick. */
  applyTick: number;
  reply: Reply<Result> | null;
  settled: Promise<void> | null;
}

/** Runs one module: one call in flight, one more queued behind it, and replies that enter at tick boundaries. */
export class Caller<M extends Module> {
  readonly #module: M;
  readonly #ask: Modules[M];
  readonly #latency: Latency;
  readonly #note: (note: AgentNote) => void;
  #call: Call<Results[M]> | null = null;
  #queued: 'schedule' | 'message' | null = null;
  #unanswered: Message[] = [];

  constructor(module: M, mind: Mind, latency: Latency, note: (note: AgentNote) => void) {
    this.#module = module;
    this.#ask = (mind as Modules)[module].bind(mind) as Modules[M];
    this.#latency = latency;
    this.#note = note;
  }

  /** A scheduled call that finds the last one still queued counts as due, so a slow model shows in the receipt. */
  schedule(): void {
    if (this.#queued !== 'message') this.#note({ kind: 'due', module: this.#module, trigger: 'schedule' });
    this.#queued = 'schedule';
  }

  /** Messages that arrive during a call are all answered by the next one. */
  hear(message: Message): void {
    this.#unanswered = [...this.#unanswered.slice(1 - MAX_UNANSWERED), message];
    if (this.#queued) return;
    this.#queued = 'message';
    this.#note({ kind: 'due', module: this.#module, trigger: 'message' });
  }

  /** Sends the queued call, if there is one and none is in flight. */
  send(t: number, brief: (unanswered: readonly Message[]) => Briefing): void {
    if (!this.#queued || this.#call) return;
    const fixedDelay = this.#latency === 'real' ? DEFAULT_LATENCY_TICKS : this.#latency;
    const call: Call<Results[M]> = { askedTick: t, applyTick: t + fixedDelay, reply: null, settled: null };
    const briefing = brief(this.#unanswered);
    this.#call = call;
    this.#queued = null;
    this.#unanswered = [];
    this.#note({ kind: 'sent', module: this.#module });
    const fail = (error: unknown): void => {
      call.reply = { status: 'failed', reason: `the mind threw: ${error instanceof Error ? error.message : error}` };
    };
    try {
      const reply = this.#ask(briefing) as Reply<Results[M]> | Promise<Reply<Results[M]>>;
      if (!(reply instanceof Promise)) call.reply = reply;
      else {
        if (this.#latency === 'real') call.applyTick = t + 1;
        call.settled = reply.then((arrived) => {
          call.reply = arrived;
        }, fail);
      }
    } catch (error) {
      fail(error);
    }
  }

  /** What a fixed-latency game must wait for before it plays on from tick `t`. */
  awaited(t: number): Promise<void> | null {
    const call = this.#call;
    return call && !call.reply && this.#latency !== 'real' && t >= call.applyTick ? call.settled : null;
  }

  /** Ends the call if its reply is in and its time has come, and returns a valid result. */
  collect(t: number): Results[M] | null {
    const call = this.#call;
    if (!call?.reply || t < call.applyTick) return null;
    const { reply, askedTick } = call;
    this.#call = null;
    this.#note({
      kind: 'call',
      module: this.#module,
      askedTick,
      endedTick: t,
      ...(reply.status === 'valid'
        ? { verdict: 'applied', result: reply.result }
        : { verdict: reply.status, reason: reply.reason }),
      exchange: reply.exchange,
    });
    return reply.status === 'valid' ? reply.result : null;
  }

  /** Gives up what is in flight or queued when the game ends. */
  drop(t: number): void {
    const dropped = { kind: 'call', module: this.#module, endedTick: t, verdict: 'dropped' } as const;
    if (this.#call) this.#note({ ...dropped, askedTick: this.#call.askedTick, exchange: this.#call.reply?.exchange });
    if (this.#queued) this.#note({ ...dropped, askedTick: null });
    this.#call = null;
    this.#queued = null;
  }
}
