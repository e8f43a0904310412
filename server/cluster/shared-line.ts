import type { Redis } from 'ioredis';
import { type Line, RATE_WINDOW_MS } from '../../agent/llm/model/line.ts';
import type { Caps } from '../../agent/llm/model/model-client.ts';
import { type Grant, type Report, sharedSlots } from './shared-slots.ts';

const HEARTBEAT_MS = 1000;
/** How often a process asks again while its requests wait. */
const POLL_MS = 20;
/** After Redis has lost its data, the others have all reported again within this many heartbeats. */
const REJOIN_BEATS = 2;

export interface SharedLineOptions {
  readonly redis: Redis;
  readonly caps: Caps;
  readonly report: (problem: string) => void;
  readonly heartbeatMs?: number | undefined;
}

/** One line for the model requests of all processes. Without Redis, each keeps to an equal share of the caps. */
export class SharedLine implements Line {
  isPaused = false;
  readonly #options: SharedLineOptions;
  readonly #heartbeatMs: number;
  readonly #ask: (report: Report) => Promise<Grant>;
  readonly #waiting = new Set<() => void>();
  /** Times are on the `performance.now` clock. */
  readonly #sentAt: number[] = [];
  #open = 0;
  #retryAfterMs: number | undefined;
  #hasSucceeded = false;
  #lastGrant: Grant | null = null;
  /** Until when this process keeps to its share. */
  #aloneUntil = 0;
  #isAway = false;
  #hasNews = false;
  #reporting: Promise<void> | null = null;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  private constructor(options: SharedLineOptions) {
    this.#options = options;
    this.#heartbeatMs = options.heartbeatMs ?? HEARTBEAT_MS;
    this.#ask = sharedSlots(options.redis, options.caps, this.#heartbeatMs);
  }

  static async join(options: SharedLineOptions): Promise<SharedLine> {
    const line = new SharedLine(options);
    line.#wake();
    await line.#reporting;
    return line;
  }

  get holdReason(): string | null {
    return !this.#isAway && this.#lastGrant?.isHeld ? 'the server is limiting the rate of requests' : null;
  }

  add<T>(request: () => Promise<T>, { signal }: { readonly signal: AbortSignal }): Promise<T> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const send = (): void => {
        this.#open++;
        this.#sentAt.push(performance.now());
        const freeSlot = (): void => {
          this.#open--;
          this.#wake();
        };
        request().finally(freeSlot).then(resolve, reject);
      };
      signal.addEventListener('abort', () => this.#waiting.delete(send) && reject(signal.reason), { once: true });
      this.#waiting.add(send);
      this.#wake();
    });
  }

  pause(): void {
    this.isPaused = true;
  }

  start(): void {
    this.isPaused = false;
    this.#wake();
  }

  limited(retryAfterMs: number): void {
    this.#retryAfterMs = Math.max(retryAfterMs, this.#retryAfterMs ?? 0);
  }

  succeeded(): void {
    this.#hasSucceeded = true;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#reporting;
    await this.#report();
  }

  /** One report is under way at a time, and the next carries all that has happened meanwhile. */
  #wake(): void {
    if (this.#isClosed) return;
    if (this.#isAlone()) this.#send(this.#ownShare());
    this.#hasNews = true;
    if (this.#reporting) return;
    this.#hasNews = false;
    clearTimeout(this.#timer);
    this.#reporting = this.#report().then(() => {
      this.#reporting = null;
      if (this.#hasNews) return this.#wake();
      this.#timer = setTimeout(() => this.#wake(), this.#wanted() > 0 ? POLL_MS : this.#heartbeatMs).unref();
    });
  }

  async #report(): Promise<void> {
    const news = { retryAfterMs: this.#retryAfterMs, hasSucceeded: this.#hasSucceeded };
    [this.#retryAfterMs, this.#hasSucceeded] = [undefined, false];
    const wanted = this.#isAlone() ? 0 : this.#wanted();
    const grant = await this.#ask({ open: this.#open, recent: this.#recent(), wanted, ...news }).catch(() => null);
    const isRejoining = grant && this.#lastGrant && (this.#isAway || !grant.isKnown);
    if (isRejoining) this.#aloneUntil = performance.now() + REJOIN_BEATS * this.#heartbeatMs;
    this.#setAway(grant === null);
    if (grant && this.#isAlone()) {
      this.#lastGrant = { ...grant, processes: Math.max(grant.processes, this.#lastGrant?.processes ?? 1) };
    } else this.#lastGrant = grant ?? this.#lastGrant;
    // A rate limit that came while the grant was on its way outranks it.
    if (this.#retryAfterMs === undefined) this.#send(this.#isAlone() ? this.#ownShare() : (grant?.slots ?? 0));
  }

  #setAway(isAway: boolean): void {
    if (isAway === this.#isAway || this.#isClosed) return;
    this.#isAway = isAway;
    const share = `1/${this.#lastGrant?.processes ?? 1}`;
    this.#options.report(
      isAway
        ? `Redis does not answer. Until it does, this process keeps to ${share} of the model's rate and concurrency, ` +
            'and counts model failures and wrong passwords by itself. The spending cap still holds.'
        : "Redis answers again, so the processes share the model's caps again.",
    );
  }

  #send(slots: number): void {
    let left = slots;
    for (const send of this.#waiting) {
      if (left-- <= 0 || this.isPaused || this.#isClosed) return;
      this.#waiting.delete(send);
      send();
    }
  }

  #isAlone(): boolean {
    return this.#isAway || performance.now() < this.#aloneUntil;
  }

  #ownShare(): number {
    const { concurrency, requestsPerMinute } = this.#options.caps;
    const shareOf = (cap: number): number => Math.max(1, Math.floor(cap / (this.#lastGrant?.processes ?? 1)));
    const rate = requestsPerMinute ?? Number.POSITIVE_INFINITY;
    return Math.min(shareOf(concurrency) - this.#open, shareOf(rate) - this.#recent());
  }

  #wanted(): number {
    return this.isPaused || this.#isClosed ? 0 : this.#waiting.size;
  }

  #recent(): number {
    const start = performance.now() - RATE_WINDOW_MS;
    while ((this.#sentAt[0] ?? start) < start) this.#sentAt.shift();
    return this.#sentAt.length;
  }
}
