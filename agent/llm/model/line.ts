import PQueue from 'p-queue';
import type { ModelSettings } from './model-settings.ts';

export const RATE_WINDOW_MS = 60_000;

/** Where requests wait for the caps on concurrency and rate. The optional parts are for a line that processes share. */
export interface Line {
  readonly isPaused: boolean;
  /** Why another process has held the line up, if one has. */
  readonly holdReason?: string | null;
  /** Runs the request in its turn. Rejects if the signal aborts first. */
  add<T>(request: () => Promise<T>, options: { readonly signal: AbortSignal }): Promise<T>;
  pause(): void;
  start(): void;
  /** The server wants fewer requests, and none for `retryAfterMs`. */
  limited?(retryAfterMs: number): void;
  succeeded?(): void;
}

export function localLine({ concurrency, requestsPerMinute }: ModelSettings): Line {
  const rate = requestsPerMinute && { intervalCap: requestsPerMinute, interval: RATE_WINDOW_MS, strict: true };
  return new PQueue({ concurrency, ...(rate || {}) });
}
