import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../../mind/mind.ts';
import { Budget, costOf } from './budget.ts';
import type { Completion } from './completion.ts';
import { type Dialect, fieldsOf, firstDialect, messagesOf, type Question } from './dialect.ts';
import { afterAnswer, afterProbe } from './dialect-changes.ts';
import { ExchangeRecord } from './exchange-record.ts';
import type { ModelSettings } from './model-settings.ts';
import { backoffMs, RequestQueue } from './request-queue.ts';
import type { Transport } from './transport.ts';
import type { Trouble } from './trouble.ts';

/** After errors that may pass. Changes of dialect are not counted: there are few, and each is learnt once. */
const MAX_RETRIES = 2;

export interface Outcome {
  readonly answer: Completion | Trouble;
  readonly exchange: Exchange;
}

/** What a mind needs of a model. `ask` never rejects, and settles by a deadline or when the signal aborts. */
export interface Model {
  readonly name: string;
  ask(question: Question, signal: AbortSignal): Promise<Outcome>;
}

interface Call {
  readonly question: Question;
  readonly signal: AbortSignal;
  readonly record: ExchangeRecord;
  readonly isProbe: boolean;
  /** Null until a request has left, and while one is on the wire. */
  lastTrouble: Trouble | null;
}

/** One model on one server. Make one per process: its queue, budget and dialect are shared by every game. */
export class ModelClient implements Model {
  readonly name: string;
  readonly #settings: ModelSettings;
  readonly #transport: Transport;
  readonly #queue: RequestQueue;
  readonly #budget: Budget;
  #dialect: Dialect;

  constructor(name: string, settings: ModelSettings, transport: Transport) {
    this.name = name;
    this.#settings = settings;
    this.#transport = transport;
    this.#queue = new RequestQueue(settings);
    this.#budget = new Budget(settings.prices, settings.budgetUsd);
    this.#dialect = firstDialect(settings.endpoint);
  }

  /** Why calls cannot succeed until somebody acts, or null. */
  stopReason(): string | null {
    return this.#budget.stopReason ?? this.#queue.outage;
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
    const call: Call = { question, signal: stop.signal, record, isProbe, lastTrouble: null };
    try {
      return { answer: await this.#persist(call), exchange: record.exchange() };
    } catch (error) {
      const reason = stop.signal.aborted ? 'the game ended' : `the call broke: ${error}`;
      const isLate = stop.signal.aborted && !gameEnded.aborted;
      return { answer: isLate ? this.#timeOut(call) : { kind: 'declined', reason }, exchange: record.exchange() };
    } finally {
      clearTimeout(deadline);
      gameEnded.removeEventListener('abort', abort);
    }
  }

  async #persist(call: Call): Promise<Completion | Trouble> {
    const { signal } = call;
    for (let retries = 0; ; ) {
      const stopReason = this.#budget.stopReason ?? (this.#queue.isClosed ? this.#queue.outage : null);
      if (stopReason) return { kind: 'declined', reason: stopReason };
      const { answer, isAdapted } = await this.#queue.run(() => this.#attempt(call), signal);
      call.lastTrouble = 'kind' in answer ? answer : null;
      if (isAdapted) continue;
      const mayPass = 'kind' in answer && (answer.kind === 'rateLimit' || answer.kind === 'unavailable');
      if (!mayPass || retries === MAX_RETRIES) return answer;
      await sleep(backoffMs(this.#settings.backoffMs, retries++), undefined, { signal });
    }
  }

  async #attempt(call: Call): Promise<{ answer: Completion | Trouble; isAdapted: boolean }> {
    const { question, signal, record } = call;
    const dialect = this.#dialect;
    const fields = fieldsOf(dialect, this.#settings.pinned, question);
    const messages = messagesOf(dialect, question);
    const body = { model: this.name, messages, ...fields };
    const reservedUsd = this.#budget.reserve(body);
    if (reservedUsd === null) {
      return { answer: { kind: 'declined', reason: `${this.#budget.stopReason}` }, isAdapted: false };
    }
    call.lastTrouble = null;
    record.sent(messages, fields);
    const answer = await this.#transport.complete(body, signal);
    signal.throwIfAborted();
    const next = (call.isProbe ? afterProbe : afterAnswer)(dialect, this.#settings.pinned, answer);
    // Requests that left together draw the same complaint, and only the first may act on it.
    if (next && this.#dialect === dialect) this.#dialect = next;
    if ('kind' in answer) {
      this.#budget.settle(reservedUsd, answer.mayBeBilled ? null : 0);
      if (!next) this.#queue.failed(answer);
    } else {
      record.answered(answer);
      this.#budget.settle(reservedUsd, costOf(answer.usage, this.#settings.prices));
      this.#queue.succeeded();
    }
    return { answer, isAdapted: next !== null };
  }

  #timeOut({ record, lastTrouble }: Call): Trouble {
    const late = `no answer within ${this.#settings.deadlineMs / 1000} s`;
    if (lastTrouble) return { ...lastTrouble, reason: `${late}: ${lastTrouble.reason}` };
    if (record.attempts === 0) return { kind: 'declined', reason: `${late}: the call never left the queue` };
    const trouble = { kind: 'unavailable', reason: late } as const;
    this.#queue.failed(trouble);
    return trouble;
  }
}
