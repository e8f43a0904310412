import type { Message } from '../../env/messages.ts';
import type { AgentNote, CallNote } from '../notes.ts';
import type { Briefings, Mind, Module, Modules, Reply, Results } from './mind.ts';
import { isOnDemand, ON_DEMAND } from './on-demand.ts';
import { DEFAULT_LATENCY_TICKS, type Latency } from './settings.ts';

/** The oldest go first when a flood of messages waits on one slow call. They stay in the mind's history. */
const MAX_UNANSWERED = 20;

const LOST_IN_RESTART = 'the server stopped before the reply was used';
const WITHDRAWN = 'the question was withdrawn';

type Trigger = Extract<AgentNote, { kind: 'due' }>['trigger'];

/** How a call ended. The result is null if the mind failed, or gave nothing that can be used. */
export interface Conclusion<Result, Cue> {
  readonly cues: readonly Cue[];
  readonly result: Result | null;
}

interface Call<Result, Cue> {
  readonly askedTick: number;
  /** What it was to answer. */
  readonly unanswered: readonly Cue[];
  isWithdrawn?: true;
  /** The reply is not applied before this tick. */
  applyTick: number;
  reply: Reply<Result> | null;
  settled: Promise<void> | null;
}

/**
 * Runs one module: one call in flight, one more queued behind it, and replies that enter at tick boundaries.
 * A cue is what prompts a call outside the schedule, such as a message or an instruction.
 */
export class Caller<M extends Module, Cue = Message> {
  readonly #module: M;
  readonly #ask: Modules[M];
  readonly #isRepeatable: boolean;
  readonly #latency: Latency;
  readonly #note: (note: AgentNote) => void;
  #call: Call<Results[M], Cue> | null = null;
  #queued: Trigger | null = null;
  #unanswered: Cue[] = [];

  constructor(module: M, mind: Mind, latency: Latency, note: (note: AgentNote) => void) {
    this.#module = module;
    this.#ask = (mind as Modules)[module].bind(mind) as Modules[M];
    this.#isRepeatable = (mind.isRepeatable ?? false) && !mind.askedOnce?.includes(module);
    this.#latency = latency;
    this.#note = note;
  }

  /** A scheduled call that finds the last one still queued counts as due, so a slow model shows in the receipt. */
  schedule(): void {
    if (this.#queued !== 'message') this.#note({ kind: 'due', module: this.#module, trigger: 'schedule' });
    this.#queued = 'schedule';
  }

  /** Messages that arrive during a call are all answered by the next one. */
  hear(message: Cue): void {
    this.#queue(message, 'message');
  }

  /** For a module with no schedule. The question is put together from the cues when the call is sent. */
  ask(cue: Cue): void {
    this.#queue(cue, 'demand');
  }

  /** Whether a conclusion is still to come. */
  get isAsking(): boolean {
    return this.#queued !== null || (this.#call !== null && !this.#call.isWithdrawn);
  }

  /** Nothing asked so far will be concluded. A call in flight still runs its course, so that its cost is logged. */
  withdraw(t: number): void {
    if (this.#call) this.#call.isWithdrawn = true;
    const module = this.#module;
    if (this.#queued)
      this.#note({ kind: 'call', module, askedTick: null, endedTick: t, verdict: 'dropped', reason: WITHDRAWN });
    this.#queued = null;
    this.#unanswered = [];
  }

  /** Sends the queued call, if there is one and none is in flight. */
  send(t: number, brief: (unanswered: readonly Cue[]) => Briefings[M]): void {
    const call = this.#open(t);
    if (!call) return;
    const briefing = brief(call.unanswered);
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

  /** In place of `send`, on a tick that has been played before: a mind that would ask a model is not asked. */
  recallSending(t: number, brief: (unanswered: readonly Cue[]) => Briefings[M]): void {
    if (this.#isRepeatable) this.send(t, brief);
    else this.#open(t);
  }

  /** In place of `collect`, on a tick that has been played before. */
  recallReply(t: number, notes: readonly CallNote[]): Results[M] | null {
    return this.recallConclusion(t, notes)?.result ?? null;
  }

  /** In place of `conclude`, on a tick that has been played before: the call ends when and as the log says. */
  recallConclusion(t: number, notes: readonly CallNote[]): Conclusion<Results[M], Cue> | null {
    const logged = notes.find(({ module, askedTick }) => module === this.#module && askedTick !== null);
    if (!logged) return null;
    const call = this.#call;
    if (logged.verdict === 'dropped') this.#askAgain(t);
    this.#call = null;
    if (logged.verdict === 'dropped' || call?.isWithdrawn) return null;
    return { cues: call?.unanswered ?? [], result: (logged.result as Results[M] | undefined) ?? null };
  }

  /** What a fixed-latency game must wait for before it plays on from tick `t`. */
  awaited(t: number): Promise<void> | null {
    const call = this.#call;
    return call && !call.reply && this.#latency !== 'real' && t >= call.applyTick ? call.settled : null;
  }

  /** Ends the call if its reply is in and its time has come, and returns a valid result. */
  collect(t: number): Results[M] | null {
    return this.conclude(t)?.result ?? null;
  }

  /** Like `collect`, for an asker that must know of a failure too. Null until the call ends. */
  conclude(t: number): Conclusion<Results[M], Cue> | null {
    const call = this.#call;
    // Nothing will answer a call that an earlier process made.
    if (call && !call.reply && !call.settled) this.#askAgain(t);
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
    return call.isWithdrawn ? null : { cues: call.unanswered, result: reply.status === 'valid' ? reply.result : null };
  }

  /** Gives up what is in flight or queued when the game ends. */
  drop(t: number): void {
    const dropped = { kind: 'call', module: this.#module, endedTick: t, verdict: 'dropped' } as const;
    if (this.#call) this.#note({ ...dropped, askedTick: this.#call.askedTick, exchange: this.#call.reply?.exchange });
    if (this.#queued) this.#note({ ...dropped, askedTick: null });
    this.#call = null;
    this.#queued = null;
  }

  #queue(cue: Cue, trigger: Trigger): void {
    this.#unanswered = [...this.#unanswered.slice(1 - MAX_UNANSWERED), cue];
    if (this.#queued) return;
    this.#queued = trigger;
    this.#note({ kind: 'due', module: this.#module, trigger });
  }

  #open(t: number): Call<Results[M], Cue> | null {
    if (!this.#queued || this.#call) return null;
    const module: Module = this.#module;
    const instantTicks = isOnDemand(module) ? ON_DEMAND[module].instantTicks : DEFAULT_LATENCY_TICKS;
    const applyTick = t + (this.#latency === 'real' ? instantTicks : this.#latency);
    this.#call = { askedTick: t, unanswered: this.#unanswered, applyTick, reply: null, settled: null };
    this.#queued = null;
    this.#unanswered = [];
    this.#note({ kind: 'sent', module: this.#module });
    return this.#call;
  }

  /** Writes off the call in flight, and queues another that will answer the same messages. */
  #askAgain(t: number): void {
    if (!this.#call) return;
    const { askedTick, unanswered, isWithdrawn } = this.#call;
    const module = this.#module;
    this.#call = null;
    this.#note({ kind: 'call', module, askedTick, endedTick: t, verdict: 'dropped', reason: LOST_IN_RESTART });
    if (isWithdrawn) return;
    this.#unanswered = [...unanswered, ...this.#unanswered].slice(-MAX_UNANSWERED);
    if (this.#queued) return;
    this.#queued = isOnDemand(module) ? 'demand' : unanswered.length > 0 ? 'message' : 'schedule';
    this.#note({ kind: 'due', module, trigger: this.#queued });
  }
}
