import type { GameLog, LogEntry } from '../trial/log-format.ts';
import { type Histogram, mergeHistograms, type Timing, timingOf } from './timing.ts';

/** The time that a person spent composing directions. It is no part of any pause, absence or lateness. */
export interface Typing {
  readonly spells: number;
  readonly ms: number;
  /** The part of `ms` for which the clock was slowed or stopped. */
  readonly heldMs: number;
  /** Played meanwhile. */
  readonly ticks: number;
}

/** How smoothly a live game ran, from its first tick on. */
export interface Health {
  /** By reason, as docs/logs.md lists them. A reason that never arose is left out. */
  readonly pauses: Readonly<Record<string, number>>;
  /** The countdowns after pauses are part of it. */
  readonly pausedMs: number;
  /** Connections that were lost or replaced, those during a pause included. */
  readonly disconnects: number;
  /** Times that the game was rebuilt from its log, because its server had stopped. Left out if it never was. */
  readonly restarts?: number;
  /** Whether the game paused or went on meanwhile. */
  readonly hiddenMs: number;
  /** Left out if they never typed. */
  readonly typing?: Typing;
  /** As the page measured it, about once a second. */
  readonly roundTripMs: Timing | null;
  /** How long after its deadline each tick began. */
  readonly latenessMs: Timing | null;
}

/** Adds up a log's records, as they are written or as they are read. */
export class HealthTally {
  readonly #pauses = new Map<string, number>();
  #pausedMs = 0;
  #disconnects = 0;
  #restarts = 0;
  #hiddenMs = 0;
  #typing: Typing = { spells: 0, ms: 0, heldMs: 0, ticks: 0 };
  #roundTrips: Histogram = {};
  #lateness: Histogram = {};
  #isMeasured = false;

  get typing(): Typing {
    return this.#typing;
  }

  add(entry: LogEntry): void {
    if (entry.type === 'pause') this.#pauses.set(entry.reason, (this.#pauses.get(entry.reason) ?? 0) + 1);
    if (entry.type === 'resume') this.#pausedMs += entry.pausedMs;
    if (entry.type === 'absence' && entry.reason === 'disconnected') this.#disconnects++;
    if (entry.type === 'absence' && entry.reason === 'hidden') this.#hiddenMs += entry.ms;
    if (entry.type === 'takeover') this.#restarts++;
    if (entry.type === 'typing') this.#addTyping(entry);
    if (entry.type !== 'timing') return;
    this.#isMeasured = true;
    this.#pausedMs += entry.stillPausedMs ?? 0;
    this.#roundTrips = mergeHistograms([this.#roundTrips, entry.roundTripMs]);
    this.#lateness = mergeHistograms([this.#lateness, entry.latenessMs]);
  }

  health(): Health | null {
    if (!this.#isMeasured && this.#restarts === 0) return null;
    return {
      pauses: Object.fromEntries(this.#pauses),
      pausedMs: this.#pausedMs,
      disconnects: this.#disconnects,
      ...(this.#restarts > 0 && { restarts: this.#restarts }),
      hiddenMs: this.#hiddenMs,
      ...(this.#typing.spells > 0 && { typing: this.#typing }),
      roundTripMs: timingOf(this.#roundTrips),
      latenessMs: timingOf(this.#lateness),
    };
  }

  #addTyping({ t, from, ms, heldMs = 0 }: Extract<LogEntry, { type: 'typing' }>): void {
    const last = this.#typing;
    this.#typing = {
      spells: last.spells + 1,
      ms: last.ms + ms,
      heldMs: last.heldMs + heldMs,
      ticks: last.ticks + t - from,
    };
  }
}

/** Null for a log with no `timing` record, such as a headless game's. */
export function healthOf({ entries }: GameLog): Health | null {
  const tally = new HealthTally();
  for (const entry of entries) tally.add(entry);
  return tally.health();
}
