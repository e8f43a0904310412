import express, { type Express, type Router } from 'express';
import { z } from 'zod';
import type { Lobby } from './lobby.ts';
import { pageRoutes } from './page-routes.ts';
import { ROUTES } from './protocol.ts';
import { checkedBody, refusalHandler } from './refusal.ts';

const MAX_BODY_BYTES = 2048;

/** The pages load nothing from elsewhere. Phaser decodes its stock textures from `data:` addresses. */
const HEADERS = {
  'Content-Security-Policy': "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

const rejoinSchema = z.strictObject({ token: z.string() });

/** Sends no CORS headers and reads only JSON bodies, so that another site's page cannot start a game. */
export function createHttpApp(lobby: Lobby, studyRoutes: Router, report: (problem: string) => void): Express {
  return express()
    .disable('x-powered-by')
    .use((_, response, next) => {
      response.set(HEADERS);
      next();
    })
    .get('/health', (_, response) => void response.json({ status: 'ok' }))
    .use('/api', express.json({ limit: MAX_BODY_BYTES }), (_, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .post(ROUTES.rejoin, async (request, response) => {
      response.json(await lobby.rejoin(checkedBody(rejoinSchema, request.body).token));
    })
    .use(studyRoutes)
    .use(pageRoutes())
    .use(refusalHandler(report));
}
