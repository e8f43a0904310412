import { type LogRecord, logLine } from '../trial/log-format.ts';
import type { Appended } from './log-chunks.ts';
import type { LogChunksTable } from './tables.ts';

/** What one game has written, and the store does not hold yet. */
export class Backlog {
  readonly gameId: string;
  /** Numbered once, so that trying again cannot store a line twice or out of order. */
  chunks: LogChunksTable[] = [];
  isClosed = false;
  hasEnd = false;
  /** What became of the latest batch that went through. */
  verdict: Appended = 'stored';
  readonly #onLost: () => void;
  #lines: string[] = [];
  #nextSeq: number;
  /** When the oldest line in `#lines`, and in `chunks`, was written. */
  #linesSince = 0;
  #chunksSince = 0;

  constructor(gameId: string, nextSeq: number, onLost: () => void) {
    this.gameId = gameId;
    this.#nextSeq = nextSeq;
    this.#onLost = onLost;
  }

  get isEmpty(): boolean {
    return this.#lines.length === 0 && this.chunks.length === 0;
  }

  /** The age of the oldest line that a crash would lose. */
  get lagMs(): number {
    if (this.isEmpty) return 0;
    return uptimeMs() - (this.chunks.length > 0 ? this.#chunksSince : this.#linesSince);
  }

  add(record: LogRecord): void {
    if (this.#lines.length === 0) this.#linesSince = uptimeMs();
    this.#lines.push(logLine(record));
    this.hasEnd = record.type === 'end';
  }

  cutChunk(): void {
    if (this.#lines.length === 0) return;
    if (this.chunks.length === 0) this.#chunksSince = this.#linesSince;
    this.chunks.push({ gameId: this.gameId, seq: this.#nextSeq++, text: this.#lines.join('') });
    this.#lines = [];
  }

  /** An orphan's chunks wait for its row, unless the log was closed before they were offered. */
  settle(appended: Appended, wasClosed: boolean): void {
    const isErased = appended === 'orphan' && this.chunks[0]?.seq !== 0;
    const verdict = isErased ? 'lost' : appended;
    this.verdict = verdict;
    if (verdict !== 'orphan' || wasClosed) this.chunks = [];
    if (verdict !== 'lost') return;
    this.#lines = [];
    this.isClosed = true;
    this.#onLost();
  }
}

function uptimeMs(): number {
  return process.uptime() * 1000;
}
