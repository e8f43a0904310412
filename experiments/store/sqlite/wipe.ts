import type { Connection } from '../connection.ts';
import type { Lane } from '../driver.ts';
import { QUICK_REWRITE_BYTES } from '../engine.ts';

/** Writes wait for as long as the checkpoint waits for readers. */
const READER_WAIT_MS = 250;

/**
 * Says whether nothing is left of deleted rows. `secure_delete` zeroes a row where it last stood, but SQLite leaves
 * stray copies when it moves rows between pages, and only a rewrite of the file removes those.
 */
export async function wipe({ connection, turns }: Lane, mayTakeLong: boolean): Promise<boolean> {
  const endTurn = await turns.take();
  try {
    if (!(await emptyWriteAheadLog(connection))) return false;
    const bytes = (await pragma(connection, 'page_count')) * (await pragma(connection, 'page_size'));
    if (bytes > QUICK_REWRITE_BYTES && !mayTakeLong) return false;
    await connection.run({ sql: 'vacuum' });
    return await emptyWriteAheadLog(connection);
  } finally {
    endTurn();
  }
}

/** False while a reader still needs the old pages. */
async function emptyWriteAheadLog(connection: Connection): Promise<boolean> {
  const usualWait = await pragma(connection, 'busy_timeout');
  await connection.run({ sql: `pragma busy_timeout = ${READER_WAIT_MS}` });
  try {
    return (await pragma(connection, 'wal_checkpoint(truncate)')) === 0;
  } finally {
    await connection.run({ sql: `pragma busy_timeout = ${usualWait}` });
  }
}

/** The first value that it gives. */
async function pragma(connection: Connection, name: string): Promise<number> {
  const { rows } = await connection.run({ sql: `pragma ${name}`, parameters: [] });
  return Number(Object.values(rows[0] ?? {})[0]);
}
