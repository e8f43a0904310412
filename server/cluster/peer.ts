import { once, setMaxListeners } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ConsoleRefusal } from '../console/console-protocol.ts';
import { InLine, Refused } from '../refusal.ts';
import {
  type Answer,
  CALL_PATH,
  type CallName,
  type Greeting,
  KEY_HEADER,
  MISDIRECTED,
  type Question,
} from './calls.ts';

/** A process that is silent for this long is taken for dead. */
export const SILENCE_MS = 4000;

/** Its idle connections close before the server would close them. */
const agent = new Agent({ keepAlive: true, timeout: 30_000 });

/** The process did not answer, so it may or may not have done what was asked. */
export class Unanswered extends Error {}

/** Another process of this study, at the address that it has advertised. */
export class Peer {
  readonly id: string;
  /** HOST:PORT. */
  readonly address: string;
  /** 0 until it has answered. */
  version = 0;
  readonly #key: string;
  readonly #onLost: () => void;
  #life: AbortController | null = null;

  constructor(id: string, address: string, key: string, onLost: () => void = () => {}) {
    this.id = id;
    this.address = address;
    this.#key = key;
    this.#onLost = onLost;
  }

  get isLive(): boolean {
    return this.#life !== null;
  }

  /** Aborts when the process is taken for dead, which ends every call and socket that waits for it. */
  get life(): AbortSignal {
    return this.#life?.signal ?? AbortSignal.abort();
  }

  /** Finds out whether it lives. */
  async greet(from: Question<'hello'>): Promise<void> {
    const greeting = (await this.#send('hello', from, AbortSignal.timeout(SILENCE_MS))
      .then(json)
      .catch(() => null)) as Partial<Greeting> | null;
    if (greeting?.id !== this.id) return this.#lose();
    this.version = greeting.version ?? 0;
    this.#life ??= new AbortController();
    setMaxListeners(0, this.#life.signal);
  }

  /** Throws the `Refused` that the process threw, or `Unanswered`. */
  async call<Name extends CallName>(name: Name, question: Question<Name>): Promise<Answer<Name>> {
    return (await this.#read(await this.open(name, question))) as Answer<Name>;
  }

  /** As `call`, for an answer that is too large to hold. */
  async open<Name extends CallName>(name: Name, question: Question<Name>): Promise<IncomingMessage> {
    const response = await this.#send(name, question, this.life).catch(() => this.#giveUp());
    if (response.statusCode === 200) return response;
    const { error, message, ahead } = (await this.#read(response)) as ConsoleRefusal & { ahead?: number };
    const retryAfterMs = 1000 * Number(response.headers['retry-after'] ?? 0);
    throw ahead === undefined ? new Refused(error, message, retryAfterMs) : new InLine(ahead, retryAfterMs);
  }

  /** Until it answers a greeting again. */
  drop(): void {
    this.#life?.abort();
    this.#life = null;
  }

  async #send(name: CallName, question: object, signal: AbortSignal): Promise<IncomingMessage> {
    const headers = { [KEY_HEADER]: this.#key, 'Content-Type': 'application/json' };
    const sent = request(`http://${this.address}${CALL_PATH}${name}`, { method: 'POST', headers, agent, signal });
    sent.on('error', () => {}).end(JSON.stringify(question));
    let response: IncomingMessage;
    try {
      [response] = (await once(sent, 'response')) as [IncomingMessage];
    } catch (error) {
      // A kept connection can close just as it is used again.
      if (sent.reusedSocket && !signal.aborted) return this.#send(name, question, signal);
      throw error;
    }
    if (response.statusCode !== MISDIRECTED) return response;
    response.resume();
    throw new Unanswered();
  }

  #read(response: IncomingMessage): Promise<unknown> {
    return json(response).catch(() => this.#giveUp());
  }

  #giveUp(): never {
    this.#lose();
    throw new Unanswered(`the process at ${this.address} does not answer`);
  }

  #lose(): void {
    if (!this.isLive) return;
    this.drop();
    this.#onLost();
  }
}

/** For a `catch`: what a dead process would have said. Its refusals still count. */
export function ifUnanswered<Value>(value: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof Unanswered) return value;
    throw error;
  };
}
