import type { Db } from '../store/store.ts';
import { countRows } from './table-pages.ts';

/** What an experimenter needs to know of a copy. The counts span all studies and both pools. */
export interface Contents {
  readonly studies: readonly string[];
  readonly participants: number;
  readonly answers: number;
  readonly games: number;
  /** Games with no ending, whose logs stop at the moment of the copy. */
  readonly running: number;
  readonly payBatches: number;
}

export async function contentsOf(db: Db): Promise<Contents> {
  const studies = await db.selectFrom('studies').select('name').execute();
  const running = await db.selectFrom('games').select('id').where('ending', 'is', null).execute();
  return {
    studies: studies.map(({ name }) => name).sort(),
    participants: await countRows(db, 'participants'),
    answers: await countRows(db, 'answers'),
    games: await countRows(db, 'games'),
    running: running.length,
    payBatches: await countRows(db, 'payBatches'),
  };
}
