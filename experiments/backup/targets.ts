// The two places that a copy can go. Each ends up with all of it or with none.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { InputError } from '../../env/input-error.ts';
import { describeStore, type StoreLocation } from '../store/location.ts';
import { type Db, openStore } from '../store/store.ts';
import { makeDataFolder } from './new-folder.ts';
import { explainTrouble } from './trouble.ts';

type Fill<T> = (trx: Db) => Promise<T>;

/** `finish` may add files to the folder before it appears. */
export function fillFolder<T>(
  folder: string,
  format: number,
  fill: Fill<T>,
  finish?: (stage: string, filled: T) => Promise<void>,
): Promise<T> {
  return makeDataFolder(folder, async (stage) => {
    const filled = await transactAlone({ dataFolder: stage }, folder, format, fill);
    // A server checks the file for damage as it opens it, and leaves no write-ahead log as it closes.
    await (await openStore(stage, { role: 'server', format })).close();
    await rm(join(stage, 'server.lock'));
    await finish?.(stage, filled);
    return filled;
  });
}

export function fillPostgres<T>(location: StoreLocation, format: number, fill: Fill<T>): Promise<T> {
  const name = describeStore(location);
  return transactAlone(location, name, format, async (trx) => {
    if (await trx.selectFrom('studies').select('name').limit(1).executeTakeFirst()) {
      const advice = 'Name an empty one in DATABASE_URL, or unset that to restore into a folder.';
      throw new InputError(`this database holds a study, and nothing is ever overwritten. ${advice}`, { file: name });
    }
    const filled = await fill(trx);
    await advanceCounters(trx);
    return filled;
  });
}

/** As the database's only server, so that no other starts on it meanwhile with the id key that is being replaced. */
async function transactAlone<T>(location: StoreLocation, name: string, format: number, fill: Fill<T>): Promise<T> {
  const store = await openStore(location, { role: 'server', format });
  try {
    return await store.transact(fill);
  } catch (error) {
    throw explainTrouble(error, name);
  } finally {
    await store.close();
  }
}

/** Unlike SQLite, Postgres does not count on from the ids that it is given. */
async function advanceCounters(trx: Db): Promise<void> {
  for (const { name: table, columns } of await trx.introspection.getTables()) {
    for (const { name: column } of columns.filter(({ isAutoIncrementing }) => isAutoIncrementing)) {
      await sql`select setval(pg_get_serial_sequence(${table}, ${column}), max(${sql.ref(column)}))
        from ${sql.table(table)}`.execute(trx);
    }
  }
}
