import type { AgentNote, CallNote } from '../notes.ts';
import { ALL_MODULES, type Module } from './mind.ts';
import type { Thinking } from './settings.ts';

export interface ModuleReceipt {
  due: number;
  sent: number;
  /** A reply came in time, usable or not. */
  answered: number;
  valid: number;
  /** Valid replies, less announcements that were withheld. */
  applied: number;
  /** Invalid or never answered. */
  failed: number;
  /** In flight or queued at the end of the game, or lost in a restart. These count neither for nor against the flag. */
  dropped: number;
  /** Null where no model server reported the figure. */
  meanLatencyMs: number | null;
  maxLatencyMs: number | null;
  inputTokens: number | null;
  outputTokens: number | null;
  costUsd: number | null;
}

/** Shows whether a teammate's mind really ran: if calls fail, the hands cook on and nothing else would tell. */
export interface Receipt {
  /** The modules that had a call due. */
  readonly modules: Partial<Record<Module, ModuleReceipt>>;
  /** The ids that the server returned. */
  readonly models: readonly string[];
  /** The share of ticks with a belief under two intervals old. Null with theory of mind off, and for a team's member. */
  readonly freshBeliefShare: number | null;
  readonly flagged: boolean;
}

const plus = (total: number | null, more: number | null): number | null =>
  more === null ? total : (total ?? 0) + more;

/** Adds up one teammate's notes, in play or from a log. */
export class ReceiptTally {
  readonly #thinking: Thinking;
  #schedulesBeliefs: boolean;
  readonly #modules: Partial<Record<Module, ModuleReceipt>> = {};
  readonly #timedCalls = new Map<Module, number>();
  readonly #models = new Set<string>();
  /** Fresh-belief ticks are counted ahead, up to the tick on which the latest belief goes stale. */
  #freshTicks = 0;
  #staleTick = 0;

  constructor(thinking: Thinking, tom: boolean) {
    this.#thinking = thinking;
    this.#schedulesBeliefs = tom;
  }

  add(note: AgentNote): void {
    if (note.kind === 'due' || note.kind === 'sent') this.#of(note.module)[note.kind]++;
    if (note.kind === 'withheld') this.#of('message').applied--;
    if (note.kind === 'member') this.#schedulesBeliefs = false;
    if (note.kind === 'call') this.#addCall(note);
  }

  receipt(playedTicks: number): Receipt {
    const isShort = ({ due, dropped, valid }: ModuleReceipt): boolean =>
      due > dropped && valid / (due - dropped) < this.#thinking.minValidShare;
    const freshTicks = this.#freshTicks - Math.max(0, this.#staleTick - playedTicks);
    const modules = ALL_MODULES.flatMap((module) => {
      const counts = this.#modules[module];
      return counts ? [[module, { ...counts }] as const] : [];
    });
    return {
      modules: Object.fromEntries(modules),
      models: [...this.#models],
      freshBeliefShare: this.#schedulesBeliefs ? freshTicks / Math.max(1, playedTicks) : null,
      flagged: modules.some(([, counts]) => isShort(counts)),
    };
  }

  #addCall({ module, verdict, endedTick, exchange }: CallNote): void {
    const counts = this.#of(module);
    if (verdict === 'applied' || verdict === 'invalid') counts.answered++;
    if (verdict === 'applied') counts.valid++;
    counts[verdict === 'invalid' ? 'failed' : verdict]++;
    if (verdict === 'applied' && module === 'theoryOfMind') {
      const staleTick = endedTick + 2 * this.#thinking.intervals.theoryOfMind;
      this.#freshTicks += staleTick - Math.max(endedTick, this.#staleTick);
      this.#staleTick = staleTick;
    }
    if (!exchange) return;
    const timed = this.#timedCalls.get(module) ?? 0;
    this.#timedCalls.set(module, timed + 1);
    counts.meanLatencyMs = ((counts.meanLatencyMs ?? 0) * timed + exchange.latencyMs) / (timed + 1);
    counts.maxLatencyMs = Math.max(counts.maxLatencyMs ?? 0, exchange.latencyMs);
    counts.inputTokens = plus(counts.inputTokens, exchange.inputTokens);
    counts.outputTokens = plus(counts.outputTokens, exchange.outputTokens);
    counts.costUsd = plus(counts.costUsd, exchange.costUsd);
    if (exchange.model) this.#models.add(exchange.model);
  }

  #of(module: Module): ModuleReceipt {
    this.#modules[module] ??= {
      due: 0,
      sent: 0,
      answered: 0,
      valid: 0,
      applied: 0,
      failed: 0,
      dropped: 0,
      meanLatencyMs: null,
      maxLatencyMs: null,
      inputTokens: null,
      outputTokens: null,
      costUsd: null,
    };
    return this.#modules[module];
  }
}
