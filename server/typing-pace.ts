import { type Directing, TYPING_SLOWDOWN } from '../experiments/trial/directing.ts';
import type { HealthRecorder } from './health-recorder.ts';
import type { Limits } from './limits.ts';
import type { Pace } from './protocol.ts';
import { RateLimiter } from './rate-limiter.ts';

/** Each spell is a record in the log, so a page that flickered could otherwise fill it. */
const SPELL_BURST = 60;
const SPELLS_PER_MINUTE = 60;

interface Spell {
  readonly from: number;
  readonly since: number;
  /** For how long it may hold the clock back, in ms. */
  readonly allowanceMs: number;
  readonly timer: NodeJS.Timeout | undefined;
}

export interface TypingParts {
  readonly whileTyping: Directing['whileTyping'];
  readonly tickMs: number;
  readonly limits: Limits;
  readonly recorder: HealthRecorder;
  /** It must not throw: it is also called from a timer. */
  readonly onPace: (pace: Pace) => void;
}

/** Slows or stops the clock while the person composes a direction, up to a cap for each spell and one for the game. */
export class TypingPace {
  readonly #parts: TypingParts;
  readonly #spells = new RateLimiter(SPELL_BURST, SPELLS_PER_MINUTE);
  #pace: Pace;
  #spell: Spell | null = null;

  constructor(parts: TypingParts) {
    this.#parts = parts;
    this.#pace = { tickMs: parts.tickMs };
  }

  get pace(): Pace {
    return this.#pace;
  }

  /** Whether the person is composing in a game that is running. */
  set(isTyping: boolean): void {
    if (!isTyping && this.#spell) this.#end(this.#spell);
    else if (isTyping && !this.#spell && this.#spells.take('') === 0) this.#begin();
  }

  #begin(): void {
    const { whileTyping, tickMs, limits, recorder } = this.#parts;
    const start = { from: recorder.t, since: performance.now() };
    if (whileTyping === 'continue') {
      this.#spell = { ...start, allowanceMs: 0, timer: undefined };
      return;
    }
    const gameLeftMs = Math.max(0, limits.typingGameMs - recorder.typingHeldMs);
    const allowanceMs = Math.min(limits.typingSpellMs, gameLeftMs);
    const capped: Pace = { tickMs, capped: gameLeftMs > limits.typingSpellMs ? 'spell' : 'game' };
    const held: Pace = { tickMs: whileTyping === 'slow' ? tickMs * TYPING_SLOWDOWN : null, forMs: allowanceMs };
    const timer = allowanceMs > 0 ? setTimeout(() => this.#change(capped), allowanceMs) : undefined;
    this.#spell = { ...start, allowanceMs, timer };
    this.#change(timer ? held : capped);
  }

  #end({ from, since, allowanceMs, timer }: Spell): void {
    const { tickMs, recorder } = this.#parts;
    clearTimeout(timer);
    this.#spell = null;
    const ms = Math.ceil(performance.now() - since);
    recorder.noteTyping({ from, ms, heldMs: this.#pace.capped ? allowanceMs : Math.min(ms, allowanceMs) });
    if (timer || this.#pace.capped) this.#change({ tickMs });
  }

  #change(pace: Pace): void {
    this.#pace = pace;
    this.#parts.onPace(pace);
  }
}
