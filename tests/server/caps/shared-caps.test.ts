import { describe, expect, onTestFinished, test } from 'vitest';
import { WATCH_RULES } from '../../../experiments/run/model-watch.ts';
import { connectRedis } from '../../../server/cluster/redis.ts';
import { SharedFailureWindow } from '../../../server/cluster/shared-failure-window.ts';
import { SharedLine } from '../../../server/cluster/shared-line.ts';
import { SharedRateLimiter } from '../../../server/cluster/shared-rate-limiter.ts';
import { scriptedModel, serverFor, settingsFor } from '../../agent/llm/scripted-model.ts';
import { apiError } from '../../support/model-server.ts';
import { needsRedis, ownRedis } from '../../support/redis.ts';
import { until } from '../serving.ts';

needsRedis();

async function twoConnections() {
  const service = await ownRedis();
  const connections = await Promise.all([0, 1].map(() => connectRedis(service.url, 'test:')));
  onTestFinished(() => connections.forEach((redis) => void redis.disconnect()));
  return { service, connections };
}

/** Two clients of one model server, as two processes would have them. */
async function twoProcesses(environment, { heartbeatMs = undefined, backoffMs = 2 } = {}) {
  const { service, connections } = await twoConnections();
  const server = await serverFor();
  const { endpoint } = settingsFor(server);
  const processes = [];
  for (const redis of connections) {
    const model = await scriptedModel(undefined, environment, { endpoint, backoffMs });
    const problems = [];
    const report = (problem) => problems.push(problem);
    const line = await SharedLine.join({ redis, caps: model.client.caps, report, heartbeatMs });
    onTestFinished(() => line.close());
    model.client.share({ line });
    processes.push({ ...model, redis, line, problems });
  }
  const open = () => server.requests.filter(({ state }) => state === 'waiting').length;
  return { service, server, open, one: processes[0], other: processes[1] };
}

/** Answers no request until `size` are open, and then all of them. */
function inBatches(server, size) {
  const seen = { most: 0 };
  let held = [];
  server.script = () =>
    new Promise((answer) => {
      seen.most = Math.max(seen.most, held.push(answer));
      if (held.length !== size) return;
      // Long enough for a request too many to arrive.
      setTimeout(() => {
        for (const each of held) each(undefined);
        held = [];
      }, 40);
    });
  return seen;
}

const answered = (outcomes) => outcomes.flat().filter(({ answer }) => 'text' in answer).length;

describe('the model', () => {
  test('has no more requests open from two processes than the concurrency allows', async () => {
    const { server, one, other } = await twoProcesses({ MTOM_MODEL_CONCURRENCY: '3' });
    const seen = inBatches(server, 3);
    expect(answered(await Promise.all([one.askMany(6), other.askMany(6)]))).toBe(12);
    expect([seen.most, server.requests.length]).toEqual([3, 12]);
  });

  test("gets a quiet process's request before a busy one's backlog is through", async () => {
    const { server, one, other } = await twoProcesses({ MTOM_MODEL_CONCURRENCY: '1' });
    const games = Array.from({ length: 200 }, () => new AbortController());
    const backlog = games.map(({ signal }) => one.ask(signal));
    await until(() => server.requests.length > 0);
    expect(answered([await other.ask()])).toBe(1);
    expect(server.requests.length).toBeLessThan(100);
    for (const game of games) game.abort();
    await Promise.all(backlog);
  });

  test("gets one minute's allowance in all, which an emptied Redis does not renew", async () => {
    const environment = { MTOM_MODEL_REQUESTS_PER_MINUTE: '6', MTOM_MODEL_TIMEOUT_SECONDS: '1' };
    const { server, one, other } = await twoProcesses(environment);
    await one.askMany(3);
    await other.askMany(3);
    const refused = [one.askMany(4), other.askMany(4)];
    await one.redis.flushall();
    expect((await Promise.all(refused)).flat().map(({ exchange }) => exchange.attempts)).toEqual(Array(8).fill(0));
    expect(server.requests).toHaveLength(6);
  });

  test('is left alone by both for as long as it told one, and then tried with a single request', async () => {
    const { server, one, other } = await twoProcesses({}, { backoffMs: 100 });
    const arrivals = [];
    let firstAnsweredAt = Number.POSITIVE_INFINITY;
    server.script = async () => {
      const count = arrivals.push(performance.now());
      if (count === 1) return { ...apiError(429, 'Slow down.'), headers: { 'retry-after-ms': '400' } };
      firstAnsweredAt = Math.min(firstAnsweredAt, performance.now() + 30);
      return { delayMs: 30 };
    };
    const game = new AbortController();
    const limited = one.ask(game.signal);
    await until(async () => (await other.redis.exists('model:hold')) === 1);
    game.abort();
    await limited;
    expect(answered(await other.askMany(10))).toBe(10);
    expect(arrivals[1] - arrivals[0]).toBeGreaterThan(395);
    expect(arrivals[2]).toBeGreaterThan(firstAnsweredAt - 5);
  });

  test('is asked by the living process once a dead one has lost its slots', async () => {
    const { server, open, one, other } = await twoProcesses({ MTOM_MODEL_CONCURRENCY: '2' }, { heartbeatMs: 50 });
    server.script = () => ({ fault: 'hang' });
    const game = new AbortController();
    const hanging = [one.ask(game.signal), one.ask(game.signal)];
    await until(() => open() === 2);
    one.redis.disconnect();
    const seen = inBatches(server, 2);
    expect([answered(await other.askMany(2)), seen.most]).toEqual([2, 2]);
    game.abort();
    await Promise.all(hanging);
  });

  test('is still asked while Redis is down, by each process within its share, and they say so', async () => {
    const { service, server, one, other } = await twoProcesses({ MTOM_MODEL_CONCURRENCY: '4' });
    await one.ask();
    await service.stop();
    const seen = inBatches(server, 4);
    expect(answered(await Promise.all([one.askMany(6), other.askMany(6)]))).toBe(12);
    expect(seen.most).toBe(4);
    await service.start();
    await until(() => one.problems.length === 2);
    expect(one.problems).toEqual([
      expect.stringContaining('keeps to 1/2 of'),
      expect.stringContaining('answers again'),
    ]);
  });
});

test("the failure window counts every process's calls, and its own while Redis is down", async () => {
  const { service, connections } = await twoConnections();
  const [one, other] = connections.map((redis) => new SharedFailureWindow(redis, WATCH_RULES));
  const fail = async (window, seconds) => {
    for (const second of seconds) window.add(1000 * second, 'no answer');
    return window.trouble(1000 * seconds.at(-1));
  };
  other.add(0, null);
  expect(await fail(one, [0, 1, 2, 3])).toBeNull();
  expect(await fail(other, [18, 19, 20])).toBe('7 of 8 model calls in the last 60 s failed. The latest: no answer');
  expect(await one.trouble(61_000)).toBeNull();
  expect(await fail(other, [62, 63, 64, 65, 66])).toMatch(/^8 of 8/);
  one.clear();
  expect([await one.trouble(66_000), await other.trouble(66_000)]).toEqual([null, null]);
  await service.stop();
  expect(await fail(one, [70, 75, 80, 85, 90, 95, 100, 105])).toMatch(/^8 of 8/);
});

test("an address's tries count on every process, and on each by itself while Redis is down", async () => {
  const { service, connections } = await twoConnections();
  const [one, other] = connections.map((redis) => new SharedRateLimiter(redis, String, { burst: 3, perMinute: 2 }));
  const now = Date.now();
  const waits = async (key, ...limiters) => {
    const all = [];
    for (const limiter of limiters) all.push(await limiter.take(key, now));
    return all;
  };
  expect(await waits('a', one, other, one, other, one)).toEqual([0, 0, 0, 30_000, 30_000]);
  expect(await waits('b', other)).toEqual([0]);
  await one.giveBack('a');
  expect(await waits('a', other, other)).toEqual([0, 30_000]);
  expect(await one.take('a', now + 30_000)).toBe(0);
  await service.stop();
  expect(await waits('a', other, other)).toEqual([0, 30_000]);
});
