import { type Line, localLine } from './line.ts';
import type { ModelSettings } from './model-settings.ts';
import type { Trouble } from './trouble.ts';

/** Failures in a row after which a server counts as struggling, and as down once they have also lasted. */
const STRUGGLING_FAILURES = 4;
const DOWN_DEADLINES = 3;
export const MAX_DOUBLINGS = 4;
const MAX_RETRY_AFTER_MS = 60_000;

/** Doubles up to 16 times the first wait, less up to a quarter so that games do not retry in step. */
export function backoffMs(firstMs: number, doublings: number): number {
  return firstMs * 2 ** Math.min(doublings, MAX_DOUBLINGS) * (1 - Math.random() / 4);
}

/**
 * The one queue that all games share. It caps concurrency and rate, and while the server is in trouble it lets
 * single requests through at growing intervals, however many games are asking, until one succeeds.
 */
export class RequestQueue {
  readonly #line: Line;
  readonly #settings: ModelSettings;
  #failures = 0;
  /** Times are on the `performance.now` clock. */
  #firstFailureAt = 0;
  #retryAfterAt = 0;
  /** Requests let through singly. Null while the server is well. */
  #trials: number | null = null;
  #resumeTimer: NodeJS.Timeout | undefined;
  #outage: string | null = null;
  #needsFixing = false;
  #holdReason: string | null = null;

  constructor(settings: ModelSettings, line: Line = localLine(settings)) {
    this.#settings = settings;
    this.#line = line;
  }

  /** Why waiting is no use. It clears if a later request succeeds, as when credit has been topped up. */
  get outage(): string | null {
    return this.#outage;
  }

  /** Whether the outage is one that time will not mend. */
  get needsFixing(): boolean {
    return this.#needsFixing;
  }

  /** The trouble for which requests are being held back, if they are. */
  get holdReason(): string | null {
    return this.#holdReason ?? this.#line.holdReason ?? null;
  }

  /** In an outage, a call that is not the next trial should fail at once. */
  get isClosed(): boolean {
    return this.#outage !== null && this.#line.isPaused;
  }

  /** Gives null if the request's turn does not come within `patienceMs`, or the signal aborts before it does. */
  async run<T>(request: () => Promise<T>, signal: AbortSignal, patienceMs: number): Promise<T | null> {
    const waiting = new AbortController();
    const leave = (): void => waiting.abort();
    const timer = setTimeout(leave, Math.max(0, patienceMs));
    const stopWaiting = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', leave);
    };
    const start = (): Promise<T> => {
      stopWaiting();
      if (this.#trials !== null) this.#hold(backoffMs(this.#settings.backoffMs, ++this.#trials));
      return request();
    };
    signal.addEventListener('abort', leave);
    if (signal.aborted) leave();
    try {
      return await this.#line.add(start, { signal: waiting.signal });
    } catch (error) {
      if (waiting.signal.aborted) return null;
      throw error;
    } finally {
      stopWaiting();
    }
  }

  succeeded(): void {
    this.#line.succeeded?.();
    this.#failures = 0;
    this.#outage = null;
    this.#needsFixing = false;
    this.#holdReason = null;
    if (this.#trials === null) return;
    this.#trials = null;
    this.#hold(0);
  }

  failed({ kind, reason, retryAfterMs }: Trouble): void {
    if (kind === 'rejected' || kind === 'declined') return;
    const now = performance.now();
    if (this.#failures++ === 0) this.#firstFailureAt = now;
    const isStruggling = this.#failures >= STRUGGLING_FAILURES;
    const failingMs = now - this.#firstFailureAt;
    this.#needsFixing = kind === 'key' || kind === 'quota' || kind === 'model';
    if (this.#needsFixing) this.#outage = reason;
    else if (isStruggling && failingMs >= DOWN_DEADLINES * this.#settings.deadlineMs) {
      this.#outage = `no call has succeeded for ${Math.round(failingMs / 1000)} s: ${reason}`;
    }
    // One stray error is that call's own business, and must not hold up the other games.
    if (kind === 'unavailable' && !isStruggling && retryAfterMs === undefined) return;
    const askedMs = Math.min(retryAfterMs ?? 0, MAX_RETRY_AFTER_MS);
    // Other trouble may be this machine's own, such as its key or its network.
    if (kind === 'rateLimit' || askedMs > 0) this.#line.limited?.(askedMs);
    this.#retryAfterAt = Math.max(this.#retryAfterAt, now + askedMs);
    this.#holdReason = reason;
    this.#trials ??= 0;
    this.#hold(backoffMs(this.#settings.backoffMs, this.#trials));
  }

  #hold(ms: number): void {
    clearTimeout(this.#resumeTimer);
    this.#line.pause();
    const waitMs = Math.max(ms, this.#retryAfterAt - performance.now());
    // Each waiting call has a timer of its own, so this one need not keep the process alive.
    if (waitMs > 0) this.#resumeTimer = setTimeout(() => this.#line.start(), waitMs).unref();
    else this.#line.start();
  }
}
