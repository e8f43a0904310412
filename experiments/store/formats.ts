// A reader never upgrades a database, since a server of the older release may be running on it.
import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

/** The format that brought each table which format 1 lacks. */
const ADDED_IN: Partial<Record<keyof Tables, number>> = { turnAnnotations: 2, formations: 2 };

/** Of a database that `openStore` has accepted. */
export async function storedFormat(db: Kysely<Tables>): Promise<number> {
  const row = await db.selectFrom('settings').select('value').where('key', '=', 'format').executeTakeFirstOrThrow();
  return Number(row.value);
}

export async function setFormat(trx: Kysely<Tables>, format: number): Promise<void> {
  const value = String(format);
  await trx
    .insertInto('settings')
    .values({ key: 'format', value })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
    .execute();
}

export function isInFormat(table: keyof Tables, format: number): boolean {
  return (ADDED_IN[table] ?? 1) <= format;
}

/** Ask before reading a later format's table anywhere but in a server, and take a missing one as empty. */
export async function holdsTable(db: Kysely<Tables>, table: keyof Tables): Promise<boolean> {
  return isInFormat(table, await storedFormat(db));
}
