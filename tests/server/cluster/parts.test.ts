import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../experiments/store/store.ts';
import { ClusterTurns } from '../../../server/cluster/cluster-turns.ts';
import { Listings } from '../../../server/cluster/listings.ts';
import { signerFor } from '../../../server/cluster/namespace.ts';
import { ownAddress } from '../../../server/cluster/own-address.ts';
import { hostsFor } from '../../../server/cluster/placement.ts';
import { connectRedis } from '../../../server/cluster/redis.ts';
import { Roster } from '../../../server/cluster/roster.ts';
import { freshDatabase, needsPostgres } from '../../support/postgres.ts';
import { freshRedis, needsRedis, ownRedis } from '../../support/redis.ts';
import { temporaryFolder, until } from '../serving.ts';

async function connected(url: string) {
  const redis = await connectRedis(url, 'test:');
  onTestFinished(() => redis.disconnect());
  return redis;
}

describe('on Redis', () => {
  needsRedis();

  test('a turn outlasts its lease while its holder lives, and is freed when the holder falls silent', async () => {
    const url = await freshRedis();
    const [first, second] = await Promise.all([connected(url), connected(url)]);
    const [one, another] = [first, second].map((redis) => new ClusterTurns(redis, (key) => key, 1500));
    const done: string[] = [];
    let finish = () => {};
    const held = one.take('kim', () => new Promise<void>((resolve) => (finish = resolve)));
    await until(() => second.exists('turn:kim'));
    const waiting = another.take('kim', async () => done.push('kim'));
    await another.take('lee', async () => done.push('lee'));
    let least = Infinity;
    await until(async () => {
      const left = await second.pttl('turn:kim');
      least = Math.min(least, left);
      return left > least;
    });
    expect(done).toEqual(['lee']);

    first.disconnect();
    await waiting;
    await second.set('turn:kim', 'a later holder');
    finish();
    await held;
    expect([done, await second.get('turn:kim')]).toEqual([['lee', 'kim'], 'a later holder']);
  });

  test('an address that no process of the study has signed is never called', async () => {
    const calls: string[] = [];
    const listeners = await Promise.all(
      ['signed', 'unsigned'].map(async (name) => {
        const server = createServer((socket) => calls.push(name) && socket.destroy());
        onTestFinished(() => void server.close());
        await once(server.listen(0, '127.0.0.1'), 'listening');
        return `127.0.0.1:${(server.address() as AddressInfo).port}`;
      }),
    );
    const listings = new Listings(await connected(await freshRedis()));
    onTestFinished(() => listings.close());
    const sign = (text: string) => Buffer.from(text).toString('hex');
    await listings.advertise('one', `${listeners[0]} ${sign(`advert one ${listeners[0]}`)}`);
    await listings.advertise('two', `${listeners[1]} ${sign(`advert one ${listeners[0]}`)}`);
    const roster = new Roster({ id: 'self', address: listeners[0], listings, sign, report: () => {} });
    await roster.join();
    await roster.leave();
    expect([...new Set(calls)]).toEqual(['signed']);
  });

  test('a Redis that cannot be used is named, without its password', async () => {
    const server = await ownRedis();
    await (await connected(server.url)).config('SET', 'requirepass', 'right');
    const url = server.url.replace('//', '//:hunter2@');
    const { host } = new URL(url);
    await expect(connectRedis(url)).rejects.toThrow(`Redis at ${host} refused the password. Check it in REDIS_URL.`);
    await server.stop();
    await expect(connectRedis(url)).rejects.toThrow(`Redis at ${host} cannot be used (ECONNREFUSED). Check that`);
    await expect(connectRedis('hunter2')).rejects.toThrow(/^REDIS_URL is not a Redis address/);
  });
});

describe('on Postgres', () => {
  needsPostgres();

  test('two studies share no name in Redis, and neither do a database and its copy', async () => {
    const open = async () => {
      const store = await openStore(
        { dataFolder: temporaryFolder(), databaseUrl: await freshDatabase() },
        { role: 'node' },
      );
      onTestFinished(() => store.close());
      return store;
    };
    const [store, other] = await Promise.all([open(), open()]);
    const copy = { ...other, hashId: store.hashId };
    const signers = [signerFor(store, 'a'), signerFor(store, 'a'), signerFor(store, 'b'), signerFor(copy, 'a')];
    const [first, again, ...rest] = (await Promise.all(signers)).map((sign) => sign('keys'));
    expect(again).toBe(first);
    expect(new Set([first, ...rest]).size).toBe(3);
  });
});

test('games spread evenly, in an order that every process agrees on, and avoid an older study file', () => {
  const hosts = ['a', 'b', 'c'].map((id) => ({ id, version: 2 }));
  const firsts = Array.from({ length: 900 }, (_, n) => hostsFor(`person${n}`, 2, hosts)[0]);
  for (const host of hosts) expect(firsts.filter((first) => first === host).length).toBeGreaterThan(250);
  expect(hostsFor('kim', 2, hosts.toReversed())).toEqual(hostsFor('kim', 2, hosts));

  const mixed = [3, 1, 2].map((version) => ({ id: `${version}`, version }));
  expect(hostsFor('kim', 2, mixed).map(({ version }) => version)).toEqual([2, 3]);
  expect(hostsFor('kim', 4, mixed)).toHaveLength(3);
});

test.each([
  ['10.0.0.5', '127.0.0.1', '10.0.0.5:80'],
  ['0.0.0.0', '172.18.0.4', '172.18.0.4:80'],
  ['::', 'fd00::4', '[fd00::4]:80'],
])('listening on %s and reaching Redis from %s, a process advertises %s', (address, towardsRedis, advertised) => {
  expect(ownAddress({ address, family: '', port: 80 }, towardsRedis)).toBe(advertised);
});
