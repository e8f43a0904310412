import { clearTimeout, setTimeout } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { LogSink } from '../trial/log-format.ts';
import { compactLog } from './log-archive.ts';
import { Backlog } from './log-backlog.ts';
import { appendChunks } from './log-chunks.ts';
import type { Store } from './store.ts';

export { compactLeftovers, readLogText } from './log-archive.ts';

const BATCH_MS = 500;
/** The pauses, in ms, before each try to store the end of a log. */
const CLOSING_PAUSES = [0, 100, 400, 1000];

export interface StoredLog {
  readonly sink: LogSink;
  readonly name: string;
  /** Settles when the log is stored, or several tries have failed. It never rejects. A log with an end is compacted. */
  close(): Promise<void>;
  /** Whether the log is closed and every line of it is on the disk. */
  readonly isWhole: boolean;
  /** Whether another writer has taken the game over or ended it. Nothing more of this log is stored. */
  readonly isLost: boolean;
  /** Settles if it does. */
  readonly lost: Promise<void>;
  /** The age of the oldest line that is not on the disk yet. */
  readonly lagMs: number;
}

/** Appends the logs of all running games, in one transaction twice a second. */
export class LogWriter {
  readonly #store: Store;
  readonly #report: (problem: string) => void;
  readonly #backlogs = new Set<Backlog>();
  readonly #open = new Set<StoredLog>();
  /** Games that began together end together, and compacting them all at once would hold up the others' ticks. */
  readonly #compactions = new PQueue({ concurrency: 1 });
  #timer: NodeJS.Timeout | null = null;
  #lastBatch: Promise<void> = Promise.resolve();
  #nextBatch: Promise<void> | null = null;
  /** Otherwise the next batch holds only closed logs: in a crowd, several games end in every second. */
  #isAllDue = false;
  #failure: Error | null = null;
  #isClosed = false;

  constructor(store: Store, report: (problem: string) => void) {
    this.#store = store;
    this.#report = report;
  }

  /** Starts a new game's log, or goes on with one that was taken over. Nothing is stored while the game has no row. */
  open(gameId: string, nextSeq = 0): StoredLog {
    let lose = (): void => {};
    const backlog = new Backlog(gameId, nextSeq, () => lose());
    let closed: Promise<void> | undefined;
    const log: StoredLog = {
      name: gameId,
      lost: new Promise((resolve) => {
        lose = resolve;
      }),
      get isWhole() {
        return backlog.isClosed && backlog.verdict === 'stored' && backlog.isEmpty;
      },
      get isLost() {
        return backlog.verdict === 'lost';
      },
      get lagMs() {
        return backlog.lagMs;
      },
      sink: (record) => {
        if (backlog.isClosed) return;
        backlog.add(record);
        this.#backlogs.add(backlog);
        this.#schedule();
      },
      close: () => {
        closed ??= this.#finish(backlog).finally(() => this.#open.delete(log));
        return closed;
      },
    };
    this.#open.add(log);
    return log;
  }

  /** Stores all that has been written so far, or rejects. */
  async catchUp(): Promise<void> {
    await this.#flushAll();
    if (this.#failure) throw this.#failure;
  }

  /** Closes every log. It never rejects. */
  async close(): Promise<void> {
    this.#isClosed = true;
    if (this.#timer) clearTimeout(this.#timer);
    await Promise.all([...this.#open].map((log) => log.close()));
    await Promise.all([this.#flushAll(), this.#compactions.onIdle()]);
    const lost = [...this.#backlogs].map(({ gameId }) => gameId);
    if (lost.length > 0) this.#report(`The logs of these games could not be stored to their end: ${lost.join(', ')}.`);
  }

  async #finish(backlog: Backlog): Promise<void> {
    backlog.isClosed = true;
    for (const pause of CLOSING_PAUSES) {
      if (!this.#backlogs.has(backlog)) break;
      if (pause > 0) await sleep(pause);
      await this.#flush();
    }
    // What is still waiting stays in line for later batches, and a log with no end may yet be resumed.
    if (!backlog.isEmpty || !backlog.hasEnd || backlog.verdict !== 'stored') return;
    await this.compact(backlog.gameId);
  }

  /** For a log that will grow no more. It never rejects: the next start tries again. */
  async compact(gameId: string): Promise<void> {
    await this.#compactions
      .add(async () => (this.#isClosed ? undefined : compactLog(this.#store, gameId)))
      .catch(({ message }: Error) =>
        this.#report(`The log of game ${gameId} is whole, but could not be compressed (${message}).`),
      );
  }

  #schedule(): void {
    if (this.#timer || this.#isClosed) return;
    this.#timer = setTimeout(() => {
      this.#timer = null;
      void this.#flushAll();
    }, BATCH_MS).unref();
  }

  #flushAll(): Promise<void> {
    this.#isAllDue = true;
    return this.#flush();
  }

  /** Settles after a batch that began after the call. Callers who wait at the same time share it. */
  #flush(): Promise<void> {
    this.#nextBatch ??= this.#lastBatch.then(() => {
      this.#nextBatch = null;
      return this.#writeBatch();
    });
    this.#lastBatch = this.#nextBatch;
    return this.#nextBatch;
  }

  async #writeBatch(): Promise<void> {
    const batch = [...this.#backlogs].filter(({ isClosed }) => isClosed || this.#isAllDue || this.#failure);
    this.#isAllDue = false;
    if (batch.length === 0) return;
    for (const backlog of batch) backlog.cutChunk();
    const closedBefore = new Set(batch.filter(({ isClosed }) => isClosed));
    try {
      // Ticks wait for a log that falls behind, so a crowd's arrivals must not come first.
      const verdicts = await this.#store.transact((trx) => appendChunks(trx, batch), { isUrgent: true });
      for (const backlog of batch) {
        backlog.settle(verdicts.get(backlog.gameId) ?? 'orphan', closedBefore.has(backlog));
        if (backlog.isEmpty) this.#backlogs.delete(backlog);
      }
      if (this.#failure) this.#report('Game logs are being stored again, and have caught up.');
      this.#failure = null;
    } catch (error) {
      const { message } = error as Error;
      if (!this.#failure) this.#report(`Game logs cannot be stored (${message}). They wait in memory until they can.`);
      this.#failure = error as Error;
    }
    if (this.#backlogs.size > 0) this.#schedule();
  }
}
