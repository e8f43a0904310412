import type { Player } from '../env/player.ts';
import { PERSON } from '../env/team/talk.ts';
import { channelsOf } from '../experiments/trial/communication.ts';
import { DEFAULT_DIRECTING, takesDirections } from '../experiments/trial/directing.ts';
import type { GameLog, LogHeader, LogSink } from '../experiments/trial/log-format.ts';
import type { CatchUp } from '../experiments/trial/resume-trial.ts';
import type { TickReport } from '../experiments/trial/tick-report.ts';
import type { Trial } from '../experiments/trial/trial.ts';
import type { Coach } from '../experiments/tutorial/coaching.ts';
import type { Verdict } from './outside/teammate-lookout.ts';
import type { GameSetup } from './protocol.ts';

/** What a live game is to be. The defaults are the demo's. */
export interface GamePlan {
  /** Starts the trial with `person` in seat 1. */
  readonly start: (person: Player, sink: LogSink) => Trial;
  /** Rebuilds the trial at the last tick of an unfinished log, and writes nothing to `sink` meanwhile. */
  readonly resume?: (log: GameLog, person: Player, sink: LogSink, onTick: (report: TickReport) => void) => Trial;
  /** The same, a tick at a time. */
  readonly catchUp?: (log: GameLog, person: Player, sink: LogSink) => CatchUp;
  /** Whether the browser may see the teammate's mind and the game's metrics. Either would unblind a study. */
  readonly showMind: boolean;
  /** Read after `start` or a catch-up, which brings it up to date. The game ends as `finished` when its coaching is done. */
  readonly coach?: Coach | undefined;
  /** Whether the socket's `paused` and `quit` are heeded. Both are by default. */
  readonly mayPause?: boolean;
  readonly mayQuit?: boolean;
  /** The default is `pause`. */
  readonly whenHidden?: 'pause' | 'continue';
  /** If so, a shutdown leaves the log open-ended. Otherwise it ends the game as abandoned. */
  readonly outlivesServer?: boolean;
  /** Told how a teammate of the researcher's own did. The game goes on without one that fails. */
  readonly onVerdict?: (verdict: Verdict) => void;
}

export function setupOf({
  layout,
  rules,
  communication,
  directing = DEFAULT_DIRECTING,
  team,
  seats,
}: LogHeader): GameSetup {
  const sides = seats.map(({ side }) => side);
  const { maySpeak = false, mayHear = false } = channelsOf(communication, sides)[PERSON - 1] ?? {};
  return {
    rows: layout.rows,
    rules,
    seat: PERSON,
    maySpeak,
    mayHear,
    ...(seats.some(({ concurrency }) => concurrency?.process === 'shown') && { showsProcess: true }),
    ...(takesDirections(seats) && { directing }),
    ...(team && { team, addressing: directing }),
  };
}
