import { setTimeout as sleep } from 'node:timers/promises';

/** As long as a game waits for its person. */
export const DEFAULT_PATIENCE_MS = 300_000;
const WAIT_MS = { first: 20, longest: 1000 } as const;

/** Spaces out the tries at one thing, and gives up on it in the end. */
export class Patience {
  readonly #limitMs: number;
  readonly #signal: AbortSignal | undefined;
  #since: number | null = null;
  #tries = 0;

  constructor(limitMs = DEFAULT_PATIENCE_MS, signal?: AbortSignal) {
    this.#limitMs = limitMs;
    this.#signal = signal;
  }

  /** Waits before another try, or throws `problem` if the tries have gone on for too long. */
  async wait(problem: string, askedMs = 0): Promise<void> {
    this.#since ??= performance.now();
    if (performance.now() - this.#since >= this.#limitMs) throw new Error(problem);
    const ownMs = Math.min(WAIT_MS.first * 2 ** this.#tries++, WAIT_MS.longest);
    await sleep(askedMs || ownMs, undefined, { signal: this.#signal });
  }

  renew(): void {
    this.#since = null;
    this.#tries = 0;
  }
}
