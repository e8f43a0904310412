import { sql } from 'kysely';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyOf, PATIENCE } from '../../../experiments/store/postgres/settings.ts';
import { isStorageFault } from '../../../experiments/store/storage-fault.ts';
import { startNetwork } from '../../server/network.ts';
import { freshDatabase, needsPostgres, ownPostgres, runSql } from '../../support/postgres.ts';
import { freePort } from '../../support/service.ts';
import { get, opened, put, refusal } from './stores.ts';

needsPostgres();

const PATIENTLY = { timeout: 50_000 };
const at = (url, changes = {}) => ({ dataFolder: '', databaseUrl: Object.assign(new URL(url), changes).href });
const isServed = async (url) =>
  (
    await runSql(
      url,
      `select from pg_locks where locktype = 'advisory' and classid || ', ' || objid = '${keyOf('serve')}'`,
    )
  ).length > 0;

/** Shortens timeouts until the test ends, or until the function that it returns is called. */
function impatient(changes) {
  const usual = { ...PATIENCE };
  const restore = () => void Object.assign(PATIENCE, usual);
  Object.assign(PATIENCE, changes);
  onTestFinished(restore);
  return restore;
}

describe('opening', () => {
  test('each mistake gets its cause and its fix, and never the password', async () => {
    const url = await freshDatabase();
    const latin = await freshDatabase("encoding 'LATIN1' template template0");
    const messages = [
      await refusal(at(url, { port: await freePort() })),
      await refusal(at(url, { password: 'hunter2' })),
      await refusal(at(url, { password: '' })),
      await refusal(at(url, { pathname: 'typo' })),
      await refusal(at(url, { search: 'sslmode=verify-full' })),
      await refusal(at(latin), 'tool'),
      await refusal(at(url), 'reader'),
      await runSql(url, 'create table orders (id integer)').then(() => refusal(at(url))),
    ];
    const causes = [
      /cannot be reached.*host and port/,
      /refused the user or the password/,
      /asks for a password|refused the user/,
      /typo: there is no database.*createdb/,
      /does not support SSL/,
      /encoding is LATIN1.*UTF8/,
      /holds no study yet/,
      /another program's database.*DATABASE_URL/,
    ];
    expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
    expect(messages.join()).not.toMatch(new RegExp(`hunter2|${new URL(url).password}`));
  });

  test("nodes that start at once make one set of tables, whatever the database's defaults", async () => {
    const url = await freshDatabase("locale_provider icu icu_locale 'en' template template0");
    const alter = `alter database ${new URL(url).pathname.slice(1)} set`;
    await runSql(url, `${alter} default_transaction_isolation = serializable; ${alter} synchronous_commit = off`);
    await runSql(url, 'create schema auth; create table auth.users (id integer)');
    const nodes = await Promise.all([1, 2, 3].map(() => opened(at(url), 'node')));
    expect(new Set(nodes.map(({ hashId }) => hashId('abc'))).size).toBe(1);
    const { db } = nodes[0];
    expect((await sql`show synchronous_commit`.execute(db)).rows).toEqual([{ synchronousCommit: 'on' }]);
    await put(db, 'Z', 'before any small letter');
    expect(await db.selectFrom('settings').select('key').orderBy('key').executeTakeFirst()).toEqual({ key: 'Z' });

    expect(await refusal(at(url))).toContain('another server is using this database');
    await Promise.all(nodes.map((node) => node.close()));
    await opened(at(url));
    expect(await refusal(at(url), 'node')).toContain('a server with no REDIS_URL');
  });
});

describe('faults', () => {
  test('a crash of Postgres fails the open transaction whole, and the server comes back with its lock', async () => {
    const postgres = await ownPostgres();
    const url = await postgres.freshDatabase();
    const store = await opened(at(url));
    await put(store.db, 'acknowledged', 'x');
    const straddling = store.transact(async (trx) => {
      await put(trx, 'before', 'x');
      await postgres.stop();
      await expect(get(store.db, 'before')).rejects.toSatisfy(isStorageFault);
      await expect(store.snapshot((db) => get(db, 'before'))).rejects.toSatisfy(isStorageFault);
      await postgres.start();
      await put(trx, 'after', 'x');
    });
    await expect(straddling).rejects.toSatisfy(isStorageFault);
    await vi.waitUntil(() => isServed(url), PATIENTLY);
    const found = ['acknowledged', 'before', 'after'].map((key) => get(store.db, key));
    expect(await Promise.all(found)).toEqual(['x', undefined, undefined]);
  });

  test('a server that was replaced while it was cut off stores nothing until the other has gone', async () => {
    const url = await freshDatabase();
    const network = await startNetwork(url);
    onTestFinished(() => network.close());
    const first = await opened(at(url, { port: new URL(network.url).port }));
    network.cut();
    const second = await vi.waitFor(() => opened(at(url)), PATIENTLY);
    network.mend();
    await vi.waitFor(() => expect(put(first.db, 'note', 'x')).rejects.toThrow('another server'), PATIENTLY);
    await second.close();
    await vi.waitFor(() => put(first.db, 'note', 'x'), PATIENTLY);
  });

  test('a silent database is a fault and not a hang', async () => {
    const url = await freshDatabase();
    const network = await startNetwork(url);
    onTestFinished(() => network.close());
    const location = at(url, { port: new URL(network.url).port });
    const store = await opened(location);
    const restore = impatient({ connectMs: 200, silenceMs: 200 });
    network.stall();
    const attempts = [put(store.db, 'lost', 'x'), ...Array.from({ length: 40 }, () => get(store.db, 'format'))];
    await Promise.all(attempts.map((attempt) => expect(attempt).rejects.toSatisfy(isStorageFault)));
    expect(await refusal(location, 'tool')).toContain('did not answer');
    restore();
    network.mend();
    await vi.waitFor(() => put(store.db, 'note', 'x'), PATIENTLY);
    expect([await get(store.db, 'note'), await get(store.db, 'lost')]).toEqual(['x', undefined]);
  });

  test('a writer that freezes loses its transaction, and the others go on', async () => {
    const url = await freshDatabase();
    const other = await opened(at(url), 'node');
    const restore = impatient({ frozenMs: 300 });
    const frozen = await vi.waitFor(() => opened(at(url), 'node'), PATIENTLY);
    restore();
    const lost = frozen.transact(async (trx) => {
      await put(trx, 'frozen', 'x');
      await put(other.db, 'other', 'x');
    });
    await expect(lost).rejects.toSatisfy(isStorageFault);
    await put(frozen.db, 'thawed', 'x');
    expect(await get(other.db, 'frozen')).toBeUndefined();
  });

  test("a holder of the write lock that Postgres's own timeout misses is ended by whoever waits", async () => {
    const url = await freshDatabase();
    impatient({ lockMs: 200 });
    const store = await opened(at(url), 'node');
    impatient({ frozenMs: 100 });
    const holder = new pg.Client(url).on('error', () => {});
    await holder.connect();
    await holder.query(`begin; select pg_advisory_xact_lock(${keyOf('write')})`);
    await put(store.db, 'note', 'x');
    await expect(holder.query('commit')).rejects.toThrow();
  });
});
