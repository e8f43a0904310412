import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freshDatabase, needsPostgres } from '../../support/postgres.ts';
import { freshRedis, needsRedis } from '../../support/redis.ts';
import { runServe } from '../run-serve.ts';
import { until } from '../serving.ts';

const STUDY = ['mtom', '--mind', 'builtin', '--port', '0'];
/** Never connected to. */
const REDIS_URL = 'redis://127.0.0.1:0';

/** Prints, as a process ends, whether it has loaded the Redis client, on which all other Redis code rests. */
const PROBE = `import { createRequire } from 'node:module';
  const { cache } = createRequire(process.cwd() + '/');
  process.on('exit', () => console.log('ioredis:', Object.keys(cache).some((path) => path.includes('ioredis'))));`;
const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PROBE).replaceAll("'", '%27')}`;

test.each([
  [STUDY, { REDIS_URL }, 'Set DATABASE_URL too'],
  [[...STUDY, '--advertise', '127.0.0.1:2567'], {}, 'Set REDIS_URL'],
  [[...STUDY, '--advertise', 'http://127.0.0.1'], {}, 'Give a host and a port'],
  [[...STUDY, '--max-games', '0'], {}, 'Give a whole number from 1'],
])('serve %j with %j is refused', async (args, env, fix) => {
  const { exited, output } = runServe(args, undefined, env);
  expect(await exited).not.toBe(0);
  expect(output.stderr).toContain(fix);
});

test('one process loads no Redis code, and the demo is always one process', async () => {
  const study = runServe(STUDY, undefined, { NODE_OPTIONS });
  const demo = runServe(['--port', '0'], undefined, { NODE_OPTIONS, REDIS_URL });
  for (const { child, output, exited } of [study, demo]) {
    await until(() => output.stdout.includes('Ctrl-C'));
    child.kill();
    await exited;
    expect(output.stdout).toContain('ioredis: false');
  }
  expect(demo.output.stderr).toContain('REDIS_URL is ignored');
});

describe('with Redis and Postgres', () => {
  needsPostgres();
  needsRedis();

  test('an advertised address that leads elsewhere is refused before a password is made', async () => {
    const stranger = createServer((_, response) => response.end('{}'));
    onTestFinished(() => stranger.close().closeAllConnections());
    await once(stranger.listen(0, '127.0.0.1'), 'listening');
    const address = `127.0.0.1:${(stranger.address() as AddressInfo).port}`;
    const env = { NODE_OPTIONS, REDIS_URL: await freshRedis(), DATABASE_URL: await freshDatabase() };
    const { exited, output } = runServe([...STUDY, '--advertise', address], undefined, env);
    expect(await exited).not.toBe(0);
    expect(output.stderr).toContain(`${address} does not lead to this process. Give --advertise`);
    expect(output.stdout).toBe('ioredis: true\n');
  });
});
