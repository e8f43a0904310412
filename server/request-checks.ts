import type { RequestHandler } from 'express';
import { Refused } from './refusal.ts';

/** Above every route's own limit. Up to here a body is read and dropped, so that a browser gets to see the refusal. */
export const MAX_DRAINED_BYTES = 64e6;

/** Turns down what no route takes, before any body is read. */
export const refuseOddRequests: RequestHandler = ({ headers, httpVersion }, response, next) => {
  if (headers.host === undefined && httpVersion === '1.1') throw new Refused('invalid', 'Send a Host header.');
  if (Number(headers['content-length']) > MAX_DRAINED_BYTES) {
    response.set('Connection', 'close');
    throw new Refused('invalid', 'This request cannot be read: it is too large.');
  }
  // A limit on the unpacked size would not bound the work of unpacking.
  if ((headers['content-encoding'] || 'identity').toLowerCase() !== 'identity')
    throw new Refused('invalid', 'Send the body uncompressed, with no Content-Encoding.');
  next();
};

/** Anyone can send these headers, so they are worth one warning and no trust. */
export function warnOfUntrustedProxy(proxies: number, report: (problem: string) => void): RequestHandler {
  let isSettled = proxies > 0;
  return ({ headers }, _response, next) => {
    if (!isSettled && (headers['x-forwarded-for'] ?? headers['x-forwarded-proto'] ?? headers.forwarded)) {
      isSettled = true;
      report(
        'A request came through a proxy, but --trust-proxy is not set. If the proxy is yours, restart with ' +
          "--trust-proxy 1. Until then all visitors share one address's rate limits, and HTTPS is not recognised.",
      );
    }
    next();
  };
}
