import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../../mind/mind.ts';
import { type Budget, costOf, RunBudget, worstCostOf } from './budget.ts';
import type { Completion } from './completion.ts';
import { type Dialect, fieldsOf, firstDialect, messagesOf, type Question } from './dialect.ts';
import { afterAnswer, afterProbe } from './dialect-changes.ts';
import { withoutKey } from './endpoint.ts';
import { ExchangeRecord } from './exchange-record.ts';
import type { Line } from './line.ts';
import type { ModelSettings } from './model-settings.ts';
import { backoffMs, RequestQueue } from './request-queue.ts';
import type { Transport } from './transport.ts';
import type { Trouble } from './trouble.ts';

/** After errors that may pass. Changes of dialect are not counted: there are few, and each is learnt once. */
const MAX_RETRIES = 2;
/**
 * The share of its deadline for which a call may queue. With no such limit, an overloaded queue would send only calls
 * that are about to expire, and pay for every one without getting a reply.
 */
const QUEUE_SHARE = 0.5;
const CAPS_ARE_FULL = 'more calls are due than the caps on concurrency and rate let through';

export interface Outcome {
  readonly answer: Completion | Trouble;
  readonly exchange: Exchange;
}

/** What a mind needs of a model. `ask` never rejects, and settles by a deadline or when the signal aborts. */
export interface Model {
  readonly name: string;
  ask(question: Question, signal: AbortSignal): Promise<Outcome>;
}

export type Caps = Pick<ModelSettings, 'concurrency' | 'requestsPerMinute' | 'backoffMs' | 'budgetUsd'>;

/** Each takes the place of the one that the client has in memory. */
export interface SharedCaps {
  readonly line?: Line | undefined;
  readonly budget?: Budget | undefined;
}

interface Call {
  readonly question: Question;
  /** Aborts at the deadline, or when the game ends. */
  readonly signal: AbortSignal;
  readonly gameEnded: AbortSignal;
  readonly record: ExchangeRecord;
  readonly isProbe: boolean;
}

/** One model on one server. Make one per process: its queue, budget and dialect are shared by every game. */
export class ModelClient implements Model {
  readonly name: string;
  readonly #settings: ModelSettings;
  readonly #transport: Transport;
  #queue: RequestQueue;
  #budget: Budget;
  #dialect: Dialect;

  constructor(name: string, settings: ModelSettings, transport: Transport) {
    this.name = name;
    this.#settings = settings;
    this.#transport = transport;
    this.#queue = new RequestQueue(settings);
    this.#budget = new RunBudget(settings.budgetUsd ?? Number.POSITIVE_INFINITY);
    this.#dialect = firstDialect(settings.endpoint);
  }

  get caps(): Caps {
    const { concurrency, requestsPerMinute, backoffMs, budgetUsd } = this.#settings;
    return { concurrency, requestsPerMinute, backoffMs, budgetUsd };
  }

  /** Call it before any game. What the call at start cost is carried over. */
  share({ line, budget }: SharedCaps): void {
    if (line) this.#queue = new RequestQueue(this.#settings, line);
    if (budget && this.#budget instanceof RunBudget) budget.correct(this.#budget.chargedUsd);
    this.#budget = budget ?? this.#budget;
  }

  /** Why calls cannot succeed until somebody acts, or null. */
  stopReason(): string | null {
    return this.#budget.stopReason ?? this.#queue.outage;
  }

  /** Whether the stop is for a key, a quota, a model's name or the spending cap, which time will not mend. */
  needsFixing(): boolean {
    return this.#budget.stopReason !== null || this.#queue.needsFixing;
  }

  ask(question: Question, signal: AbortSignal): Promise<Outcome> {
    return this.#call(question, signal, false);
  }

  /** A first call, which settles the dialect so that every game is played with the same one. */
  probe(question: Question): Promise<Outcome> {
    return this.#call(question, new AbortController().signal, true);
  }

  async #call(question: Question, gameEnded: AbortSignal, isProbe: boolean): Promise<Outcome> {
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const deadline = setTimeout(abort, this.#settings.deadlineMs);
    gameEnded.addEventListener('abort', abort);
    if (gameEnded.aborted) abort();
    const record = new ExchangeRecord(question.prompt, this.#settings.prices);
    const answer = await this.#persist({ question, signal: stop.signal, gameEnded, record, isProbe }).catch(
      (error: unknown) => lost(withoutKey(`the call broke: ${error}`, this.#settings.endpoint)),
    );
    clearTimeout(deadline);
    gameEnded.removeEventListener('abort', abort);
    return { answer: gameEnded.aborted ? lost('the game ended') : answer, exchange: record.exchange() };
  }

  async #persist(call: Call): Promise<Completion | Trouble> {
    const { signal } = call;
    const patienceMs = QUEUE_SHARE * this.#settings.deadlineMs;
    const sendBy = performance.now() + patienceMs;
    for (let retries = 0; ; ) {
      const stopReason = this.#budget.stopReason ?? (this.#queue.isClosed ? this.#queue.outage : null);
      if (stopReason) return lost(stopReason);
      const attempt = await this.#queue.run(() => this.#attempt(call), signal, sendBy - performance.now());
      if (!attempt)
        return lost(`still queued after ${patienceMs / 1000} s: ${this.#queue.holdReason ?? CAPS_ARE_FULL}`);
      const { answer, isAdapted } = attempt;
      if (isAdapted) continue;
      const mayPass = 'kind' in answer && (answer.kind === 'rateLimit' || answer.kind === 'unavailable');
      if (!mayPass || retries === MAX_RETRIES) return answer;
      const waitMs = backoffMs(this.#settings.backoffMs, retries++);
      if (!(await sleep(waitMs, true, { signal }).catch(() => false))) return answer;
    }
  }

  async #attempt(call: Call): Promise<{ answer: Completion | Trouble; isAdapted: boolean }> {
    const { question, signal, record } = call;
    const dialect = this.#dialect;
    const fields = fieldsOf(dialect, this.#settings.pinned, question);
    const messages = messagesOf(dialect, fields, question);
    const body = { model: this.name, messages, ...fields };
    const { prices, budgetUsd } = this.#settings;
    const worstUsd = budgetUsd === null ? 0 : worstCostOf(body, prices);
    const refusal = await this.#budget.charge(worstUsd, signal);
    if (refusal) return { answer: lost(refusal), isAdapted: false };
    record.sent(messages, fields);
    const received = await this.#transport.complete(body, signal);
    const answer = signal.aborted && 'kind' in received ? this.#cutShort(call) : received;
    const next = (call.isProbe ? afterProbe : afterAnswer)(dialect, this.#settings.pinned, answer);
    // Requests that left together draw the same complaint, and only the first may act on it.
    if (next && this.#dialect === dialect) this.#dialect = next;
    if ('kind' in answer) {
      if (!answer.mayBeBilled) this.#budget.correct(-worstUsd);
      if (!next) this.#queue.failed(answer);
    } else {
      record.answered(answer);
      // An unknown cost stays charged at its worst case.
      this.#budget.correct((costOf(answer.usage, prices) ?? worstUsd) - worstUsd);
      this.#queue.succeeded();
    }
    return { answer, isAdapted: next !== null };
  }

  /** Only a missed deadline counts against the server. */
  #cutShort({ gameEnded }: Call): Trouble {
    const reason = `no answer within ${this.#settings.deadlineMs / 1000} s`;
    return { kind: gameEnded.aborted ? 'declined' : 'unavailable', reason, mayBeBilled: true };
  }
}

function lost(reason: string): Trouble {
  return { kind: 'declined', reason };
}
