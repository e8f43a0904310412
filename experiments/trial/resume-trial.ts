import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import { hasMind, loggedPlayer, type PlayerSpec } from '../../agent/player-spec.ts';
import { seatPlayer } from '../../agent/players.ts';
import type { BySeat } from '../../env/actions.ts';
import { InputError } from '../../env/input-error.ts';
import type { Layout } from '../../env/layout.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import type { Player } from '../../env/player.ts';
import { channelsOf } from './communication.ts';
import type { GameLog, LogHeader, LogSink } from './log-format.ts';
import { recordedMoves } from './recorded-moves.ts';
import { checkAgainst } from './replay.ts';
import { DEFAULT_THINKING, type GameSettings } from './start-trial.ts';
import type { TickReport } from './tick-report.ts';
import { Trial } from './trial.ts';

/** What a log cannot supply. Everything else is taken from its header, whatever today's settings are. */
export interface Resumption extends Pick<GameSettings, 'mind' | 'llm' | 'thinking' | 'isLive' | 'waitMs'> {
  /** The programs and modules that the experimenter's own files name. No other is seated, whatever the log says. */
  readonly outside?: readonly PlayerSpec[] | undefined;
  /** Players that are not ours, such as the person. A seat that is left out gets the player that the header names. */
  readonly guests?: BySeat<Player | undefined>;
  /** Used if it is the log's layout, so that games go on sharing its distance tables. */
  readonly layout?: Layout;
}

/** Yields after each tick, so that its driver can let other games go first, and returns the trial. */
export type CatchUp = Generator<TickReport, Trial, void>;

/**
 * Rebuilds an unfinished game at its log's last tick. The recorded moves are played, while the real players are shown
 * every view. No model is asked, and `sink` gets only what happens afterwards.
 */
export function* catchUp(log: GameLog, resumption: Resumption, sink?: LogSink): CatchUp {
  refuseUnlessOpen(log);
  const { header } = log;
  const players = playersOf(header, resumption).map((player, index) => recalling(player, log, index + 1));
  const isShared = resumption.layout?.rows.join('\n') === header.layout.rows.join('\n');
  const layout = (isShared && resumption.layout) || parseLayout(header.layout.rows, 'log (its layout)');
  let liveSink: LogSink | undefined;
  const trial = new Trial({ header, layout, players, sink: (record) => liveSink?.(record) });
  for (const entry of log.entries) {
    if (entry.type !== 'tick') continue;
    const report = trial.advance();
    checkAgainst(entry, trial.kitchen);
    yield report;
  }
  liveSink = sink;
  return trial;
}

/** Runs a catch-up in one go. */
export function caughtUp(steps: CatchUp, onTick?: (report: TickReport) => void): Trial {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onTick?.(step.value);
  }
}

function refuseUnlessOpen({ header, entries }: GameLog): void {
  const played = entries.findLast(({ type }) => type === 'tick')?.t ?? 0;
  if (played === header.rules.gameTicks || entries.at(-1)?.type === 'end')
    throw new InputError('this game is over, so it cannot be resumed.');
  // Whatever came next would commit these records, and the tick would have two of each.
  if (entries.some(({ t }) => t > played))
    throw new InputError(`the log stops in the middle of tick ${played + 1}, so its game cannot be resumed.`);
}

function playersOf(header: LogHeader, resumption: Resumption): Player[] {
  const { guests = [], outside = [], mind = builtinMind, llm, isLive, waitMs } = resumption;
  const { seed, seats, communication, team } = header;
  const sides = seats.map(({ side }) => side);
  const channels = channelsOf(communication, sides);
  return seats.map((record, index) => {
    const guest = guests[index];
    if (guest) return guest;
    const { kind = mind.kind, thinking = resumption.thinking ?? DEFAULT_THINKING } = record.mind ?? {};
    const spec = loggedPlayer(record.player, outside);
    if (kind !== mind.kind && !(hasMind(spec) && spec.mind))
      throw new InputError(`this game began with the ${kind} mind, so it cannot go on with the ${mind.kind} mind.`);
    const { maySpeak = false, mayHear = false } = channels[index] ?? {};
    return seatPlayer(spec, { seat: index + 1, seed, maySpeak, mayHear, mind, llm, thinking, isLive, waitMs, team })
      .player;
  });
}

/** Repeats a seat's recorded moves for as long as they last, and then lets its player decide. */
function recalling(player: Player, log: GameLog, seat: number): Player {
  // Used up from the end, so that a resumed game does not hold on to its log.
  const moves = recordedMoves(log, seat).moves.toReversed();
  return {
    act(view) {
      const move = moves.pop();
      if (!move) return player.act(view);
      if (player.recall) player.recall(view, move);
      else player.act(view);
      return move;
    },
    see: (view) => player.see?.(view),
    started: async () => player.started?.(),
    get failure() {
      return player.failure ?? null;
    },
    ready: () => player.ready?.(),
    finish: () => player.finish?.() ?? [],
  };
}
