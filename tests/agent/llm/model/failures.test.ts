import { describe, expect, test, vi } from 'vitest';
import { MAX_BODY_BYTES } from '../../../../agent/llm/model/transport.ts';
import { troubleOf } from '../../../../agent/llm/model/trouble.ts';
import { apiError, type Scripted } from '../../../support/model-server.ts';
import { inTurn, scriptedModel, serverFor } from '../scripted-model.ts';

const ANSWERED = { ending: 'complete' };
const SHORT_DEADLINE = { MTOM_MODEL_TIMEOUT_SECONDS: '0.5' };

describe('a fault that may pass', () => {
  const faults: [string, Scripted, RegExp][] = [
    ['408', apiError(408, 'Timed out'), /HTTP 408: Timed out/],
    ['409', apiError(409, 'Locked'), /HTTP 409/],
    ['a rate limit', apiError(429, 'Slow down', { code: 'rate_limit_exceeded' }), /limiting the rate/],
    ['500', apiError(500, 'Oops'), /the server failed \(HTTP 500: Oops\)/],
    ["a proxy's 502 page", { status: 502, body: '<html>Bad gateway</html>' }, /HTTP 502: a web page/],
    ['503 with no body', { status: 503 }, /\(HTTP 503\)/],
    ['a cut body', { fault: 'cut' }, /the connection failed/],
    ['broken JSON', { status: 200, body: '{"choices": [' }, /broken JSON/],
    ['200 with no body', { status: 200 }, /broken JSON/],
    ['200 with HTML', { status: 200, body: '<!doctype html>', headers: { 'content-type': 'text/html' } }, /a web page/],
    ['200 with an error', apiError(200, 'Upstream died', { code: 502 }), /HTTP 502: Upstream died/],
    ['200 with an error in a choice', { status: 200, body: { choices: [{ finish_reason: 'error' }] } }, /an error/],
    ['200 without choices', { status: 200, body: { id: 'x' } }, /no choices/],
    ['200 with empty choices', { status: 200, body: { choices: [] } }, /no choices/],
    ['200 nested very deep', { status: 200, body: `{"error":${'['.repeat(1e5)}${']'.repeat(1e5)}}` }, /failed/],
  ];

  test.each(faults)('%s is tried again', async (_, fault) => {
    const { ask } = await scriptedModel(inTurn(fault));
    expect(await ask()).toMatchObject({ answer: ANSWERED, exchange: { attempts: 2 } });
  });

  test.each(faults)('%s is given up after three attempts', async (_, fault, reason) => {
    const { ask, server, client } = await scriptedModel(() => fault);
    const { answer, exchange } = await ask();
    expect(answer).toMatchObject({ reason: expect.stringMatching(reason) });
    expect(exchange).toMatchObject({ attempts: 3, reply: null, inputTokens: null });
    expect(server.requests).toHaveLength(3);
    expect(client.stopReason()).toBeNull();
  });
});

test.each<[string, Scripted, RegExp]>([
  ['a filtered prompt', apiError(400, 'Filtered', { code: 'content_filter' }), /declined this prompt/],
  ['a moderated prompt', apiError(403, 'Your input was flagged by moderation'), /declined this prompt/],
  ['a prompt that is too long', apiError(400, 'max_tokens exceeds the context length'), /context length/],
  ['an unexplained 400', apiError(400, 'Bad request'), /rejected the request/],
  ['x-should-retry: false', { ...apiError(500, 'No'), headers: { 'x-should-retry': 'false' } }, /HTTP 500/],
  ['an oversized body', { reply: 'x'.repeat(MAX_BODY_BYTES) }, /more than 1048576 bytes/],
])('%s loses one call and changes nothing for the next', async (_, fault, reason) => {
  const { ask, server } = await scriptedModel(inTurn(fault));
  expect(await ask()).toMatchObject({ answer: { reason: expect.stringMatching(reason) }, exchange: { attempts: 1 } });
  expect((await ask()).answer).toMatchObject(ANSWERED);
  expect(server.requests[1]?.body).toEqual(server.requests[0]?.body);
});

test('a redirect is not followed', async () => {
  const elsewhere = await serverFor();
  const { ask } = await scriptedModel(() => ({
    status: 307,
    headers: { location: `${elsewhere.url}/chat/completions` },
  }));
  expect((await ask()).answer).toMatchObject({ reason: expect.stringContaining('redirects') });
  expect(elsewhere.requests).toEqual([]);
});

describe('a lasting refusal', () => {
  test.each<[string, Scripted, RegExp]>([
    ['quota, by type', apiError(429, 'Pay up', { type: 'insufficient_quota' }), /quota or credit/],
    ['quota, by code', apiError(429, 'Pay up', { code: 'insufficient_quota' }), /quota or credit/],
    ['no credit', apiError(429, 'Pay up', { code: 'credit_balance_exhausted' }), /quota or credit/],
    ['a spend limit', apiError(429, 'Pay up', { code: 'project_spend_limit_exceeded' }), /quota or credit/],
    ['a usage limit', apiError(429, 'Pay up', { code: 'organization_usage_limit_exceeded' }), /quota or credit/],
    ['402', apiError(402, 'Pay up'), /quota or credit/],
    ['402 inside a 200', apiError(200, 'Pay up', { code: 402 }), /quota or credit/],
    ['a revoked key', apiError(401, 'Who are you?'), /refused the key/],
    ['a retired model', apiError(404, 'Gone', { code: 'model_not_found' }), /no such model/],
  ])('%s is not retried, and later calls fail without a request', async (_, fault, reason) => {
    const { ask, askMany, server, client } = await scriptedModel(() => fault, {}, { backoffMs: 60_000 });
    const outcomes = [await ask(), ...(await askMany(10))];
    for (const { answer } of outcomes) expect(answer).toMatchObject({ reason: expect.stringMatching(reason) });
    expect(server.requests).toHaveLength(1);
    expect(client.stopReason()).toMatch(reason);
  });

  test('ends when credit is topped up, with no restart', async () => {
    const { ask, client } = await scriptedModel(inTurn(apiError(402, 'Pay up')));
    await ask();
    expect(client.stopReason()).not.toBeNull();
    await vi.waitFor(async () => expect((await ask()).answer).toMatchObject(ANSWERED), 10_000);
    expect(client.stopReason()).toBeNull();
  });
});

describe('the deadline', () => {
  test.each(['hang', 'stall'] as const)('ends a %s and closes the connection', async (fault) => {
    const { ask, server } = await scriptedModel(() => ({ fault }), SHORT_DEADLINE);
    expect((await ask()).answer).toMatchObject({ reason: 'no answer within 0.5 s' });
    await vi.waitFor(() => expect(server.requests.filter(({ state }) => state === 'waiting')).toEqual([]), 10_000);
  });

  test('cuts short a Retry-After of an hour, and covers the wait in the queue', async () => {
    const limited = { ...apiError(429, 'Slow down'), headers: { 'retry-after': '3600' } };
    const { ask, server } = await scriptedModel(() => limited, { MTOM_MODEL_TIMEOUT_SECONDS: '1' });
    expect((await ask()).answer).toMatchObject({ reason: expect.stringMatching(/limiting the rate/) });
    expect(await ask()).toMatchObject({
      answer: { reason: expect.stringContaining('still queued after 0.5 s: the server is limiting') },
      exchange: { attempts: 0 },
    });
    expect(server.requests).toHaveLength(1);
  });

  test("is not waited for once the caller's game has ended", async () => {
    const ended = new AbortController();
    const { ask, server } = await scriptedModel(() => ({ fault: 'hang' }), { MTOM_MODEL_CONCURRENCY: '1' });
    const calls = [ask(ended.signal), ask(ended.signal)];
    await vi.waitFor(() => expect(server.requests).toHaveLength(1), 10_000);
    ended.abort();
    for (const { answer } of await Promise.all(calls)) expect(answer).toMatchObject({ reason: 'the game ended' });
    await vi.waitFor(() => expect(server.requests.map(({ state }) => state)).toEqual(['abandoned']), 10_000);
  });
});

test('Retry-After is read in milliseconds first, then as seconds or a date', () => {
  const waitFor = (headers: Record<string, string>) => troubleOf(429, '', new Headers(headers)).retryAfterMs;
  expect(waitFor({ 'retry-after-ms': '250', 'retry-after': '9' })).toBe(250);
  expect(waitFor({ 'retry-after': '9' })).toBe(9000);
  expect(waitFor({ 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() })).toBeGreaterThan(3_500_000);
  expect(waitFor({ 'retry-after': 'soon' })).toBeUndefined();
});
