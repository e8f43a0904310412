import type { OutsideNote } from '../notes.ts';

/** A game is flagged if an outside player was late or invalid on more than this share of its ticks. */
export const MAX_MISSED_SHARE = 0.05;

export interface Failure {
  /** The ticks played by then. */
  readonly t: number;
  readonly cause: string;
  /** The end of a program's standard error, or a module's stack. It may be empty. */
  readonly stderr: string;
}

/** Shows whether an outside player really played. The counts are of ticks, up to any failure. */
export interface OutsideReceipt {
  readonly onTime: number;
  readonly late: number;
  readonly invalid: number;
  readonly failure: Failure | null;
  readonly flagged: boolean;
}

export function describeFailure({ cause, stderr }: Pick<Failure, 'cause' | 'stderr'>): string {
  return stderr === '' ? cause : `${cause}\n${stderr.replace(/^/gm, '  | ')}`;
}

/** Adds up one outside seat's notes, in play or from a log. */
export class OutsideTally {
  readonly #missed = { late: 0, invalid: 0 };
  #failure: Failure | null = null;

  add(note: OutsideNote): void {
    if (note.event === 'late' || note.event === 'invalid') this.#missed[note.event]++;
    if (note.event === 'failed')
      this.#failure ??= { t: note.t ?? 0, cause: note.reason ?? '', stderr: note.stderr ?? '' };
  }

  receipt(playedTicks: number): OutsideReceipt {
    const { late, invalid } = this.#missed;
    const failure = this.#failure;
    const ticks = failure?.t ?? playedTicks;
    const flagged = failure !== null || late + invalid > MAX_MISSED_SHARE * ticks;
    return { onTime: ticks - late - invalid, late, invalid, failure, flagged };
  }
}
