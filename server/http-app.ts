import express, { type ErrorRequestHandler, type Express, type Router } from 'express';
import { z } from 'zod';
import type { Lobby } from './lobby.ts';
import { pageRoutes } from './page-routes.ts';
import { ROUTES } from './protocol.ts';
import { checkedBody, Refused, refusalHandler } from './refusal.ts';
import { refuseOddRequests, warnOfUntrustedProxy } from './request-checks.ts';
import { securityHeaders } from './security-headers.ts';

const MAX_BODY_BYTES = 2048;

/** What a file's sender may have set before it failed. A refusal must not pass for that file, or be cached as it. */
const FILE_HEADERS = ['Content-Disposition', 'Content-Encoding', 'Content-Type', 'ETag', 'Last-Modified'];

const rejoinSchema = z.strictObject({ token: z.string() });

/** What a server is for: the demo, or a study. */
export interface Site {
  /** They read their own bodies. */
  readonly routes: Router;
  /** The built page that `/` serves. */
  readonly page: string;
  /** Whether any of its games may take spoken directions. */
  readonly offersSpeech?: boolean;
  /** Settles when nothing more will be written. */
  close?(): Promise<void>;
  /** More keys for `/health`. */
  health?(): object;
}

export interface HttpOptions {
  readonly report: (problem: string) => void;
  /** How many reverse proxies stand in front of the server. Only their `X-Forwarded-For` entries are believed. */
  readonly proxies?: number | undefined;
}

export const smallJsonBodies = express.json({ limit: MAX_BODY_BYTES });

/** Sends no CORS headers and reads only JSON bodies, so that another site's page cannot start a game. */
export function createHttpApp(
  lobby: Pick<Lobby, 'rejoin'>,
  { routes, page, offersSpeech, health }: Site,
  { report, proxies = 0 }: HttpOptions,
): Express {
  return express()
    .disable('x-powered-by')
    .set('trust proxy', proxies)
    .use(securityHeaders, warnOfUntrustedProxy(proxies, report), refuseOddRequests)
    .get('/health', (_, response) => void response.json({ status: 'ok', ...health?.() }))
    .use('/api', (_, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .post(ROUTES.rejoin, smallJsonBodies, async (request, response) => {
      response.json(await lobby.rejoin(checkedBody(rejoinSchema, request.body).token));
    })
    .use(routes)
    .use(pageRoutes(page, offersSpeech))
    .use(() => {
      throw new Refused('gone', 'There is nothing at this address. Check the link.');
    })
    .use(dropUnsentFile, refusalHandler(report));
}

const dropUnsentFile: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) return next(error);
  for (const name of FILE_HEADERS) response.removeHeader(name);
  response.set('Cache-Control', 'no-store');
  next(error);
};
