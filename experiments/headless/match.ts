import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { findProgram } from '../../agent/outside/command.ts';
import { baseOf } from '../../agent/outside/module-mind.ts';
import { stopPrograms } from '../../agent/outside/programs.ts';
import { hasMind, isOutside } from '../../agent/player-spec.ts';
import { InputError } from '../../env/input-error.ts';
import { explainFileError } from '../user-files.ts';
import { describeFailures } from './failed-games.ts';
import { openGamePool } from './game-pool.ts';
import type { MatchSummary } from './game-result.ts';
import { MatchTally } from './match-tally.ts';
import { type MatchSettings, type Played, playGame, type Thinker } from './play-game.ts';
import { hashed } from './player-hash.ts';

/** Games per trip to a worker: enough to hide the trip, few enough to share the work evenly. */
const BATCH_GAMES = 10;

export interface Run {
  /** Game `n`, from 0, is played with `seed + n`. */
  readonly seed: number;
  readonly games: number;
  /** Games played at once. It never changes the scores. */
  readonly jobs: number;
  /** The built-in mind, if this is absent. */
  readonly thinker?: Thinker | undefined;
  readonly onGame?: ((result: Played) => void) | undefined;
}

/** Whether any of these players thinks with a language model. */
export function usesModel({ players }: MatchSettings, thinker: Thinker | undefined): boolean {
  const base = thinker?.source.base ?? thinker?.source.kind ?? 'builtin';
  return players.filter(hasMind).some(({ mind }) => (mind ? baseOf(mind) : base) !== 'builtin');
}

/** Whether the games spend their time waiting, for a model or the clock, and not computing. */
export function mostlyWaits(settings: MatchSettings, thinker: Thinker | undefined): boolean {
  return usesModel(settings, thinker) || (settings.thinking.latency === 'real' && settings.players.some(hasMind));
}

/** For callers that need every seed's score. If a game fails, this throws once the others have been played. */
export async function playMatch(settings: MatchSettings, run: Run): Promise<MatchSummary> {
  const [summary] = (await playMatches([settings], run)) as [MatchSummary];
  if (summary.failures?.length) throw new InputError(describeFailures(summary.failures, summary.unplayed ?? 0));
  return summary;
}

/** Plays each match on the same seeds, in one pool of threads. Modules must be loaded. Summaries list failed games. */
export async function playMatches(matches: readonly MatchSettings[], run: Run): Promise<MatchSummary[]> {
  const { jobs, games, thinker } = run;
  const tallies: MatchTally[] = [];
  for (const settings of matches) tallies.push(new MatchTally(await prepared(settings), run));
  // Games that wait stay in this thread, where they share one queue and its caps.
  const pooled = jobs === 1 ? [] : tallies.map(({ settings }) => settings).filter((it) => !mostlyWaits(it, thinker));
  const batchGames = Math.min(BATCH_GAMES, Math.ceil((games * pooled.length) / jobs));
  // An outside player's games are slow, and may have to be given up.
  const sizeOf = (settings: MatchSettings): number =>
    pooled.includes(settings) && !settings.players.some(isOutside) ? batchGames : 1;
  const batches = pooled.reduce((total, settings) => total + Math.ceil(games / sizeOf(settings)), 0);
  const threads = Math.min(jobs, batches, pooled.length < matches.length ? availableParallelism() : jobs);
  const pool = threads > 0 ? await openGamePool(pooled, threads) : null;
  try {
    await inLanes(tallies, run, sizeOf, (settings, seeds) =>
      pool && pooled.includes(settings)
        ? pool.play({ settings, seeds, mind: usesSharedMind(settings) ? thinker?.source.module : undefined })
        : Promise.all(seeds.map((seed) => playGame(settings, seed, thinker))),
    );
  } finally {
    await Promise.all([pool?.close(), stopPrograms()]);
  }
  return tallies.map((tally) => tally.summary());
}

function usesSharedMind({ players }: MatchSettings): boolean {
  return players.some((spec) => hasMind(spec) && !spec.mind);
}

/** Done before any game, so that a missing program, or a folder that cannot be made, costs no model calls. */
async function prepared(settings: MatchSettings): Promise<MatchSettings> {
  const { players, out } = settings;
  for (const spec of players) if (spec.name === 'exec') findProgram(spec.command, spec.folder);
  if (!out) return settings;
  try {
    mkdirSync(out, { recursive: true });
  } catch (error) {
    throw explainFileError(error, out);
  }
  return { ...settings, players: await Promise.all(players.map(hashed)) };
}

/** Keeps `jobs` batches going. After an error it starts no more, but lets those under way finish and be saved. */
async function inLanes(
  tallies: readonly MatchTally[],
  { jobs, onGame }: Run,
  sizeOf: (settings: MatchSettings) => number,
  play: (settings: MatchSettings, seeds: number[]) => Promise<readonly Played[]>,
): Promise<void> {
  const errors: unknown[] = [];
  async function lane(): Promise<void> {
    for (const tally of tallies) {
      const size = sizeOf(tally.settings);
      while (tally.hasSeedsLeft && errors.length === 0) {
        for (const result of await play(tally.settings, tally.takeSeeds(size))) {
          tally.add(result);
          onGame?.(result);
        }
      }
    }
  }
  await Promise.all(Array.from({ length: jobs }, () => lane().catch((error) => errors.push(error))));
  if (errors.length > 0) throw errors[0];
}
