import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { hasMind } from '../../agent/player-spec.ts';
import { InputError } from '../../env/input-error.ts';
import { packageFile } from '../package-files.ts';
import { explainFileError } from '../user-files.ts';
import { type GameResult, type MatchSummary, summarise } from './game-result.ts';
import { type MatchSettings, playGame, type Thinker } from './play-game.ts';
import type { Batch, BatchOutcome } from './worker.ts';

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
  readonly onGame?: ((result: GameResult) => void) | undefined;
}

/** Whether the games spend their time waiting, for a model or the clock, and not computing. */
export function mostlyWaits({ players, thinking }: MatchSettings, thinker: Thinker | undefined): boolean {
  const hasModel = thinker !== undefined && thinker.source.kind !== 'builtin';
  return players.some(hasMind) && (hasModel || thinking.latency === 'real');
}

export async function playMatch(settings: MatchSettings, run: Run): Promise<MatchSummary> {
  if (settings.out) makeFolder(settings.out);
  const started = performance.now();
  // Games that wait stay in this thread, where they share one queue and its caps.
  const results =
    run.jobs === 1 || mostlyWaits(settings, run.thinker)
      ? await inLanes(run, 1, async (seeds) => Promise.all(seeds.map((seed) => playGame(settings, seed, run.thinker))))
      : await inWorkers(settings, run);
  return summarise(results, (performance.now() - started) / 1000);
}

/** Done before any game, so that a folder that cannot be made costs no model calls. */
function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw explainFileError(error, folder);
  }
}

async function inWorkers(settings: MatchSettings, run: Run): Promise<GameResult[]> {
  const { Tinypool } = await import('tinypool');
  const batchGames = Math.min(BATCH_GAMES, Math.ceil(run.games / run.jobs));
  const threads = Math.min(run.jobs, Math.ceil(run.games / batchGames));
  const filename = pathToFileURL(packageFile('dist/experiments/headless/worker.js')).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
  try {
    return await inLanes(run, batchGames, async (seeds) => {
      const outcome: BatchOutcome = await pool.run({ settings, seeds } satisfies Batch);
      if ('problem' in outcome) throw new InputError(outcome.problem);
      return outcome.results;
    });
  } finally {
    await pool.destroy();
  }
}

/** Keeps `jobs` batches going. After a failure it starts no more, but lets those under way finish and be saved. */
async function inLanes(
  { seed, games, jobs, onGame }: Run,
  batchGames: number,
  play: (seeds: number[]) => Promise<readonly GameResult[]>,
): Promise<GameResult[]> {
  const results: GameResult[] = [];
  const failures: unknown[] = [];
  let next = 0;
  async function lane(): Promise<void> {
    while (next < games && failures.length === 0) {
      const seeds = Array.from({ length: Math.min(batchGames, games - next) }, () => seed + next++);
      for (const result of await play(seeds)) {
        results.push(result);
        onGame?.(result);
      }
    }
  }
  await Promise.all(Array.from({ length: jobs }, () => lane().catch((error) => failures.push(error))));
  if (failures.length > 0) throw failures[0];
  return results.sort((one, other) => one.seed - other.seed);
}
