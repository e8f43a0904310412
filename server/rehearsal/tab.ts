import type { Refusal } from '../protocol.ts';
import { type Arrival, PULSE_MS, type Sight, STUDY_ROUTES, type Welcome } from '../study-protocol.ts';
import { Patience } from './patience.ts';
import type { Watcher } from './watcher.ts';

const TIMEOUT_MS = 120_000;
/** These ask for patience, or come from a proxy whose server is away. Any other refusal is a fault, and must show. */
const PASSING_STATUSES: readonly number[] = [429, 502, 503, 504];

interface Answered {
  readonly status: number;
  readonly text: string;
  readonly retryAfterMs: number;
}

/** The server turned a request down for good. */
export class TurnedDown extends Error {
  readonly code: Refusal['error'] | null;

  constructor(what: string, answered: Answered) {
    const { error = null, message = `status ${answered.status}` } = refusalIn(answered);
    super(`${what} was refused: ${message}`);
    this.code = error;
  }
}

/** A simulated participant's browser tab, without the page. Like the page, it sits out a server's restart. */
export class Tab {
  readonly origin: string;
  readonly watcher: Watcher;
  readonly #arrival: Arrival;
  readonly #patienceMs: number | undefined;
  #secret: string | null = null;
  #pulse: NodeJS.Timeout | undefined;

  constructor(origin: string, arrival: Arrival, patienceMs?: number, watcher: Watcher = {}) {
    this.origin = origin;
    this.watcher = watcher;
    this.#arrival = arrival;
    this.#patienceMs = patienceMs;
  }

  /** Opens the link, or reloads it. */
  async open(): Promise<Sight> {
    this.close();
    await this.#insist('the link', `/${this.#arrival.query}`, {});
    const welcome = await this.post<Welcome>('arrive', this.#arrival);
    this.#secret = welcome.tab;
    // As on the page, a pulse that fails is made good by the next.
    const pulse = () => this.#fetch(STUDY_ROUTES.pulse, this.#requestOf({ isActive: true })).catch(() => {});
    this.#pulse = setInterval(pulse, PULSE_MS);
    return welcome;
  }

  async post<Answer = Sight>(route: keyof typeof STUDY_ROUTES, body: object): Promise<Answer> {
    this.watcher.onRequest?.(route);
    return JSON.parse(await this.#insist(route, STUDY_ROUTES[route], this.#requestOf(body)));
  }

  patience(): Patience {
    return new Patience(this.#patienceMs, this.watcher.signal);
  }

  close(): void {
    clearInterval(this.#pulse);
    this.#secret = null;
  }

  #requestOf(body: object): RequestInit {
    const headers = {
      'Content-Type': 'application/json',
      ...(this.#secret && { Authorization: `Bearer ${this.#secret}` }),
    };
    return { method: 'POST', headers, body: JSON.stringify(body) };
  }

  /** Every route is safe to repeat. */
  async #insist(what: string, path: string, request: RequestInit): Promise<string> {
    for (const patience = this.patience(); ; ) {
      this.watcher.signal?.throwIfAborted();
      const answered = await this.#fetch(path, request).catch(() => null);
      if (!answered) await patience.wait(`${what} got no answer`);
      else if (answered.status === 200) return answered.text;
      else if (!PASSING_STATUSES.includes(answered.status)) throw new TurnedDown(what, answered);
      else await patience.wait(new TurnedDown(what, answered).message, answered.retryAfterMs);
    }
  }

  async #fetch(path: string, request: RequestInit): Promise<Answered> {
    const response = await fetch(this.origin + path, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const retryAfterMs = 1000 * Number(response.headers.get('Retry-After')) || 0;
    return { status: response.status, text: await response.text(), retryAfterMs };
  }
}

/** A proxy's own error page is not JSON. */
function refusalIn({ text }: Answered): Partial<Refusal> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}
