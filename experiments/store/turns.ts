import { clearTimeout, setTimeout } from 'node:timers';
import { StorageFault } from './storage-fault.ts';

const MAX_STANDSTILL_MS = 30_000;
/** A turn that takes more than this share of it, as when each ends in a timeout, is no sign that the line moves. */
const PROMPT_SHARE = 1 / 6;

/** Gives a connection to one user at a time: first come, first served, except that the urgent go first. */
export class Turns {
  readonly #urgent = new Set<() => void>();
  readonly #usual = new Set<() => void>();
  readonly #unfinished = new Set<Promise<void>>();
  #isTaken = false;
  #wasUrgent = false;
  #movedAt = Number.NEGATIVE_INFINITY;
  readonly #maxStandstillMs: number;

  constructor(maxStandstillMs = MAX_STANDSTILL_MS) {
    this.#maxStandstillMs = maxStandstillMs;
  }

  /** Settles with the function that ends the turn. It rejects if the line stands still, not if it is only long. */
  take(isUrgent = false): Promise<() => void> {
    let finish = (): void => {};
    const finished = new Promise<void>((resolve) => {
      finish = resolve;
    });
    this.#unfinished.add(finished);
    void finished.then(() => this.#unfinished.delete(finished));
    const line = isUrgent ? this.#urgent : this.#usual;
    return new Promise((resolve, reject) => {
      const limitMs = this.#maxStandstillMs;
      const giveUpIfStuck = (): void => {
        const leftMs = this.#movedAt + limitMs - performance.now();
        if (leftMs > 0) {
          timer = setTimeout(giveUpIfStuck, leftMs);
          return;
        }
        line.delete(grant);
        finish();
        const hint = 'Either it is stuck, or a transaction is waiting for a write made outside it.';
        reject(new StorageFault(`the database was not free within ${limitMs / 1000} s. ${hint}`));
      };
      let timer = setTimeout(giveUpIfStuck, limitMs);
      const grant = (): void => {
        clearTimeout(timer);
        resolve(finish);
        void this.#passOnAfter(finished);
      };
      line.add(grant);
      if (!this.#isTaken) this.#passOn();
    });
  }

  /** Settles when all who have asked so far are done. */
  async drained(): Promise<void> {
    await Promise.all(this.#unfinished);
  }

  async #passOnAfter(finished: Promise<void>): Promise<void> {
    const grantedAt = performance.now();
    await finished;
    const now = performance.now();
    if (now - grantedAt < this.#maxStandstillMs * PROMPT_SHARE) this.#movedAt = now;
    this.#passOn();
  }

  /** While both lines wait they alternate, so neither can starve the other. */
  #passOn(): void {
    this.#wasUrgent = this.#urgent.size > 0 && !(this.#wasUrgent && this.#usual.size > 0);
    const line = this.#wasUrgent ? this.#urgent : this.#usual;
    const [grant] = line;
    this.#isTaken = grant !== undefined;
    if (!grant) return;
    line.delete(grant);
    grant();
  }
}
