import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { backUp, restore } from '../../experiments/backup/backup.ts';
import { KEYS, TABLE_NAMES } from '../../experiments/backup/table-pages.ts';
import { exportDataset } from '../../experiments/dataset/export-dataset.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { markForScrub } from '../../experiments/store/scrubber.ts';
import { openStore } from '../../experiments/store/store.ts';
import { temporaryFolder } from '../server/serving.ts';
import { freshDatabase, needsPostgres } from '../support/postgres.ts';
import { workspace } from './mtom.ts';

const RELEASED = gunzipSync(readFileSync(packageFile('tests/fixtures/database-format-1.db.gz')));
const COUNTS = { participants: 4, answers: 99, games: 16, running: 0 };

const newFolder = () => join(temporaryFolder(), 'new');

function releasedData(dataFolder = newFolder()) {
  mkdirSync(dataFolder);
  writeFileSync(join(dataFolder, 'study.db'), RELEASED);
  return { dataFolder };
}

async function change(location, work, format?: number) {
  const store = await openStore(location, { role: 'tool', format });
  return store.transact(work).finally(() => store.close());
}

/** Read without the backup's own paging and table list, so that their mistakes show. */
async function everyRow(location) {
  const store = await openStore(location, { role: 'reader' });
  const tables = {};
  for (const { name } of await store.db.introspection.getTables()) {
    const rows = await store.db.selectFrom(name).selectAll().execute();
    const hex = (_key, value) => (value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value);
    tables[name] = rows.map((row) => JSON.stringify(row, hex)).sort();
  }
  await store.close();
  return tables;
}

/** The released data with a pay batch, awkward values, and more rows under one key prefix than fit a page. */
async function awkwardData() {
  const data = releasedData();
  await change(data, async (trx) => {
    const { id: participantId, study } = await trx.selectFrom('participants').selectAll().executeTakeFirstOrThrow();
    const { id: gameId } = await trx
      .updateTable('games')
      .set({ score: 0.1 + 0.2 })
      .returning('id')
      .executeTakeFirst();
    const chunks = Array.from({ length: 500 }, (_, seq) => ({ gameId, seq, text: `汉堡 🍔 '\\${seq}\r\n` }));
    await trx.insertInto('logChunks').values(chunks).execute();
    await trx
      .insertInto('notes')
      .values({ id: 70, participantId, at: 2 ** 42, author: 'A', text: '' })
      .execute();
    const batch = { id: 'b', study, pool: 'test', number: 1, channel: 'prolific', currency: 'GBP', people: 1 };
    await trx
      .insertInto('payBatches')
      .values({ ...batch, totalCents: 150, createdAt: 1, downloads: 1 })
      .execute();
    await trx.insertInto('payments').values({ batchId: 'b', participantId, cents: 150, awards: '[]' }).execute();
  });
  return data;
}

test('a backup knows every table, its primary key, and the tables that must be filled before it', async () => {
  const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const order = TABLE_NAMES.map(snake);
  await change(newFolder(), async (trx) => {
    expect((await trx.introspection.getTables()).map(({ name }) => name).sort()).toEqual(order.toSorted());
    const namesOf = async (query) => (await query.execute(trx)).rows.map(({ name }) => name);
    for (const [index, table] of order.entries()) {
      const key = await namesOf(sql`select name from pragma_table_info(${table}) where pk order by pk`);
      expect(KEYS[TABLE_NAMES[index]].map(snake), table).toEqual(key);
      const parents = await namesOf(sql`select "table" as name from pragma_foreign_key_list(${table})`);
      expect(order.slice(0, index), table).toEqual(expect.arrayContaining(parents));
    }
  });
});

test('the released database backs up into a private data folder, which exports and restores', async () => {
  const { run, path } = workspace();
  const data = releasedData(path('data'));
  const backup = await run('backup --out kept/monday --json');
  expect(JSON.parse(backup.stdout)).toMatchObject({ ...COUNTS, from: 'data/study.db', to: 'kept/monday' });
  expect(backup.stderr).toMatch(/^warning: .*platform ids.*later erasures do not reach it/);
  expect(readdirSync(path('kept'))).toEqual(['monday']);
  const modes = ['', ...readdirSync(path('kept/monday'))].map((name) => [
    name,
    statSync(path('kept/monday', name)).mode & 0o777,
  ]);
  expect(Object.fromEntries(modes)).toEqual({ '': 0o700, 'backup.json': 0o600, 'study.db': 0o600 });

  const options = { out: path('dataset'), includeTest: true, freeText: true, spreadsheet: false };
  const exported = await exportDataset({ dataFolder: path('kept/monday'), ...options });
  expect(exported).toMatchObject({ logs: 16, damagedLogs: [] });

  // As a fresh volume is.
  mkdirSync(path('volume/lost+found'), { recursive: true });
  const restored = await run('restore kept/monday --data volume');
  expect(restored.stdout).toMatch(/^Restored "\w+" from kept\/monday to volume\/study.db.*participants +4\n/s);
  expect(restored.stderr).toContain(JSON.parse(backup.stdout).takenAt);
  expect(restored.stderr).toMatch(/Bonuses paid since.*Erase them again/s);
  expect(readdirSync(path('volume'))).toEqual(['lost+found', 'study.db']);
  expect(await everyRow(path('volume'))).toEqual(await everyRow(data));
});

test('nothing is overwritten, and a mistaken path is named', async () => {
  const data = releasedData();
  const other = releasedData();
  const file = join(other.dataFolder, 'study.db');
  await expect(backUp(data, other.dataFolder)).rejects.toThrow('this folder is not empty');
  await expect(restore(data.dataFolder, other)).rejects.toThrow('this folder is not empty');
  await expect(backUp(data, file)).rejects.toThrow('a file, not a folder');
  await expect(restore(newFolder(), { dataFolder: newFolder() })).rejects.toThrow('there is no study.db here');
  expect(readdirSync(other.dataFolder)).toEqual(['study.db']);
  expect(readFileSync(file).equals(RELEASED)).toBe(true);
});

test('a backup cannot be seen while it is made, and leaves nothing if it is stopped', async () => {
  const parent = temporaryFolder();
  const stop = new AbortController();
  function onProgress(share) {
    expect(existsSync(join(parent, 'backup'))).toBe(false);
    if (share > 0.4) stop.abort();
  }
  const stopped = backUp(releasedData(), join(parent, 'backup'), { signal: stop.signal, onProgress });
  await expect(stopped).rejects.toThrow('aborted');
  expect(readdirSync(parent)).toEqual([]);
});

test('a damaged database is not backed up, and a backup that has changed is not restored', async () => {
  const data = releasedData();
  const [backup, dataFolder] = [newFolder(), newFolder()];
  await backUp(data, backup);
  await change(backup, (trx) => trx.updateTable('games').set({ score: 1 }).execute(), 1);
  await expect(restore(backup, { dataFolder })).rejects.toThrow('has changed since it was made (in games)');

  const torn = Buffer.from(RELEASED).fill(0xff, RELEASED.length - 2 ** 16);
  writeFileSync(join(data.dataFolder, 'study.db'), torn);
  await expect(backUp(data, dataFolder)).rejects.toThrow(/study.db: this is damaged/);
  expect(existsSync(dataFolder)).toBe(false);
});

test('a backup taken between an erasure and the rewrite of the file holds no trace, and restores', async () => {
  const data = releasedData();
  const store = await openStore(data, { role: 'tool' });
  const { id } = await store.db.selectFrom('participants').select('id').executeTakeFirstOrThrow();
  await store.transact((trx) =>
    trx
      .deleteFrom('participants')
      .where('id', '=', id)
      .execute()
      .then(() => markForScrub(trx)),
  );
  const backup = newFolder();
  await backUp(data, backup).finally(() => store.close());
  expect(readFileSync(join(backup, 'study.db')).includes(id)).toBe(false);
  expect(await restore(backup, { dataFolder: newFolder() })).toMatchObject({ participants: 3 });
});

describe('with Postgres', () => {
  needsPostgres();

  test('a study moves there and back with the same rows, and its counters go on', async () => {
    const data = await awkwardData();
    const postgres = { dataFolder: newFolder(), databaseUrl: await freshDatabase() };
    const { run, path } = workspace({ DATABASE_URL: postgres.databaseUrl });
    const rows = await everyRow(data);
    await backUp(data, path('there'));
    const restored = JSON.parse((await run('restore there --json')).stdout);
    expect(restored).toMatchObject({ ...COUNTS, payBatches: 1, to: expect.stringMatching(/^postgres:[^@:]*@/) });
    expect(await everyRow(postgres)).toEqual(rows);
    expect((await run('backup --out back')).stdout).toMatch(/^Backed up .* from postgres:/);
    expect(await everyRow(path('back'))).toEqual(rows);

    await expect(restore(path('back'), postgres)).rejects.toThrow('this database holds a study');
    for (const location of [postgres, path('back')]) {
      const added = await change(location, async (trx) => {
        const { id, ...note } = await trx.selectFrom('notes').selectAll().executeTakeFirstOrThrow();
        return trx.insertInto('notes').values(note).returning('id').executeTakeFirstOrThrow();
      });
      expect(added).toEqual({ id: 71 });
    }
  }, 120_000);

  test('a restore that is stopped leaves the database fit for another', async () => {
    const { dataFolder } = releasedData();
    const postgres = { dataFolder: newFolder(), databaseUrl: await freshDatabase() };
    const stop = new AbortController();
    const onProgress = (share) => share > 0.4 && stop.abort();
    await expect(restore(dataFolder, postgres, { signal: stop.signal, onProgress })).rejects.toThrow('aborted');
    await expect(backUp(postgres, newFolder())).rejects.toThrow('this holds no study');
    expect(await restore(dataFolder, postgres)).toMatchObject({ ...COUNTS, takenAt: null });
  });
});
