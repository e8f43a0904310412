import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isStorageFault } from '../../../experiments/store/storage-fault.ts';
import { registerStudy, setPool, studyAt } from '../../../experiments/store/studies.ts';
import { redirected } from '../../support/on-postgres/folder-database.ts';
import { tinyStudy } from '../../support/studies.ts';
import {
  addGame,
  addPerson,
  get,
  IS_POSTGRES,
  NOW,
  newFolder,
  opened,
  put,
  refusal,
  rowsOf,
  saveAnswer,
  setDiskFull,
  storeWithStudy,
} from './stores.ts';

describe('roles', () => {
  test('a second server is refused until the first has closed', async () => {
    const { folder, store } = await storeWithStudy();
    expect(await refusal(folder)).toContain(`another server is using this ${IS_POSTGRES ? 'database' : 'data folder'}`);
    await put(store.db, 'note', 'still working');
    await store.close();
    expect(await get((await opened(folder)).db, 'note')).toBe('still working');
  });

  test('kill -9 frees the lock, loses no acknowledged write and leaves no half of one', async () => {
    const folder = newFolder();
    await (await opened(folder)).close();
    const script = fileURLToPath(new URL('writer-process.ts', import.meta.url));
    const child = spawn(process.execPath, ['--import', 'tsx', script, folder], {
      env: { ...process.env, DATABASE_URL: redirected({ dataFolder: folder }).databaseUrl },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let printed = '';
    child.stdout.on('data', (data) => {
      printed += data;
    });
    await vi.waitUntil(() => printed.includes('\n20\n'), { timeout: 50_000 });
    expect(await refusal(folder)).toContain('another server');
    child.kill('SIGKILL');
    await once(child, 'close');

    const rows = await rowsOf((await opened(folder)).db, 'settings');
    const keys = rows.filter(({ value }) => value === 'written').map(({ key }) => key);
    const acknowledged = printed.trim().split('\n');
    expect(keys).toEqual(expect.arrayContaining(acknowledged.flatMap((count) => [`${count}a`, `${count}b`])));
    expect(keys.length % 2).toBe(0);
  });

  test('a reader writes nothing', async () => {
    const { folder } = await storeWithStudy();
    const reader = await opened(folder, 'reader');
    await expect(put(reader.db, 'note', 'x')).rejects.toThrow(/read-?only/);
    await expect(reader.transact((trx) => put(trx, 'note', 'x'))).rejects.toThrow(/read-?only/);
  });

  test("a reader's transaction and a server's snapshot see one moment while the server writes on", async () => {
    const { folder, store } = await storeWithStudy();
    const reader = await opened(folder, 'reader');
    for (const [key, hold] of Object.entries({ first: reader.transact, second: store.snapshot })) {
      await hold(async (trx) => {
        await put(store.db, key, 'later');
        expect(await get(trx, key)).toBeUndefined();
        expect(await get(reader.db, key)).toBe('later');
      });
    }
  });

  test('transactions of a server and a tool never interleave', async () => {
    const { folder, store } = await storeWithStudy();
    const tool = await opened(folder, 'tool');
    await put(tool.db, 'count', '0');
    const addOne = async (trx) => {
      const value = String(Number(await get(trx, 'count')) + 1);
      await trx.updateTable('settings').set({ value }).where('key', '=', 'count').execute();
    };
    await Promise.all(Array.from({ length: 40 }, (_, index) => (index % 2 ? store : tool).transact(addOne)));
    expect(await get(store.db, 'count')).toBe('40');
  });
});

describe('queries', () => {
  test('a read outside a transaction neither waits for it nor sees it, and a write outside outlives its rollback', async () => {
    const { store } = await storeWithStudy();
    let outside: Promise<unknown> | undefined;
    const failing = store.transact(async (trx) => {
      await put(trx, 'inside', 'x');
      outside = put(store.db, 'outside', 'y');
      expect(await get(store.db, 'inside')).toBeUndefined();
      throw new Error('changed my mind');
    });
    await expect(failing).rejects.toThrow('changed my mind');
    await outside;
    expect([await get(store.db, 'inside'), await get(store.db, 'outside')]).toEqual([undefined, 'y']);
  });

  test('a full disk fails the whole transaction, even one that ignores the error, and the store recovers', async () => {
    const { store } = await storeWithStudy();
    await setDiskFull(store, true);
    const stubborn = store.transact(async (trx) => {
      await put(trx, 'before', 'x');
      const error = await put(trx, 'large', 'x'.repeat(100_000)).catch((thrown) => thrown);
      expect([error.message, isStorageFault(error)]).toEqual([expect.stringContaining('full'), true]);
      await put(trx, 'after', 'x');
    });
    await expect(stubborn).rejects.toThrow(IS_POSTGRES ? 'transaction is aborted' : 'rolled back');
    const careless = store.transact((trx) => put(trx, 'large', 'x'.repeat(100_000)).catch(() => {}));
    await expect(careless).rejects.toThrow('rolled back');
    await setDiskFull(store, false);
    await put(store.db, 'large', 'x'.repeat(100_000));
    expect([await get(store.db, 'before'), await get(store.db, 'after')]).toEqual([undefined, undefined]);
  });

  test('an urgent write waits only for the one under way, and a run of them lets the others through', async () => {
    const { store } = await storeWithStudy();
    const order = [];
    const ask = (name) => store.transact(async () => order.push(name), { isUrgent: name.startsWith('log') });
    let writes = [];
    await store.transact(async (trx) => {
      writes = ['a', 'b', 'c', 'log 1', 'log 2'].map(ask);
      await get(trx, 'format');
    });
    await Promise.all(writes);
    expect(order).toEqual(['log 1', 'a', 'log 2', 'b', 'c']);
  });

  test('closing waits for the transactions that were asked for', async () => {
    const { folder, store } = await storeWithStudy();
    const writes = ['a', 'b', 'c'].map((key) => store.transact((trx) => put(trx, key, 'x')));
    await Promise.all([store.close(), ...writes]);
    expect(await get((await opened(folder, 'reader')).db, 'c')).toBe('x');
  });

  test('a value that cannot be stored is an error, not the end of the process', async () => {
    const { store } = await storeWithStudy();
    for (const value of [true, new Date(), Number.NaN, 2n ** 70n, { a: 1 }, [1], undefined]) {
      await expect(sql`select ${sql.val(value)}`.execute(store.db)).rejects.toThrow(/parameter 1 is/);
    }
    await put(store.db, 'odd', 'a\0b \ud83d 😀');
    expect(await get(store.db, 'odd')).toBe('ab \ufffd 😀');
  });

  test('answers, JSON keys, times and bytes come back exactly', async () => {
    const { store } = await storeWithStudy();
    const id = await addPerson(store.db);
    const text = { snake_key: 'slow, but "ok"\n蓝帽子更好 =1+1 <b>x</b> \'); drop table answers; \0 \ud83d' };
    await saveAnswer(store.db, id, 'why', text);
    const [answer] = await rowsOf(store.db, 'answers');
    expect([JSON.parse(answer.value), answer.answeredAt]).toEqual([text, NOW]);
    const gameId = await addGame(store.db, id);
    const gzip = Buffer.from([9, 0, 255, 9]).subarray(1, 3);
    await store.db.insertInto('logs').values({ gameId, gzip }).execute();
    expect(await rowsOf(store.db, 'logs')).toEqual([{ gameId, gzip: new Uint8Array([0, 255]) }]);
  });

  test('nothing can be stored for a stranger, nor a game twice', async () => {
    const { store } = await storeWithStudy();
    await expect(saveAnswer(store.db, 'nobody', 'why', 'x')).rejects.toThrow(/foreign key/i);
    const id = await addPerson(store.db);
    await addGame(store.db, id);
    await expect(addGame(store.db, id)).rejects.toThrow(/unique/i);
    await expect(addGame(store.db, id)).rejects.not.toSatisfy(isStorageFault);
  });

  test('order, counts, large numbers and empty lists mean the same on every database', async () => {
    const { db } = (await storeWithStudy()).store;
    const groups = [null, 'B', '_', 'a', 'é', '蓝'];
    for (const groupId of groups.toReversed()) await addPerson(db, { groupId, position: 2 ** 40, leaseUntil: NOW });
    const people = db.selectFrom('participants');
    const sorted = async (direction) =>
      (await people.select('groupId').orderBy('groupId', direction).execute()).map(({ groupId }) => groupId);
    expect([await sorted('asc'), await sorted('desc')]).toEqual([groups, groups.toReversed()]);
    const totals = people
      .select(({ fn }) => [fn.countAll().as('count'), fn.sum('position').as('sum'), sql`1 < 2`.as('isTrue')])
      .where('id', 'not in', [])
      .where('leaseUntil', '<', NOW + 0.5);
    expect(await totals.execute()).toEqual([{ count: 6, sum: 6 * 2 ** 40, isTrue: 1 }]);
    expect(await people.select('id').where('id', 'in', []).execute()).toEqual([]);
    expect(await db.updateTable('participants').set({ position: 0 }).executeTakeFirst()).toMatchObject({
      numUpdatedRows: 6n,
    });
  });
});

test('editing a study makes a new version, and keeps the old one and the pool', async () => {
  const { store } = await storeWithStudy();
  const [original, edited] = [tinyStudy(), tinyStudy({ game: { rules: { cookTicks: 9 } } })];
  const register = ({ study, hash }) => registerStudy(store, study, hash, NOW);
  expect(await register(original)).toEqual({ version: 1, isNew: false, pool: 'test' });
  await setPool(store.db, 'tiny', 'live');
  expect(await register(edited)).toEqual({ version: 2, isNew: true, pool: 'live' });
  expect(await register(original)).toEqual({ version: 3, isNew: true, pool: 'live' });
  expect(await studyAt(store.db, 'tiny', 1)).toEqual(original.study);
  expect(await studyAt(store.db, 'tiny', 2)).toEqual(edited.study);
  await expect(studyAt(store.db, 'tiny', 4)).rejects.toThrow('no version 4');
  await expect(setPool(store.db, 'other', 'live')).rejects.toThrow('no study named "other"');
});
