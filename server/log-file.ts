import { randomBytes } from 'node:crypto';
import { createWriteStream, type WriteStream } from 'node:fs';
import { join } from 'node:path';
import { type LogSink, logLine } from '../experiments/trial/log-format.ts';

/** Where a live game's log goes. */
export interface LogStore {
  readonly sink: LogSink;
  /** Null once a write has failed. */
  readonly name: string | null;
  /** The age of the oldest line that a crash would lose. Only a log that says so can hold its game up. */
  readonly lagMs?: number;
  /** Settles when all that could be written has been. It never rejects. */
  close(): Promise<void>;
}

/** One game's log, appended in the background under a name that says nothing about the game or its player. */
export class LogFile implements LogStore {
  readonly #name = `${randomBytes(8).toString('hex')}.jsonl`;
  readonly #stream: WriteStream;
  readonly #closed: Promise<void>;

  constructor(folder: string, report: (problem: string) => void) {
    const path = join(folder, this.#name);
    this.#stream = createWriteStream(path, { flags: 'wx' });
    this.#closed = new Promise((resolve) => this.#stream.once('close', resolve));
    this.#stream.on('error', ({ message }) => report(`${path} could not be written (${message}). The game goes on.`));
  }

  get name(): string | null {
    return this.#stream.errored ? null : this.#name;
  }

  readonly sink: LogSink = (record) => {
    if (this.#stream.writable) this.#stream.write(logLine(record));
  };

  close(): Promise<void> {
    this.#stream.end();
    return this.#closed;
  }
}
