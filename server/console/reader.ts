import { Worker } from 'node:worker_threads';
import type { StoreLocation } from '../../experiments/store/location.ts';
import { StorageFault } from '../../experiments/store/storage-fault.ts';
import { Refused } from '../refusal.ts';
import type { Order, Outcome } from './read-thread.ts';
import type { Reads } from './reads.ts';
import { Serialised } from './route.ts';

/** Far above what a few open consoles ask for at once. */
const MAX_WAITING = 200;

export type Read = <Name extends keyof Reads>(
  name: Name,
  args: Parameters<Reads[Name]>[1],
) => Promise<Serialised<Awaited<ReturnType<Reads[Name]>>>>;

/** Does the console's heavy reading in a thread with a store of its own, so that no tick waits for it. */
export class Reader {
  readonly #location: StoreLocation;
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  #worker: Worker | null = null;
  #orders = 0;
  #isClosed = false;

  /** A string names a data folder. */
  constructor(location: StoreLocation | string) {
    const { dataFolder, databaseUrl }: StoreLocation =
      typeof location === 'string' ? { dataFolder: location } : location;
    this.#location = { dataFolder, databaseUrl };
  }

  readonly read: Read = async (name, args) => {
    if (this.#isClosed || this.#waiting.size >= MAX_WAITING) {
      throw new Refused('full', 'The server is busy. Try again in a moment.', 2000);
    }
    const id = this.#orders++;
    (this.#worker ?? this.#start()).postMessage({ id, name, args } satisfies Order);
    const outcome = await new Promise<Outcome>((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if ('bytes' in outcome) return new Serialised(outcome.bytes);
    if (outcome.isStorageFault) throw new StorageFault(outcome.problem);
    throw outcome.code ? new Refused(outcome.code, outcome.problem) : new Error(outcome.problem);
  };

  async close(): Promise<void> {
    this.#isClosed = true;
    const worker = this.#worker;
    if (!worker) return;
    worker.postMessage(null);
    await new Promise((resolve) => worker.once('exit', resolve));
  }

  #start(): Worker {
    const worker = startThread(this.#location);
    let cause = 'it exited';
    worker.on('message', (outcome: Outcome) => this.#waiting.get(outcome.id)?.(outcome));
    worker.on('error', ({ message }) => {
      cause = message;
    });
    // The next read starts a new thread.
    worker.on('exit', () => {
      this.#worker = null;
      const problem = `the console's reading thread stopped (${cause})`;
      for (const [id, answer] of this.#waiting) answer({ id, problem, code: null });
    });
    this.#worker = worker;
    return worker;
  }
}

/** A server that runs from its source, as in tests and `npm run dev`, needs the loader in the thread too. */
function startThread(location: StoreLocation): Worker {
  const options = { workerData: location, execArgv: [] };
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL('./read-thread.js', import.meta.url), options);
  const thread = JSON.stringify(new URL('./read-thread.ts', import.meta.url));
  const script = `import('tsx/esm/api').then((tsx) => tsx.register()).then(() => import(${thread}));`;
  return new Worker(script, { ...options, eval: true });
}
