import { Worker } from 'node:worker_threads';
import type { Connection, Outcome, Request } from '../connection.ts';

export type Reply = Outcome | { readonly problem: string; readonly code: string | undefined };

/** A connection whose work, and whose waits for the disk, happen off the thread that runs the games. */
export class ThreadConnection implements Connection {
  readonly #location: string;
  readonly #setUp: string;
  /** The thread answers in the order in which it was asked. */
  readonly #waiting: ((reply: Reply) => void)[] = [];
  #worker: Worker | null = null;
  #isClosed = false;

  constructor(location: string, setUp: string) {
    this.#location = location;
    this.#setUp = setUp;
  }

  async run(request: Request): Promise<Outcome> {
    if (this.#isClosed) throw new Error('the store is closed');
    const worker = this.#worker ?? this.#start();
    worker.postMessage(request);
    worker.ref();
    const reply = await new Promise<Reply>((resolve) => this.#waiting.push(resolve));
    if ('problem' in reply) throw Object.assign(new Error(reply.problem), { code: reply.code });
    return reply;
  }

  /** Settles once the file is let go, which libsql does only when the thread's statements are gone. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const worker = this.#worker;
    if (!worker) return;
    worker.ref();
    worker.postMessage(null);
    await new Promise((resolve) => worker.once('exit', resolve));
  }

  #start(): Worker {
    const workerData = { location: this.#location, setUp: this.#setUp };
    const worker = new Worker(new URL('./thread.js', import.meta.url), { workerData, execArgv: [] });
    let cause = 'it exited';
    worker.on('message', (reply: Reply) => {
      this.#waiting.shift()?.(reply);
      if (this.#waiting.length === 0 && !this.#isClosed) worker.unref();
    });
    worker.on('error', ({ message }) => {
      cause = message;
    });
    // The next request starts a new thread.
    worker.on('exit', () => {
      this.#worker = null;
      const problem = `the database's thread stopped (${cause})`;
      for (const answer of this.#waiting.splice(0)) answer({ problem, code: undefined });
    });
    this.#worker = worker;
    return worker;
  }
}
