import { pathToFileURL } from 'node:url';
import { isOutside } from '../../agent/player-spec.ts';
import { InputError } from '../../env/input-error.ts';
import { packageFile } from '../package-files.ts';
import type { MatchSettings, Played } from './play-game.ts';
import type { Batch, BatchOutcome } from './worker.ts';

export interface GamePool {
  play(batch: Batch): Promise<readonly Played[]>;
  /** Lets the threads' programs exit in peace first. */
  close(): Promise<void>;
}

/** Worker threads that play any batch of these matches. */
export async function openGamePool(matches: readonly MatchSettings[], threads: number): Promise<GamePool> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: pathToFileURL(packageFile('dist/experiments/headless/worker.js')).href,
    minThreads: threads,
    maxThreads: threads,
    // With atomics an idle thread is deaf to its programs.
    ...(matches.some(({ players }) => players.some(isOutside)) && { useAtomics: false, teardown: 'stopPrograms' }),
  });
  return {
    async play(batch) {
      const outcome: BatchOutcome = await pool.run(batch);
      if ('problem' in outcome) throw new InputError(outcome.problem);
      return outcome.results;
    },
    close: () => pool.destroy(),
  };
}
