import { type Kysely, sql } from 'kysely';
import { InputError } from '../../env/input-error.ts';
import type { Engine } from './engine.ts';
import { setFormat } from './formats.ts';
import { toFormat1 } from './migrations/1/format-1.ts';
import { toFormat2 } from './migrations/2/format-2.ts';
import type { Tables } from './tables.ts';

/** Only ever added to. The `n`th takes a database from format `n - 1` to `n`. */
const MIGRATIONS = [toFormat1, toFormat2];

export const STORE_FORMAT = MIGRATIONS.length;

/** Brings the database up to format `to`. Call it in a transaction, so that a crash leaves the old format whole. */
export async function migrate(trx: Kysely<Tables>, engine: Engine, to = STORE_FORMAT): Promise<void> {
  const format = await formatOf(trx, engine);
  if (format >= to) return;
  await engine.requireNoOlderServer();
  for (const migration of MIGRATIONS.slice(format, to)) await migration(trx.schema, engine.types);
  for (const statement of engine.afterMigration) await sql.raw(statement).execute(trx);
  await setFormat(trx, to);
}

/** For those who may not write. They read an older format as it is. */
export async function requireKnownFormat(db: Kysely<Tables>, engine: Engine): Promise<void> {
  if ((await formatOf(db, engine)) > 0) return;
  throw new InputError('this holds no study yet. Run mtom serve on it with its study first.', { file: engine.name });
}

/** 0 for an empty database. */
async function formatOf(db: Kysely<Tables>, { name: file, howToChange }: Engine): Promise<number> {
  const tables = await db.introspection.getTables();
  if (tables.length === 0) return 0;
  const columns = tables.find(({ name }) => name === 'settings')?.columns.map(({ name }) => name) ?? [];
  const row =
    columns.includes('key') && columns.includes('value')
      ? await db.selectFrom('settings').select('value').where('key', '=', 'format').executeTakeFirst()
      : undefined;
  const format = Number(row?.value);
  if (!Number.isInteger(format) || format < 1) {
    throw new InputError(`this is another program's database. ${howToChange}.`, { file });
  }
  if (format > STORE_FORMAT) {
    const formats = `format ${format}, where this one reads up to ${STORE_FORMAT}`;
    throw new InputError(`a newer release wrote this (${formats}). Update mtom-kitchen.`, { file });
  }
  return format;
}
