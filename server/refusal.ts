import type { ErrorRequestHandler } from 'express';
import type { z } from 'zod';
import { Rejected } from '../experiments/flow/rejection.ts';
import type { ConsoleRefusal } from './console/console-protocol.ts';

const STATUSES: Readonly<Record<ConsoleRefusal['error'], number>> = {
  invalid: 400,
  signedOut: 401,
  forbidden: 403,
  gone: 404,
  conflict: 409,
  replaced: 409,
  tooFast: 429,
  failed: 500,
  full: 503,
  storage: 503,
};
const SHORT_RETRY_MS = 2000;

/** Thrown in a route to turn a request down. The visitor reads the message. */
export class Refused extends Error {
  readonly code: ConsoleRefusal['error'];
  readonly retryAfterMs: number | undefined;

  constructor(code: ConsoleRefusal['error'], message: string, retryAfterMs?: number) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

/** Every kitchen is in use, and the visitor has a place in the line for one. */
export class InLine extends Refused {
  readonly ahead: number;

  constructor(ahead: number, retryAfterMs: number) {
    super('full', 'Every kitchen is in use. You are in line for the next free one.', retryAfterMs);
    this.ahead = ahead;
  }
}

export function stoppingRefusal(): Refused {
  return new Refused('full', 'The server is stopping. Please wait a moment.', SHORT_RETRY_MS);
}

export function storageRefusal(): Refused {
  const message = 'The server cannot store anything just now, so the study is paused. It goes on by itself.';
  return new Refused('storage', message, SHORT_RETRY_MS);
}

export function checkedBody<Body>(schema: z.ZodType<Body>, body: unknown): Body {
  if (body === undefined) throw new Refused('invalid', 'Send a JSON body, with the content type application/json.');
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0];
  throw new Refused('invalid', [issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
}

/** Answers every error as a `Refusal`. Faults of ours are reported, and their details stay on the server. */
export function refusalHandler(report: (problem: string) => void): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, _next) => {
    let refused: Refused;
    if (error instanceof Refused) refused = error;
    else if (error instanceof Rejected) refused = new Refused(error.code, error.message);
    else if (error.status === 413) refused = new Refused('invalid', 'This request cannot be read: it is too large.');
    else if (error.status && error.status < 500) refused = new Refused('invalid', 'This request cannot be read.');
    else {
      report(`${request.method} ${request.path} failed. ${error.stack ?? error}`);
      refused = new Refused('failed', 'Something went wrong on the server.');
    }
    if (refused.retryAfterMs) response.set('Retry-After', String(Math.ceil(refused.retryAfterMs / 1000)));
    const body: ConsoleRefusal = { error: refused.code, message: refused.message };
    response.status(STATUSES[refused.code]).json(refused instanceof InLine ? { ...body, ahead: refused.ahead } : body);
  };
}
