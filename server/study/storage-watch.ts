import { clearTimeout, setTimeout } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { WriteOptions } from '../../experiments/store/engine.ts';
import { creditOutage } from '../../experiments/store/outage-credit.ts';
import { isStorageFault } from '../../experiments/store/storage-fault.ts';
import type { Db, Store } from '../../experiments/store/store.ts';
import type { ServerHealth } from '../protocol.ts';
import { storageRefusal } from '../refusal.ts';
import { STUDY_ROUTES } from '../study-protocol.ts';

const PROBE_GAP_MS = 500;
/** A disk with less room than this would be full again at once. */
const PROBE_BYTES = 256 * 1024;
const PROBE_KEY = 'storageProbe';
/** So long with writes asked for and none done is an outage too, as when a network swallows packets. */
const SILENCE_MS = 15_000;

export interface StorageWatchOptions {
  readonly store: Store;
  readonly report: (problem: string) => void;
  /** The clock of leases, in ms since 1970. */
  readonly now: () => number;
  /** Stores whatever waits in memory, or rejects. An outage is not over until it has. */
  catchUp(): Promise<void>;
  onChange(isDown: boolean): void;
}

/** Knows whether anything can be stored. From the first fault it keeps trying, until a real write goes through. */
export class StorageWatch {
  /** The same store, whose writes are watched. */
  readonly store: Store;
  readonly #options: StorageWatchOptions;
  #since: number | null = null;
  #recovered: Promise<void> = Promise.resolve();
  #silence: NodeJS.Timeout | null = null;
  #isClosed = false;
  /** Told once, when an outage begins. */
  readonly #waiters = new Set<() => void>();

  constructor(options: StorageWatchOptions) {
    this.#options = options;
    this.store = { ...options.store, transact: (work, how) => this.#transact(work, how) };
  }

  get isDown(): boolean {
    return this.#since !== null;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Settles when there is no outage, or the watch is closed. */
  get recovered(): Promise<void> {
    return this.#recovered;
  }

  health(): Pick<ServerHealth, 'storage'> {
    return { storage: this.isDown ? 'failing' : 'ok' };
  }

  /** Turns participants' requests away during an outage. Their pages try again. */
  readonly gate: RequestHandler = (request, _response, next) => {
    next(this.isDown && request.originalUrl !== STUDY_ROUTES.ping ? storageRefusal() : undefined);
  };

  /** Mounted after all routes, it hears of their faults. */
  readonly catcher: ErrorRequestHandler = (error: unknown, _request, _response, next) => {
    next(this.note(error) ? storageRefusal() : error);
  };

  /** Says whether this error is the storage's fault. If so, there is an outage from now on. */
  note(error: unknown): boolean {
    if (!isStorageFault(error)) return false;
    this.#goDown((error as Error).message);
    return true;
  }

  /** Settles with `work`, or as soon as there is an outage. */
  async unlessDown(work: Promise<void>): Promise<void> {
    if (this.isDown) return;
    let giveUp = (): void => {};
    const outage = new Promise<void>((resolve) => {
      giveUp = resolve;
    });
    this.#waiters.add(giveUp);
    await Promise.race([work, outage]).finally(() => this.#waiters.delete(giveUp));
  }

  close(): void {
    this.#isClosed = true;
  }

  async #transact<Result>(work: (trx: Db) => Promise<Result>, how?: WriteOptions): Promise<Result> {
    this.#silence ??= setTimeout(
      () => this.#goDown(`no write succeeded in ${SILENCE_MS / 1000} s`),
      SILENCE_MS,
    ).unref();
    try {
      const result = await this.#options.store.transact(work, how);
      this.#endSilence();
      return result;
    } catch (error) {
      // A write that is refused for reasons of its own shows that the storage answers.
      if (!this.note(error)) this.#endSilence();
      throw error;
    }
  }

  #endSilence(): void {
    if (this.#silence) clearTimeout(this.#silence);
    this.#silence = null;
  }

  #goDown(cause: string): void {
    if (this.isDown) return;
    const { report, now, onChange } = this.#options;
    this.#since = now();
    this.#recovered = this.#recover(this.#since);
    for (const giveUp of this.#waiters) giveUp();
    if (this.#isClosed) return;
    report(
      `Nothing can be stored (${cause}), so all play and intake are paused. Free some disk space or bring the ` +
        'database back, and leave this server running: it goes on by itself.',
    );
    onChange(true);
  }

  async #recover(since: number): Promise<void> {
    const { report, now, onChange } = this.#options;
    do {
      await sleep(PROBE_GAP_MS);
      if (this.#isClosed) return;
    } while (!(await this.#mends(since)));
    this.#since = null;
    this.#endSilence();
    report(`Storage works again after ${Math.ceil((now() - since) / 1000)} s. Play and intake go on.`);
    onChange(false);
  }

  async #mends(since: number): Promise<boolean> {
    const { store, catchUp, now } = this.#options;
    const clear = (trx: Db): Promise<unknown> => trx.deleteFrom('settings').where('key', '=', PROBE_KEY).execute();
    try {
      await catchUp();
      await store.transact(async (trx) => {
        await clear(trx);
        await trx
          .insertInto('settings')
          .values({ key: PROBE_KEY, value: '.'.repeat(PROBE_BYTES) })
          .execute();
      });
      await store.transact((trx) => clear(trx).then(() => creditOutage(trx, since, now())));
      return true;
    } catch {
      return false;
    }
  }
}
