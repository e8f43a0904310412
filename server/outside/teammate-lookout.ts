import { isAgentNote } from '../../agent/notes.ts';
import { placeOfFault } from '../../experiments/design/published-name.ts';
import { isFlagged } from '../../experiments/metrics/metrics.ts';
import type { SeatRecord } from '../../experiments/trial/log-format.ts';
import type { TickReport } from '../../experiments/trial/tick-report.ts';
import type { Trial } from '../../experiments/trial/trial.ts';

/** How one game went for a player or mind that is the researcher's own. */
export interface Verdict {
  readonly name: string;
  /** Null if it played as designed. Its first line is the cause, and any others are the program's standard error. */
  readonly trouble: string | null;
}

const TEAMMATE_INDEX = 1;

/** Gives one verdict on a game's teammate: as soon as it fails, or else at the end. A team's are all one player. */
export class TeammateLookout {
  readonly #seat: SeatRecord | undefined;
  readonly #onVerdict: (verdict: Verdict) => void;
  #isSettled: boolean;
  #faultOfMind: string | null = null;

  constructor(trial: Trial, onVerdict: (verdict: Verdict) => void) {
    this.#seat = trial.header.seats[TEAMMATE_INDEX];
    this.#onVerdict = onVerdict;
    // A resumed game's failure was told when it happened.
    this.#isSettled = trial.failure !== null && trial.kitchen.t > 0;
  }

  /** The latest call that a mind module itself got wrong. */
  get faultOfMind(): string | null {
    return this.#faultOfMind;
  }

  afterTick(trial: Trial, { notes }: TickReport): void {
    this.look(trial);
    if (!this.#seat?.mind?.base) return;
    for (const { note } of notes) {
      if (isAgentNote(note) && note.kind === 'call' && placeOfFault(note)) this.#faultOfMind = note.reason ?? null;
    }
  }

  look({ failure }: Trial): void {
    if (failure && this.#seat) this.#settle(this.#seat.player, failure.message);
  }

  /** A game that was given up is too short to judge by its shares. */
  afterEnd(trial: Trial): void {
    this.look(trial);
    if (trial.ending !== 'finished' || !this.#seat) return;
    const { player, mind } = this.#seat;
    const teammates = trial.metrics().seats.slice(TEAMMATE_INDEX);
    const { outside, receipt } = teammates.find(isFlagged) ?? teammates[0] ?? {};
    if (outside) {
      const { late, invalid, onTime, flagged } = outside;
      const missed = `of ${onTime + late + invalid} answers, ${late} were late and ${invalid} invalid.`;
      this.#settle(player, flagged ? missed : null);
    } else if (mind?.base) this.#settle(mind.kind, receipt?.flagged ? this.#faultOfMind : null);
  }

  #settle(name: string, trouble: string | null): void {
    if (this.#isSettled) return;
    this.#isSettled = true;
    this.#onVerdict({ name, trouble });
  }
}
