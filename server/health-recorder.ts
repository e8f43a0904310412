import { type Health, HealthTally } from '../experiments/metrics/health.ts';
import { bucketOf } from '../experiments/metrics/timing.ts';
import type { GameLog, LogSink } from '../experiments/trial/log-format.ts';
import type { Waiting } from './keyboard-player.ts';

const TIMING_INTERVAL_TICKS = 25;

type Absence = 'hidden' | 'disconnected';
type Samples = Record<'latenessMs' | 'roundTripMs', Record<string, number>>;

/** Stands between a live trial and its log, and adds what only the wall clock and the socket know. */
export class HealthRecorder {
  readonly #log: LogSink;
  readonly #tally = new HealthTally();
  #samples: Samples = { latenessMs: {}, roundTripMs: {} };
  #absence: { readonly reason: Absence; readonly from: number; readonly since: number } | null = null;
  #pausedAt: number | null = null;
  #t = 0;
  #isClosed = false;
  readonly #startedAt: number;

  /** `startedAt` is when the game was first made, in ms since 1970. */
  constructor(log: LogSink, startedAt: number) {
    this.#log = log;
    this.#startedAt = startedAt;
  }

  /** Takes up where an earlier log stops. All the time since is a pause, which a crash had no chance to note. */
  takeUp({ header, entries }: GameLog): void {
    let accountedMs = 0;
    let isPaused = false;
    for (const entry of entries) {
      this.#tally.add(entry);
      if (entry.type === 'pause' || entry.type === 'resume') isPaused = entry.type === 'pause';
      if (entry.type === 'resume') accountedMs += entry.pausedMs;
      if (entry.type === 'timing') accountedMs = entry.elapsedMs ?? accountedMs;
      if (entry.type !== 'tick') continue;
      this.#t = entry.t;
      accountedMs += header.rules.tickMs;
    }
    if (!isPaused && this.#t === 0) return;
    if (!isPaused) this.#write({ type: 'pause', t: this.#t, reason: 'crash' });
    this.#pausedAt = performance.now() - Math.max(0, this.#elapsedMs - accountedMs);
  }

  get #elapsedMs(): number {
    return Math.max(0, Date.now() - this.#startedAt);
  }

  /** For the trial. */
  readonly sink: LogSink = (record) => {
    if (record.type === 'end') this.#writeRest();
    this.#write(record);
    if (record.type === 'end') this.#isClosed = true;
    if (record.type === 'pause') this.#pausedAt = performance.now();
    if (record.type === 'resume') this.#pausedAt = null;
    if (record.type !== 'tick') return;
    this.#t = record.t;
    if (record.t % TIMING_INTERVAL_TICKS === 0) this.#writeTiming();
  };

  /** How long the present pause has lasted. Null if there is none. */
  get pausedMs(): number | null {
    return this.#pausedAt === null ? null : msSince(this.#pausedAt);
  }

  /** Ticks played. */
  get t(): number {
    return this.#t;
  }

  /** For how long typing has held the clock back, before any restart too. A spell under way is not in it. */
  get typingHeldMs(): number {
    return this.#tally.typing.heldMs;
  }

  health(): Health | null {
    return this.#tally.health();
  }

  sample(kind: keyof Samples, ms: number): void {
    const bucket = bucketOf(ms);
    this.#samples[kind][bucket] = (this.#samples[kind][bucket] ?? 0) + 1;
  }

  /** Null: the person is there. An absence is written once it is over, and only if the game had begun. */
  noteAbsence(reason: Absence | null): void {
    const last = this.#absence;
    if (reason === last?.reason || this.#t === 0) return;
    this.#absence = reason && { reason, from: this.#t, since: performance.now() };
    if (last)
      this.#write({ type: 'absence', t: this.#t, from: last.from, reason: last.reason, ms: msSince(last.since) });
  }

  /** The timing record keeps a later crash from counting this time as its own pause. */
  noteTyping(spell: { readonly from: number; readonly ms: number; readonly heldMs: number }): void {
    this.#write({ type: 'typing', t: this.#t, ...spell });
    if (spell.heldMs > 0) this.#writeTiming();
  }

  /** So that a restart loses no direction or act that waits while the game stands still. */
  noteWaiting({ directives, acts }: Waiting): void {
    this.#write({ type: 'waiting', t: this.#t, directives, ...(acts.length > 0 && { acts }) });
  }

  /** Writes what is outstanding and lets nothing more through, so that the log is left without an `end`. */
  cutOff(): void {
    this.#writeRest();
    this.#isClosed = true;
  }

  #writeRest(): void {
    this.noteAbsence(null);
    this.#writeTiming();
  }

  #writeTiming(): void {
    const stillPausedMs = this.pausedMs;
    const times = { elapsedMs: this.#elapsedMs, ...(stillPausedMs !== null && { stillPausedMs }) };
    this.#write({ type: 'timing', t: this.#t, ...this.#samples, ...times });
    this.#samples = { latenessMs: {}, roundTripMs: {} };
  }

  readonly #write: LogSink = (record) => {
    if (this.#isClosed) return;
    this.#log(record);
    if (record.type !== 'header') this.#tally.add(record);
  };
}

function msSince(moment: number): number {
  return Math.round(performance.now() - moment);
}
