import { once } from 'node:events';
import { type IncomingHttpHeaders, request } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { SECURITY_HEADERS } from '../../server/security-headers.ts';
import { STACK_TRACE } from './runs.ts';

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
}

const ignore = () => {};

/** Unlike `fetch`, this sends the path and the headers as they are. */
export async function send(url: string, { body, headers, ...options }): Promise<Answer> {
  const { hostname, port } = new URL(url);
  const length = { 'Content-Length': Buffer.byteLength(body ?? '') };
  const sent = request({ hostname, port, headers: { ...length, ...headers }, ...options }).end(body);
  // A HEAD request that is not valid HTTP gets a body after all, which the client complains of.
  const [response] = await once(sent.on('error', ignore), 'response');
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, text };
}

/** Writes the bytes, and gives all that the server sends until it hangs up. */
export async function exchange(url: string, bytes: string | Uint8Array, { hangsUp = false } = {}): Promise<string> {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  onTestFinished(() => void socket.destroy());
  let text = '';
  socket.on('data', (chunk) => (text += chunk.toString('latin1'))).on('error', ignore);
  socket[hangsUp ? 'end' : 'write'](bytes);
  await new Promise((resolve) => socket.on('close', resolve));
  return text;
}

export function answerIn(raw: string): Answer {
  const [head, ...rest] = raw.split('\r\n\r\n');
  const [statusLine, ...lines] = head.split('\r\n');
  const headers = Object.fromEntries(
    lines.map((line) => line.split(/: (.*)/)).map(([name, value]) => [name.toLowerCase(), value]),
  );
  return { status: Number(statusLine.split(' ')[1]), headers, text: rest.join('\r\n\r\n') };
}

export const upgradeTo = (path: string) =>
  `GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n` +
  'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n';

/** A success, or a refusal that says why. Either has the security headers. */
export function expectSound({ status, headers, text }: Answer, method = 'GET'): void {
  expect(status, text).toBeLessThan(500);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors/);
  expect(headers['x-content-type-options']).toBe(SECURITY_HEADERS['X-Content-Type-Options']);
  if (status < 400 || method === 'HEAD') return;
  expect(headers['content-encoding']).toBeUndefined();
  expect(text).not.toMatch(STACK_TRACE);
  expect(headers['content-type']?.includes('json') ? JSON.parse(text).message : text).toMatch(/\w/);
}
