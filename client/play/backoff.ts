/** Waits that double up to a limit. Each is spread out, so that a server that comes back is not met by all at once. */
export class Backoff {
  readonly #firstMs: number;
  readonly #longestMs: number;
  #nextMs: number;

  constructor(firstMs: number, longestMs: number) {
    this.#firstMs = firstMs;
    this.#longestMs = longestMs;
    this.#nextMs = firstMs;
  }

  /** `askedMs` is the server's own wish, which comes first. */
  next(askedMs?: number): number {
    const waitMs = askedMs ?? this.#nextMs;
    this.#nextMs = Math.min(2 * this.#nextMs, this.#longestMs);
    return waitMs * (0.75 + Math.random() / 2);
  }

  reset(): void {
    this.#nextMs = this.#firstMs;
  }
}
