import { createServer, type RequestListener, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Refusal } from './protocol.ts';
import { SECURITY_HEADERS } from './security-headers.ts';

export interface ConnectionLimits {
  /** The address and all headers together. */
  readonly headerBytes: number;
  /** From a connection's opening, or a later request's first byte, to the end of the headers. */
  readonly headersMs: number;
  /** To the end of the body. */
  readonly requestMs: number;
  /** Between requests. A proxy that keeps its connections for the usual 60 s must be the one to close them. */
  readonly keepAliveMs: number;
  /** With no byte either way, as when an answer is never read. */
  readonly silenceMs: number;
  /** From all addresses together, since a proxy or a lecture hall is one address. */
  readonly connections: number;
}

export const CONNECTION_LIMITS: ConnectionLimits = {
  headerBytes: 16_384,
  headersMs: 20_000,
  requestMs: 120_000,
  keepAliveMs: 65_000,
  silenceMs: 300_000,
  connections: 20_000,
};

const CHECKS_PER_TIMEOUT = 10;
/** A connection that is cut with bytes unread is reset, and its peer may then never see the refusal. */
const FAREWELL_MS = 1000;

/** Node's server, with limits on slow and oversized requests. What Node would refuse in silence gets a `Refusal`. */
export function createHttpServer(listener: RequestListener, limits = CONNECTION_LIMITS): Server {
  const options = {
    maxHeaderSize: limits.headerBytes,
    headersTimeout: limits.headersMs,
    requestTimeout: limits.requestMs,
    keepAliveTimeout: limits.keepAliveMs,
    connectionsCheckingInterval: Math.ceil(limits.headersMs / CHECKS_PER_TIMEOUT),
    // The app refuses these, with a message.
    requireHostHeader: false,
  };
  const http = createServer(options, listener).setTimeout(limits.silenceMs);
  http.maxConnections = limits.connections;
  const answers = new WeakMap<Duplex, ServerResponse>();
  return http
    .prependListener('request', (request, response) => {
      answers.set(request.socket, response);
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    })
    .on('checkExpectation', (request, response) => http.emit('request', request, response))
    .on('connect', (_request, socket) => refuseConnection(socket, 400, 'This server is no proxy.'))
    .on('clientError', ({ code }: NodeJS.ErrnoException, socket) => {
      const answer = answers.get(socket);
      if (answer?.headersSent && !answer.writableFinished) socket.destroy();
      else if (code === 'ERR_HTTP_REQUEST_TIMEOUT') refuseConnection(socket, 408, 'This request came too slowly.');
      else if (code === 'HPE_HEADER_OVERFLOW')
        refuseConnection(socket, 431, 'The address and headers are too long. Check the link, or clear the cookies.');
      else refuseConnection(socket, 400, 'This request cannot be read: it is not valid HTTP.');
    });
}

/** Answers and closes a connection that Express does not handle, such as an upgrade. */
export function refuseConnection(socket: Duplex, status: number, message: string): void {
  if (socket.writableEnded) return;
  if (!socket.writable) return void socket.destroy();
  const error = status === 404 ? 'gone' : status === 503 ? 'full' : 'invalid';
  const body = JSON.stringify({ error, message } satisfies Refusal);
  const headers = {
    ...SECURITY_HEADERS,
    'Cache-Control': 'no-store',
    Connection: 'close',
    'Content-Length': Buffer.byteLength(body),
    'Content-Type': 'application/json; charset=utf-8',
  };
  const head = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  const farewell = setTimeout(() => socket.destroy(), FAREWELL_MS).unref();
  socket
    .on('error', () => socket.destroy())
    .once('close', () => clearTimeout(farewell))
    .resume()
    .end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${head.join('')}\r\n${body}`);
}
