import { parseLayout } from '../../../env/parse-layout.ts';
import type { Player } from '../../../env/player.ts';
import type { Ending, LogEntry, LogHeader } from '../../../experiments/trial/log-format.ts';
import { type RecordedMoves, recordedMoves } from '../../../experiments/trial/recorded-moves.ts';
import { checkAgainst } from '../../../experiments/trial/replay.ts';
import type { TickReport } from '../../../experiments/trial/tick-report.ts';
import { Trial } from '../../../experiments/trial/trial.ts';

/** A `replay` that takes its log piece by piece. */
export class GrowingReplay {
  readonly trial: Trial;
  ending: Ending | null = null;
  checksumsVerified = 0;
  readonly #file: string;
  /** The entries since the latest tick, which the next one will commit. */
  #uncommitted: readonly LogEntry[] = [];
  /** Each seat's moves in the latest piece, which began at `#firstTick`. */
  #piece: readonly RecordedMoves[] = [];
  #firstTick = 0;

  constructor(header: LogHeader, file: string) {
    const players = header.seats.map(
      (_, index): Player => ({
        act: ({ kitchen }) => this.#piece[index]?.moves[kitchen.t - this.#firstTick] ?? { action: 'stay' },
        finish: () => this.#piece[index]?.lastNotes ?? [],
      }),
    );
    this.trial = new Trial({ header, layout: parseLayout(header.layout.rows, `${file} (its layout)`), players });
    this.#file = file;
  }

  /** The last tick closes the metrics, so the notes that follow it must come in the same piece. */
  add(news: readonly LogEntry[], onTick: (report: TickReport) => void): void {
    const { trial } = this;
    const entries = [...this.#uncommitted, ...news];
    this.#piece = trial.header.seats.map((_, index) => recordedMoves({ header: trial.header, entries }, index + 1));
    this.#firstTick = trial.kitchen.t;
    this.#uncommitted = entries.slice(entries.findLastIndex(({ type }) => type === 'tick') + 1);
    for (const entry of news) {
      if (entry.type === 'tick') onTick(trial.advance());
      else if (entry.type === 'end') {
        this.ending = entry.ending;
        trial.end(entry.ending);
      } else continue;
      if (checkAgainst(entry, trial.kitchen, this.#file)) this.checksumsVerified++;
    }
  }
}
