import { InputError } from '../../env/input-error.ts';
import type { NamedLayout } from '../layouts.ts';
import type { GameResult } from './game-result.ts';
import { type MatchSettings, playGame } from './play-game.ts';

export interface Batch {
  readonly settings: MatchSettings;
  readonly seeds: readonly number[];
}

/** An error's class does not survive the trip between threads, so a user's mistake comes back as a value. */
export type BatchOutcome = { readonly results: readonly GameResult[] } | { readonly problem: string };

/** Each batch brings a fresh copy of the layout. Keeping the first keeps its distance tables. */
let known: NamedLayout | undefined;

export default async function playBatch({ settings, seeds }: Batch): Promise<BatchOutcome> {
  const { layout } = settings;
  if (known?.name !== layout.name || known.layout.rows.join() !== layout.layout.rows.join()) known = layout;
  const results: GameResult[] = [];
  try {
    for (const seed of seeds) results.push(await playGame({ ...settings, layout: known }, seed));
    return { results };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}
