import { clearTimeout, setTimeout } from 'node:timers';
import { StorageFault } from './storage-fault.ts';

const MAX_WAIT_SECONDS = 30;

/** Gives a connection to one user at a time, first come, first served. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  /** Settles with the function that ends the turn. The wait is bounded, so that a deadlock cannot stop a study. */
  take(): Promise<() => void> {
    const before = this.#last;
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#last = before.then(() => ended);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        end();
        const hint = 'Either the disk is stuck, or a transaction is waiting for a write made outside it.';
        reject(new StorageFault(`the database was not free within ${MAX_WAIT_SECONDS} s. ${hint}`));
      }, MAX_WAIT_SECONDS * 1000);
      void before.then(() => {
        clearTimeout(timer);
        resolve(end);
      });
    });
  }

  /** Settles when all who have asked so far are done. */
  async drained(): Promise<void> {
    await this.#last;
  }
}
