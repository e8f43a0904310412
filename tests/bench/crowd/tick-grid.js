/**
 * Times one game's ticks against a fixed grid, with no help from the game's clock. A clock that gives up a deadline
 * after a stall reports only that tick as late. Here every tick after it is late too.
 */
export class TickGrid {
  #tickMs;
  /** When tick 0 was due, in ms. No tick is taken to be early, so the most punctual one so far fixes this. */
  #origin = Number.POSITIVE_INFINITY;
  #lastMs = 0;

  constructor(tickMs) {
    this.#tickMs = tickMs;
  }

  latenessMs(t, now) {
    const origin = now - t * this.#tickMs;
    this.#origin = Math.min(this.#origin, origin);
    this.#lastMs = origin - this.#origin;
    return this.#lastMs;
  }

  /** Starts afresh if the game has slipped, so that one measurement does not pay for a stall before it. */
  forgiveSlip() {
    if (this.#lastMs > this.#tickMs / 2) this.#origin = Number.POSITIVE_INFINITY;
  }
}
