import { clearTimeout, setTimeout } from 'node:timers';
import { StorageFault } from './storage-fault.ts';

const MAX_WAIT_SECONDS = 30;

/** Gives a connection to one user at a time: first come, first served, except that the urgent go first. */
export class Turns {
  readonly #urgent = new Set<() => void>();
  readonly #usual = new Set<() => void>();
  readonly #unfinished = new Set<Promise<void>>();
  #isTaken = false;
  #wasUrgent = false;

  /** Settles with the function that ends the turn. The wait is bounded, so that a deadlock cannot stop a study. */
  take(isUrgent = false): Promise<() => void> {
    let finish = (): void => {};
    const finished = new Promise<void>((resolve) => {
      finish = resolve;
    });
    this.#unfinished.add(finished);
    void finished.then(() => this.#unfinished.delete(finished));
    const line = isUrgent ? this.#urgent : this.#usual;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        line.delete(grant);
        finish();
        const hint = 'Either it is stuck, or a transaction is waiting for a write made outside it.';
        reject(new StorageFault(`the database was not free within ${MAX_WAIT_SECONDS} s. ${hint}`));
      }, MAX_WAIT_SECONDS * 1000);
      const grant = (): void => {
        clearTimeout(timer);
        resolve(finish);
        void finished.then(() => this.#passOn());
      };
      line.add(grant);
      if (!this.#isTaken) this.#passOn();
    });
  }

  /** Settles when all who have asked so far are done. */
  async drained(): Promise<void> {
    await Promise.all(this.#unfinished);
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
