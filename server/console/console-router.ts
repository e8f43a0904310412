import express, { type RequestHandler, Router } from 'express';
import { smallJsonBodies } from '../http-app.ts';
import { Refused } from '../refusal.ts';
import { answerRoute } from './answer-route.ts';
import { consolePages } from './console-pages.ts';
import { type Actor, CONSOLE_API, CONSOLE_PAGE, CONSOLE_ROUTES } from './console-protocol.ts';
import type { ConsoleContext } from './context.ts';
import type { ConsoleRoute } from './route.ts';
import { sameOriginOnly } from './same-origin.ts';
import { Sessions } from './sessions.ts';
import { signIn } from './sign-in.ts';

const MAX_BODY_BYTES = 64_000;

const privately: RequestHandler = (_request, response, next) => {
  response.set({
    'Cache-Control': 'no-store',
    // Under `no-referrer`, some browsers name no origin even to the page's own server.
    'Referrer-Policy': 'same-origin',
    'X-Robots-Tag': 'noindex',
  });
  next();
};

/** The console's pages and routes. A stranger's request is turned down before its path or body is looked at. */
export function consoleRouter(context: ConsoleContext, table: readonly ConsoleRoute[]): Router {
  const sessions = new Sessions(context);
  const router = Router()
    .use([CONSOLE_PAGE, CONSOLE_API], privately)
    .use(CONSOLE_PAGE, consolePages(sessions))
    .use(CONSOLE_API, sameOriginOnly(context.publicUrl))
    .post(CONSOLE_ROUTES.signIn, smallJsonBodies, signIn(context, sessions))
    .use(CONSOLE_API, async (request, response, next) => {
      response.locals.actor = await sessions.actorOf(request);
      next(response.locals.actor ? undefined : new Refused('signedOut', 'Sign in first.'));
    })
    .post(CONSOLE_ROUTES.signOut, async (_request, response) => {
      await sessions.end(response, response.locals.actor);
      response.json({});
    });
  for (const route of table) {
    if (!route.path.startsWith(`${CONSOLE_API}/`)) throw new Error(`${route.path} is outside the console's gate`);
    const method = route.method === 'GET' ? 'get' : 'post';
    router[method](route.path, onlyFor(route), bodyOf(route), answerRoute(route, context));
  }
  return router.use(CONSOLE_API, () => {
    throw new Refused('gone', 'The console has no such route.');
  });
}

function onlyFor({ access }: ConsoleRoute): RequestHandler {
  return (_request, response, next) => {
    const { role }: Actor = response.locals.actor;
    if (access === 'both' || access === role) return next();
    throw new Refused(
      'forbidden',
      access === 'rater' ? 'Only a rater can do this.' : 'Only the experimenter can do this.',
    );
  };
}

function bodyOf({ isUpload, maxBodyBytes: limit = MAX_BODY_BYTES }: ConsoleRoute): RequestHandler {
  const read = isUpload ? express.raw({ limit }) : express.json({ limit });
  const size = limit >= 1e6 ? `${Math.floor(limit / 1e6)} MB` : `${Math.floor(limit / 1000)} kB`;
  return (request, response, next) => {
    read(request, response, (error?: unknown) => {
      const isTooLarge = (error as { status?: number } | undefined)?.status === 413;
      next(isTooLarge ? new Refused('invalid', `This is too large. The limit is ${size}.`) : error);
    });
  };
}
