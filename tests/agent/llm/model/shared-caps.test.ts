import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { modelSettings } from '../../../../agent/llm/model/model-settings.ts';
import { RequestQueue } from '../../../../agent/llm/model/request-queue.ts';
import type { Trouble } from '../../../../agent/llm/model/trouble.ts';
import { scriptedModel } from '../scripted-model.ts';

const completion = (usage?: object) => ({ status: 200, body: { choices: [{ message: { content: '{}' } }], usage } });

test('no more requests are open at once than the concurrency allows', async () => {
  let open = 0;
  let most = 0;
  const { askMany, server } = await scriptedModel(
    async () => {
      most = Math.max(most, ++open);
      await vi.waitFor(() => expect(most).toBeGreaterThanOrEqual(3), 10_000);
      open--;
      return undefined;
    },
    { MTOM_MODEL_CONCURRENCY: '3' },
  );
  await askMany(12);
  expect([most, server.requests.length]).toEqual([3, 12]);
});

test("calls beyond the minute's allowance wait", async () => {
  const environment = { MTOM_MODEL_REQUESTS_PER_MINUTE: '5', MTOM_MODEL_TIMEOUT_SECONDS: '1' };
  const { askMany } = await scriptedModel(undefined, environment);
  expect((await askMany(7)).map(({ exchange }) => exchange.attempts)).toEqual([1, 1, 1, 1, 1, 0, 0]);
});

test('an overloaded queue sends no call that has too little time left to be answered', async () => {
  const environment = { MTOM_MODEL_CONCURRENCY: '1', MTOM_MODEL_TIMEOUT_SECONDS: '2' };
  const { askMany, server } = await scriptedModel(() => ({ delayMs: 1100 }), environment);
  expect((await askMany(3)).map(({ exchange }) => exchange.attempts)).toEqual([1, 0, 0]);
  expect(server.requests).toHaveLength(1);
});

describe('tokens and cost', () => {
  test('are counted, with cached input at its own price', async () => {
    const usage = { prompt_tokens: 1000, completion_tokens: 100, prompt_tokens_details: { cached_tokens: 600 } };
    const { ask } = await scriptedModel(() => completion(usage), { MTOM_MODEL_PRICES: '10, 50, 1' });
    // 400 × $10 + 600 × $1 + 100 × $50, per million.
    expect((await ask()).exchange).toMatchObject({ inputTokens: 1000, outputTokens: 100, costUsd: 0.0096 });
  });

  test('are unknown, not 0, without usage or without prices', async () => {
    const silent = await scriptedModel(() => completion(), { MTOM_MODEL_PRICES: '10,50' });
    expect((await silent.ask()).exchange).toMatchObject({ inputTokens: null, outputTokens: null, costUsd: null });
    const unpriced = await scriptedModel();
    expect((await unpriced.ask()).exchange).toMatchObject({ inputTokens: 1000, costUsd: null });
  });
});

describe('the spending cap', () => {
  // A scripted reply costs 5 cents, and one that fills its token cap would cost a dollar.
  const environment = { MTOM_MODEL_PRICES: '0,1000', MTOM_MODEL_BUDGET_USD: '2.42' };

  test('stops calls before it is passed', async () => {
    const { ask, server, client } = await scriptedModel(undefined, environment);
    for (let call = 0; call < 40; call++) await ask();
    // 29 replies cost $1.45, which leaves too little for a worst case.
    expect(server.requests).toHaveLength(29);
    expect(client.stopReason()).toMatch(/spending cap of \$2.42/);
    expect((await ask()).answer).toMatchObject({ reason: client.stopReason() });
  });

  test('holds when many calls leave together, and when the server reports no usage', async () => {
    const { askMany, server } = await scriptedModel(() => completion(), environment);
    await askMany(20);
    expect(server.requests).toHaveLength(2);
  });
});

describe('a server in trouble', () => {
  const RATE_LIMIT: Trouble = { kind: 'rateLimit', reason: 'too fast' };
  const DOWN: Trouble = { kind: 'unavailable', reason: 'down' };

  /** The default settings on a fake clock, with a number of requests that all meet the same trouble. */
  function queueMeeting(trouble: () => Trouble | null) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const queue = new RequestQueue(modelSettings({}, {}));
    const request = vi.fn(async () => {
      const met = trouble();
      if (met) queue.failed(met);
      else queue.succeeded();
    });
    const add = (count: number): void => {
      for (let added = 0; added < count; added++) void queue.run(request, new AbortController().signal, 3_600_000);
    };
    return { queue, request, add };
  }

  test('gets a handful of requests in 30 s of 429s, however many wait, and all of them once it recovers', async () => {
    let trouble: Trouble | null = RATE_LIMIT;
    const { request, add } = queueMeeting(() => trouble);
    add(500);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(request.mock.calls.length).toBeLessThanOrEqual(9);
    trouble = null;
    await vi.advanceTimersByTimeAsync(8000);
    expect(request).toHaveBeenCalledTimes(500);
  });

  test('is left alone for as long as it asks, even if an earlier request then succeeds', async () => {
    const { queue, request, add } = queueMeeting(() => null);
    queue.failed({ ...RATE_LIMIT, retryAfterMs: 5000 });
    queue.succeeded();
    add(3);
    await vi.advanceTimersByTimeAsync(4900);
    expect(request).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(200);
    expect(request).toHaveBeenCalledTimes(3);
  });

  test('holds up no other game for one stray error', () => {
    const { queue, request, add } = queueMeeting(() => null);
    queue.failed(DOWN);
    add(3);
    expect(request).toHaveBeenCalledTimes(3);
  });

  test('counts as out after a minute with no success', async () => {
    const { queue, add } = queueMeeting(() => DOWN);
    add(100);
    await vi.advanceTimersByTimeAsync(59_000);
    expect(queue.outage).toBeNull();
    await vi.advanceTimersByTimeAsync(10_000);
    expect(queue.outage).toMatch(/no call has succeeded for 6\d s: down/);
  });
});
