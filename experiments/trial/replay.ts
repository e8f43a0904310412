import type { Seat } from '../../env/actions.ts';
import { InputError } from '../../env/input-error.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import type { Player } from '../../env/player.ts';
import { checksumOf } from '../../env/snapshot.ts';
import type { Metrics } from '../metrics/metrics.ts';
import type { Ending, GameLog, LogEntry } from './log-format.ts';
import { recordedMoves } from './recorded-moves.ts';
import type { TickReport } from './tick-report.ts';
import { Trial } from './trial.ts';

export interface Replay {
  /** Null if the log stops short, as after a crash. */
  readonly ending: Ending | null;
  readonly checksumsVerified: number;
  readonly metrics: Metrics;
}

/** Plays a log again under its own rules, with no model, and refuses it if the game comes out differently. */
export function replay(log: GameLog, file?: string, onTick?: (report: TickReport) => void): Replay {
  const trial = trialOf(log, file);
  let ending: Ending | null = null;
  let checksumsVerified = 0;
  for (const entry of log.entries) {
    if (entry.type === 'tick') {
      const report = trial.advance();
      onTick?.(report);
    } else if (entry.type === 'end') {
      ending = entry.ending;
      trial.end(ending);
    } else continue;
    if (checkAgainst(entry, trial.kitchen, file)) checksumsVerified++;
  }
  return { ending, checksumsVerified, metrics: trial.metrics() };
}

/** The logged game at tick 0, with players who will repeat their moves. */
export function trialOf(log: GameLog, file?: string): Trial {
  const { header } = log;
  const players = header.seats.map((_, index) => recordedPlayer(log, index + 1));
  return new Trial({ header, layout: parseLayout(header.layout.rows, `${file ?? 'log'} (its layout)`), players });
}

/** Refuses a kitchen that is not the one which the record describes. Returns whether the record describes one. */
export function checkAgainst(
  entry: Extract<LogEntry, { type: 'tick' | 'end' }>,
  kitchen: Kitchen,
  file?: string,
): boolean {
  if (entry.checksum === undefined) return false;
  if (entry.checksum === checksumOf(kitchen) && (entry.type !== 'end' || entry.score === kitchen.score)) return true;
  const problem = `the replay differs from the recorded game by tick ${entry.t}.`;
  throw new InputError(`${problem} The log was edited or damaged: restore it from a copy.`, { file });
}

function recordedPlayer(log: GameLog, seat: Seat): Player {
  const { moves, lastNotes } = recordedMoves(log, seat);
  return { act: ({ kitchen }) => moves[kitchen.t] ?? { action: 'stay' }, finish: () => lastNotes };
}
