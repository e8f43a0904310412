import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { CONNECTION_LIMITS, createHttpServer } from '../../server/http-server.ts';
import { ROUTES } from '../../server/protocol.ts';
import { serve } from '../server/serving.ts';
import { play } from '../server/visitor.ts';
import { LONG_GAME, watchBystander } from './bystander.ts';
import { mangled } from './mutations.ts';
import { PATIENCE, runs } from './runs.ts';
import { answerIn, exchange, expectSound, send } from './wire.ts';

const head = (line: string, ...headers: string[]) =>
  [`${line} HTTP/1.1`, 'Host: x', 'Connection: close', ...headers, '', ''].join('\r\n');
const REJOIN = `POST ${ROUTES.rejoin}`;
const JSON_TYPE = 'Content-Type: application/json';

test('requests that are oversized, packed or not HTTP are refused with their cause', PATIENCE, async () => {
  const server = await serve({ rules: LONG_GAME });
  const expectUndisturbed = watchBystander(server, await play(server.url));
  const packed = gzipSync(`{"token":"${'x'.repeat(1e6)}"}`);
  const packedHead = head(REJOIN, JSON_TYPE, 'Content-Encoding: gzip', `Content-Length: ${packed.length}`);
  const asset = readdirSync('dist/public/assets').find((name) => name.endsWith('.css'));
  for (const [request, status, cause] of [
    [head(`GET /?${'x'.repeat(20_000)}`), 431, 'too long'],
    [head('GET /', `Cookie: ${'x'.repeat(20_000)}`), 431, 'too long'],
    // No byte of this body is ever sent.
    [head(REJOIN, JSON_TYPE, 'Content-Length: 9000000000'), 400, 'too large'],
    [Buffer.concat([Buffer.from(packedHead), packed]), 400, 'uncompressed'],
    [`${head(REJOIN, JSON_TYPE, 'Transfer-Encoding: chunked')}zz\r\n`, 400, 'not valid HTTP'],
    ['GET / HTTP/1.1\r\nConnection: close\r\n\r\n', 400, 'Host header'],
    [head(`CONNECT ${new URL(server.url).host}`), 400, 'no proxy'],
    [head('GET /assets/%E0%A4%A'), 404, 'nothing at this address'],
    [head('GET /assets/../../../package.json'), 404, 'nothing at this address'],
    // This refusal once kept the file's headers, so it could not be unpacked and was cached for a year.
    [head(`GET /assets/${asset}`, 'Accept-Encoding: gzip', 'Range: bytes=99999999-'), 400, 'cannot be read'],
  ]) {
    const answer = answerIn(await exchange(server.url, request));
    expect(answer).toMatchObject({ status, text: expect.stringContaining(cause) });
    expect(answer.headers['cache-control']).toBe('no-store');
    expectSound(answer);
  }

  const valid = `${head(REJOIN, JSON_TYPE, 'Content-Length: 13')}{"token":"x"}`;
  const requests = fc.oneof(mangled(valid, ['\r\n', '\n', ' ', ':', '-1', '\0']), fc.uint8Array());
  const property = fc.asyncProperty(requests, async (request) => {
    const raw = await exchange(server.url, request, { hangsUp: true });
    if (raw) expect(answerIn(raw).status).toBeOneOf([400, 404]);
  });
  await fc.assert(property, runs(50));
  await expectUndisturbed();
});

test('connections that are silent, slow or idle are closed', async () => {
  const limits = { ...CONNECTION_LIMITS, headersMs: 200, requestMs: 300, keepAliveMs: 1 };
  const http = createHttpServer((request, response) => request.resume().on('end', () => response.end()), limits);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void http.close());
  const url = `http://127.0.0.1:${http.address().port}`;
  const slow = ['', 'GET / HTTP/1.1\r\nHost: ', `${head('POST /', 'Content-Length: 9')}half`];
  const idle = 'GET / HTTP/1.1\r\nHost: x\r\n\r\n';
  const answers = await Promise.all([...slow, idle].map((request) => exchange(url, request).then(answerIn)));
  expect(answers.map(({ status }) => status)).toEqual([408, 408, 408, expect.toBeOneOf([200, 408])]);
  for (const answer of answers) expectSound(answer);
});

test('only the page may be framed, and only HTTPS is told to stay HTTPS', async () => {
  const { url, problems } = await serve({ proxies: 1 });
  const get = async (path, headers = {}) => (await send(url, { path, headers })).headers;
  const page = await get('/?workerId=A1');
  expect(page['content-security-policy']).toMatch(/form-action 'none'; frame-ancestors \*$/);
  expect(Object.keys(page)).not.toContain('x-frame-options');
  for (const path of ['/health', '/icon.svg', '/nowhere', '/console']) {
    const plain = await get(path, { 'X-Forwarded-Proto': 'http' });
    expect(plain['content-security-policy']).toMatch(/frame-ancestors 'none'$/);
    expect(plain['strict-transport-security']).toBeUndefined();
    expect((await get(path, { 'X-Forwarded-Proto': 'https' }))['strict-transport-security']).toMatch(/^max-age=\d+$/);
  }
  expect(problems).toEqual([]);
});

test('a proxy that is not trusted is warned of once, and not believed', async () => {
  const { url, problems } = await serve();
  const headers = { 'X-Forwarded-For': '192.0.2.1', 'X-Forwarded-Proto': 'https' };
  await send(url, { path: '/' });
  expect(problems).toEqual([]);
  for (const path of ['/', '/health'])
    expect((await send(url, { path, headers })).headers['strict-transport-security']).toBeUndefined();
  expect(problems).toEqual([expect.stringContaining('restart with --trust-proxy 1')]);
});
