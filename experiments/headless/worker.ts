import { inspect } from 'node:util';
import { loadMind, loadOutside } from '../../agent/outside/load-outside.ts';
import type { ModuleSpec } from '../../agent/player-spec.ts';
import { InputError } from '../../env/input-error.ts';
import type { NamedLayout } from '../layouts.ts';
import { type MatchSettings, type Played, playGame } from './play-game.ts';

export { stopPrograms } from '../../agent/outside/programs.ts';

export interface Batch {
  readonly settings: MatchSettings;
  readonly seeds: readonly number[];
  /** The games' mind, if it is a user's and any of them thinks with it. */
  readonly mind?: ModuleSpec | undefined;
}

/** An error's class does not survive the trip between threads, so a user's mistake comes back as a value. */
export type BatchOutcome = { readonly results: readonly Played[] } | { readonly problem: string };

/** Each batch brings a fresh copy of the layout. Keeping the first keeps its distance tables. */
let known: NamedLayout | undefined;

/** The pool notices no thread that exits, and a user's module may call this. */
process.exit = (code) => {
  throw new Error(`process.exit(${code ?? ''}) was called`);
};

/** A module may throw in a timer, or leave a promise rejected. That belongs to no game, so it stops the run. */
let stray: BatchOutcome | undefined;
let onStray: ((outcome: BatchOutcome) => void) | undefined;
process.on('uncaughtException', (error) => {
  stray ??= { problem: `the run stopped at an error outside any move. ${inspect(error)}` };
  onStray?.(stray);
});

export default function playBatch(batch: Batch): Promise<BatchOutcome> {
  return new Promise((resolve, reject) => {
    onStray = resolve;
    if (stray) resolve(stray);
    else playSeeds(batch).then(resolve, reject);
  });
}

async function playSeeds({ settings, seeds, mind }: Batch): Promise<BatchOutcome> {
  const { layout } = settings;
  if (known?.name !== layout.name || known.layout.rows.join() !== layout.layout.rows.join()) known = layout;
  const results: Played[] = [];
  try {
    await loadOutside(settings.players);
    const thinker = mind && { source: await loadMind(mind.path, mind.folder), stopReason: () => null };
    for (const seed of seeds) results.push(await playGame({ ...settings, layout: known }, seed, thinker));
    return { results };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}
