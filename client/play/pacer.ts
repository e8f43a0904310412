import type { Input } from '../../server/protocol.ts';

type Key = Input['action'];

/** Ticks of earlier presses that a press may wait behind. Mashing `interact` gets less, to leave room for a step. */
const MAX_BACKLOG_TICKS = { usual: 2, mashing: 1 } as const;
/** A repeat that a timer fires this late, in ticks, still counts as on time, so that a walk keeps the server's pace. */
const LATENESS_TICKS = 0.25;

/**
 * Decides which presses are sent, and when a held key repeats. The server plays one input a tick, so the pacer keeps
 * count of when it will have played them all, and never lets that run more than three ticks ahead. Times are in ms.
 */
export class Pacer {
  #tickMs: number;
  /** The newest is last. */
  #held: Key[] = [];
  #lastSent: Key | null = null;
  /** A change of key that came when the backlog was full. It goes as soon as there is room. */
  #deferred: Key | null = null;
  #freeAt = 0;

  constructor(tickMs: number) {
    this.#tickMs = tickMs;
  }

  /** When `next` could first give something. */
  get dueAt(): number {
    return this.#freeAt - (this.#deferred ? MAX_BACKLOG_TICKS.usual * this.#tickMs : 0);
  }

  /** The server's clock has changed speed. What is left of the backlog will be played at the new one. */
  retime(tickMs: number, now: number): void {
    if (this.#freeAt > now) this.#freeAt = now + ((this.#freeAt - now) * tickMs) / this.#tickMs;
    this.#tickMs = tickMs;
  }

  hold(key: Key): void {
    this.release(key);
    this.#held.push(key);
  }

  release(key: Key): void {
    this.#held = this.#held.filter((held) => held !== key);
  }

  releaseAll(): void {
    this.#held = [];
    this.#deferred = null;
  }

  /** Whether to send a fresh press now. */
  admit(key: Key, now: number): boolean {
    const isSame = key === this.#lastSent;
    const limit = MAX_BACKLOG_TICKS[isSame && key === 'interact' ? 'mashing' : 'usual'];
    if (this.#deferred || this.#freeAt - now > limit * this.#tickMs) {
      if (!isSame) this.#deferred ??= key;
      return false;
    }
    this.#spend(key, now);
    return true;
  }

  /** The deferred press or the repeat of a held key, if one is due. */
  next(now: number, isWorthRepeating: (key: Key) => boolean): Key | null {
    if (now < this.dueAt) return null;
    const key = this.#deferred ?? this.#held.findLast(isWorthRepeating);
    if (!key) return null;
    this.#deferred = null;
    this.#spend(key, now - this.#freeAt < LATENESS_TICKS * this.#tickMs ? this.#freeAt : now);
    return key;
  }

  /** After a stall, inputs reach the server in a heap. Holding back until it clears stops the delay from lasting. */
  heedQueue(queued: number, now: number): void {
    if (queued > 1) this.#freeAt = Math.max(this.#freeAt, now + (queued - 1) * this.#tickMs);
  }

  #spend(key: Key, from: number): void {
    this.#lastSent = key;
    this.#freeAt = Math.max(this.#freeAt, from) + this.#tickMs;
  }
}
