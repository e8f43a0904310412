import type { Message } from '../env/messages.ts';
import type { Move, Player, SeatView } from '../env/player.ts';
import type { Hands } from './hands/hands.ts';
import { Caller } from './mind/caller.ts';
import type {
  Briefing,
  Capabilities,
  Insight,
  Mind,
  MindSource,
  ScheduledModule as Module,
  Results,
} from './mind/mind.ts';
import type { Thinking } from './mind/settings.ts';
import { Voice } from './mind/voice.ts';
import { type AgentNote, callsIn } from './notes.ts';
import { Consulting } from './process/consulting.ts';
import { Process } from './process/process.ts';

/** Fast hands and a slow mind. The hands act on every tick and never wait; the mind reaches them through tasks. */
export class Teammate implements Player {
  readonly #hands: Hands;
  readonly #mind: Mind;
  readonly #thinking: Thinking;
  readonly #callers: { readonly [M in Module]?: Caller<M> };
  readonly #running: readonly (readonly [Module, Caller<Module>])[];
  readonly #voice: Voice;
  readonly #consulting: Consulting;
  readonly #process: Process | undefined;
  readonly #ended = new AbortController();
  #belief: Insight | null = null;
  #guideline: Insight | null = null;
  #notes: AgentNote[] = [];
  /** The tick of the next view. */
  #t = 0;

  constructor(hands: Hands, source: MindSource, capabilities: Capabilities, thinking: Thinking) {
    const note = (written: AgentNote): void => void this.#notes.push(written);
    const caller = <M extends Module>(module: M): Caller<M> => new Caller(module, this.#mind, thinking.latency, note);
    this.#hands = hands;
    this.#mind = source.create(capabilities);
    this.#thinking = thinking;
    this.#voice = new Voice(thinking.intervals.message, note);
    const { concurrency, language } = capabilities;
    this.#consulting = new Consulting(this.#mind, thinking.latency, note);
    this.#process =
      concurrency && new Process(hands, { ...concurrency, seat: capabilities.seat, language }, this.#consulting, note);
    this.#callers = {
      ...(capabilities.tom && { theoryOfMind: caller('theoryOfMind') }),
      reflection: caller('reflection'),
      policy: caller('policy'),
      ...(capabilities.maySpeak && { message: caller('message') }),
    };
    this.#running = Object.entries(this.#callers) as [Module, Caller<Module>][];
  }

  act(view: SeatView): Move {
    const { t } = view.kitchen;
    this.#mind.observe(view);
    this.#collectReplies(t, (caller) => caller.collect(t));
    this.#consulting.loggedCalls = null;
    this.#process?.beforeHands(view);
    const { action, notes: handNotes = [] } = this.#hands.act(view);
    this.#process?.afterHands(view, action);
    const say = this.#voice.speak(t, (intent) => this.#hands.isAbout(intent));
    this.#sendCalls(view, 'send');
    this.#t = t + 1;
    return { action, say, notes: [...this.#takeNotes(), ...handNotes] };
  }

  recall(view: SeatView, move: Move): void {
    const { t } = view.kitchen;
    const calls = callsIn(move.notes);
    this.#mind.observe(view);
    this.#collectReplies(t, (caller) => caller.recallReply(t, calls));
    this.#consulting.loggedCalls = calls;
    this.#process?.beforeHands(view);
    this.#hands.recall(view, move);
    this.#process?.afterHands(view, move.action);
    this.#voice.recall(t, move.say !== undefined);
    this.#sendCalls(view, 'recallSending');
    this.#t = t + 1;
    // The log has these already.
    this.#takeNotes();
  }

  ready(): Promise<void> | undefined {
    const awaited = this.#running.flatMap(([, caller]) => caller.awaited(this.#t) ?? []);
    if (this.#process) awaited.push(...this.#consulting.awaited(this.#t));
    return awaited.length > 0 ? Promise.all(awaited).then(() => undefined) : undefined;
  }

  finish(): readonly AgentNote[] {
    for (const [, caller] of this.#running) caller.drop(this.#t);
    this.#consulting.drop(this.#t);
    this.#process?.finish();
    this.#voice.withhold();
    this.#ended.abort();
    return this.#takeNotes();
  }

  #collectReplies(t: number, collect: <M extends Module>(caller: Caller<M>) => Results[M] | null): void {
    const { theoryOfMind, reflection, policy, message } = this.#callers;
    this.#belief = (theoryOfMind && collect(theoryOfMind)) ?? this.#belief;
    this.#guideline = (reflection && collect(reflection)) ?? this.#guideline;
    const advice = policy && collect(policy);
    if (advice) this.#hands.advise(advice.tasks, t + this.#thinking.taskTicks);
    const remark = message && collect(message);
    if (remark) this.#voice.prepare(remark, t);
  }

  #sendCalls(view: SeatView, how: 'send' | 'recallSending'): void {
    const { t } = view.kitchen;
    const brief = (unanswered: readonly Message[]): Briefing => ({
      view,
      belief: this.#belief,
      guideline: this.#guideline,
      tasks: this.#hands.tasks,
      macro: this.#hands.macro,
      unanswered,
      signal: this.#ended.signal,
      ...this.#process?.briefing,
    });
    for (const [module, caller] of this.#running) {
      // Theory of mind and reflection look back on play, so they have nothing to read at tick 0.
      const looksBack = module === 'theoryOfMind' || module === 'reflection';
      if (t % this.#thinking.intervals[module] === 0 && !(looksBack && t === 0)) caller.schedule();
      for (const message of view.messages) if (!looksBack && message.seat !== view.seat) caller.hear(message);
      caller[how](t, brief);
    }
    this.#consulting.send(t, brief);
  }

  #takeNotes(): AgentNote[] {
    const notes = this.#notes;
    this.#notes = [];
    return notes;
  }
}
