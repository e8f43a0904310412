import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { get, newFolder, opened, put, refusal, storeWithStudy } from './stores.ts';

test('a new folder gets a private, durable database, which keeps its data and its key', async () => {
  const folder = join(newFolder(), 'deep', 'data');
  const first = await opened(folder);
  await put(first.db, 'note', 'kept');
  const pragmas = ['journal_mode', 'synchronous', 'foreign_keys', 'secure_delete'];
  const values = await Promise.all(pragmas.map((name) => sql`pragma ${sql.raw(name)}`.execute(first.db)));
  expect(values.map(({ rows }) => Object.values(rows[0])[0])).toEqual(['wal', 2, 1, 1]);
  await first.close();
  expect(statSync(join(folder, 'study.db')).mode & 0o077).toBe(0);
  expect(existsSync(join(folder, 'study.db-wal'))).toBe(false);
  await expect(get(first.db, 'note')).rejects.toThrow('the store is closed');

  const second = await opened(folder);
  expect(await get(second.db, 'note')).toBe('kept');
  expect(second.hashId('abc')).toBe(first.hashId('abc'));
  expect((await opened(newFolder())).hashId('abc')).not.toBe(first.hashId('abc'));
});

test('a database from a newer release is refused by every role, and left as it is', async () => {
  const { folder, store } = await storeWithStudy();
  await store.db.updateTable('settings').set({ value: '99' }).where('key', '=', 'format').execute();
  await store.close();
  const before = readFileSync(join(folder, 'study.db'));
  for (const role of ['server', 'tool', 'reader']) {
    expect(await refusal(folder, role)).toMatch(/newer release.*format 99.*Update/);
  }
  expect(readFileSync(join(folder, 'study.db')).equals(before)).toBe(true);
});

test.each([
  ['overwritten', () => Buffer.from('id,score\n'.repeat(500))],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
  ['spoilt in one page', (bytes) => bytes.fill(0xff, 4096 * 6, 4096 * 7)],
])('a database that was %s is called damaged, and is not replaced', async (_, spoil) => {
  const { folder, store } = await storeWithStudy();
  await store.close();
  const file = join(folder, 'study.db');
  const spoilt = spoil(readFileSync(file));
  writeFileSync(file, spoilt);
  expect(await refusal(folder)).toMatch(/study\.db: this is damaged/);
  expect(readFileSync(file).equals(spoilt)).toBe(true);
});

test("another program's database, a file for a folder and a folder for a file are named as such", async () => {
  const [foreign, other] = [newFolder(), newFolder()];
  const database = new Database(join(foreign, 'study.db'));
  database.exec('create table settings (theme text)');
  database.close();
  expect(await refusal(foreign)).toContain("another program's database");
  expect(await refusal(join(foreign, 'study.db'))).toContain('this is a file, not a folder');
  mkdirSync(join(other, 'study.db'));
  expect(await refusal(other)).toContain('this is a folder, not a database');
});

test('a folder that cannot be written can still be read', async () => {
  const { folder, store } = await storeWithStudy();
  await store.close();
  chmodSync(folder, 0o500);
  onTestFinished(() => chmodSync(folder, 0o700));
  // Root may write anywhere, unless it gives that up.
  const asUser = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : [];
  const script = fileURLToPath(new URL('opener-process.ts', import.meta.url));
  const [program, ...args] = [...asUser, process.execPath, '--import', 'tsx', script, folder];
  const { stdout } = await promisify(execFile)(program, args);
  expect(JSON.parse(stdout)).toEqual({ server: expect.stringContaining('permission denied'), reader: 'test' });
});

test('a reader creates nothing, and several servers cannot share a folder', async () => {
  const folder = join(newFolder(), 'typo');
  expect(await refusal(folder, 'reader')).toContain('there is no study.db here');
  expect(await refusal(folder, 'node')).toContain('Set DATABASE_URL');
  expect(existsSync(folder)).toBe(false);
});
