import type { LogStore } from './log-file.ts';

/** With a tick on top, this keeps what a crash can cost to a second of play. */
const MAX_LAG_MS = 900;
/** Up to here ticks are only withheld. Beyond it the game pauses and says why, and needs a countdown to go on. */
const STALL_LAG_MS = 3000;
const POLL_MS = 250;

/** Keeps a game from running ahead of its stored log. */
export class LogBrake {
  readonly #tickMs: number;
  readonly #log: Pick<LogStore, 'lagMs'>;
  readonly #onChange: (isOn: boolean) => void;
  #isOutage = false;
  #withheldMs = 0;
  #poll: NodeJS.Timeout | null = null;

  constructor(tickMs: number, log: Pick<LogStore, 'lagMs'>, onChange: (isOn: boolean) => void) {
    this.#tickMs = tickMs;
    this.#log = log;
    this.#onChange = onChange;
  }

  /** Null if this tick must be withheld, and otherwise for how long it has been. */
  letTick(): number | null {
    const { lagMs = 0 } = this.#log;
    const withheldMs = this.#withheldMs;
    this.#withheldMs = lagMs < MAX_LAG_MS ? 0 : withheldMs + this.#tickMs;
    if (lagMs >= STALL_LAG_MS) this.#apply();
    return lagMs < MAX_LAG_MS ? withheldMs : null;
  }

  setOutage(isOutage: boolean): void {
    this.#isOutage = isOutage;
    if (isOutage) this.#apply();
  }

  stop(): void {
    if (this.#poll) clearInterval(this.#poll);
    this.#poll = null;
  }

  #apply(): void {
    if (this.#poll) return;
    this.#withheldMs = 0;
    this.#poll = setInterval(() => {
      if (this.#isOutage || (this.#log.lagMs ?? 0) >= MAX_LAG_MS) return;
      this.stop();
      this.#onChange(false);
    }, POLL_MS);
    this.#onChange(true);
  }
}
