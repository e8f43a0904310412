import { pipeline } from 'node:stream';
import type { Request, RequestHandler, Response } from 'express';
import { z } from 'zod';
import { poolOf } from '../../experiments/store/studies.ts';
import { POOLS } from '../../experiments/store/tables.ts';
import { checkedBody, Refused } from '../refusal.ts';
import type { Actor } from './console-protocol.ts';
import type { ConsoleContext } from './context.ts';
import { refusalOf } from './errors.ts';
import {
  type ConsoleRequest,
  type ConsoleRoute,
  DiskDownload,
  Download,
  Serialised,
  StreamedDownload,
} from './route.ts';
import { ownOrigin } from './same-origin.ts';

const poolSchema = z.object({ pool: z.enum(POOLS).optional() });

/** Runs a route for someone whom the gate has let in, and sends what it gives. */
export function answerRoute(route: ConsoleRoute, context: ConsoleContext): RequestHandler {
  return async (request, response) => {
    try {
      send(response, await route.handle(await consoleRequestOf(request, response, context)));
    } catch (error) {
      throw refusalOf(error) ?? error;
    }
  };
}

async function consoleRequestOf(
  request: Request,
  response: Response,
  context: ConsoleContext,
): Promise<ConsoleRequest> {
  const study = context.loaded.study.name;
  const actor: Actor = response.locals.actor;
  const { pool: asked, ...query } = request.query;
  const left = new AbortController();
  response.once('close', () => left.abort());
  const pool = checkedBody(poolSchema, { pool: asked }).pool ?? (await poolOf(context.store.db, study));
  return {
    pool,
    actor,
    stamp: { study, pool, actor: actor.role === 'rater' ? `rater:${actor.raterId}` : actor.role, at: context.now() },
    origin: context.publicUrl ?? ownOrigin(request),
    signal: left.signal,
    params: (schema) => checkedBody(schema, { ...request.params }),
    query: (schema) => checkedBody(schema, query),
    body: (schema) => checkedBody(schema, request.body),
    bytes() {
      if (request.body instanceof Uint8Array) return request.body;
      throw new Refused('invalid', 'Send a file, with the content type application/octet-stream.');
    },
  };
}

/** `end` skips the hash that Express would make of a large body, for a cache that may keep nothing. */
function send(response: Response, result: unknown): void {
  if (result instanceof DiskDownload) {
    response.download(result.file.path, result.file.name, { dotfiles: 'allow', cacheControl: false });
  } else if (result instanceof StreamedDownload) {
    const { name, bytes, stream } = result.file;
    // With the length stated, a browser knows a download that broke off for what it is.
    pipeline(stream, response.attachment(name).set('Content-Length', String(bytes)), () => {});
  } else if (result instanceof Download) {
    const { name, type, content } = result.file;
    response.attachment(name).type(type).end(content);
  } else {
    response
      .type('json')
      .end(result instanceof Serialised ? result.bytes : JSON.stringify(result === undefined ? {} : result));
  }
}
