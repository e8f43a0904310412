import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { InputError } from '../../../env/input-error.ts';
import { idHashOf } from '../../../experiments/store/erasure.ts';
import { openStore } from '../../../experiments/store/store.ts';
import { registerStudy } from '../../../experiments/store/studies.ts';
import { redirected } from '../../support/on-postgres/folder-database.ts';
import { runSql, sharedPostgres } from '../../support/postgres.ts';
import { tinyStudy } from '../../support/studies.ts';

/** Whether each folder's database is on Postgres. */
export const IS_POSTGRES = process.env.MTOM_TEST_STORE === 'postgres';
export const NOW = 1_800_000_000_000;
export const LEASE = 600_000;

export const randomId = () => randomBytes(8).toString('hex');

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mtom 数据 #?%-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function opened(folder, role = 'server') {
  const store = await openStore(folder, { role });
  onTestFinished(() => store.close());
  return store;
}

export async function refusal(folder, role = 'server') {
  const error = await opened(folder, role).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

/** A server's store in a new folder, with the tiny study registered. */
export async function storeWithStudy(changes = {}) {
  const folder = newFolder();
  const store = await opened(folder);
  const { study, hash } = tinyStudy(changes);
  await registerStudy(store, study, hash, NOW);
  return { folder, store, study };
}

export async function addPerson(db, changes = {}) {
  const person = { id: randomId(), study: 'tiny', version: 1, pool: 'live', origin: 'link', stage: 'timeline' };
  const row = { ...person, position: 0, arrivedAt: NOW, leaseUntil: NOW + LEASE, ...changes };
  await db.insertInto('participants').values(row).execute();
  return row.id;
}

export function addIdentity(store, db, participantId, platformId, pool = 'live') {
  const secrets = { idHash: idHashOf(store, platformId), browserHash: randomId(), kept: '{}' };
  const row = { participantId, study: 'tiny', pool, platform: 'prolific', platformId, ...secrets };
  return db.insertInto('identities').values(row).execute();
}

export async function addGame(db, participantId, changes = {}) {
  const game = { id: randomId(), participantId, position: 2, attempt: 1, stepId: 'game', kind: 'team', round: 1 };
  const row = { ...game, startedAt: NOW, ...changes };
  await db.insertInto('games').values(row).execute();
  return row.id;
}

export function saveAnswer(db, participantId, questionId, text, position = 3) {
  const value = JSON.stringify(text);
  return db
    .insertInto('answers')
    .values({ participantId, position, questionId, attempt: 1, stepId: 'form', round: 1, value, answeredAt: NOW })
    .onConflict((on) => on.columns(['participantId', 'position', 'questionId', 'attempt']).doUpdateSet({ value }))
    .execute();
}

export const rowsOf = (db, table) => db.selectFrom(table).selectAll().execute();

export const put = (db, key, value) => db.insertInto('settings').values({ key, value }).execute();
export const get = async (db, key) =>
  (await db.selectFrom('settings').select('value').where('key', '=', key).executeTakeFirst())?.value;

/** The files of the folder's database. Postgres's write-ahead log is not among them. */
export async function bytesIn(dataFolder) {
  const { databaseUrl } = redirected({ dataFolder });
  let folder = dataFolder;
  if (databaseUrl) {
    const postgres = await sharedPostgres();
    await runSql(postgres.adminUrl, 'checkpoint');
    const [{ oid }] = await runSql(databaseUrl, 'select oid from pg_database where datname = current_database()');
    folder = join(postgres.dataFolder, 'base', String(oid));
  }
  // Postgres makes and removes its cache of the catalogue at any moment. It holds no rows.
  const names = readdirSync(folder).filter((name) => !name.startsWith('pg_internal.init'));
  return Buffer.concat(names.map((name) => readFileSync(join(folder, name))));
}

/** While it is, no large setting or piece of a log can be stored. On Postgres a trigger raises a full disk's error. */
export async function setDiskFull({ db }, isFull) {
  if (!IS_POSTGRES) return sql`pragma max_page_count = ${sql.lit(isFull ? 1 : 100_000)}`.execute(db);
  if (!isFull) return sql`drop function refuse cascade`.execute(db);
  await sql`create function refuse() returns trigger language plpgsql as $$ begin
    if length(new::text) > 10000 then raise disk_full; end if;
    return new;
  end $$`.execute(db);
  for (const table of ['settings', 'log_chunks']) {
    await sql`create trigger refuse before insert on ${sql.id(table)} for each row execute function refuse()`.execute(
      db,
    );
  }
}
