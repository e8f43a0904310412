import type { ConsoleContext } from './context.ts';
import { dataRoutes } from './data-routes.ts';
import { interviewRoutes } from './interview-routes.ts';
import { payRoutes } from './pay-routes.ts';
import { replayRoutes } from './replay-routes.ts';
import { reviewRoutes } from './review-routes.ts';
import type { ConsoleRoute } from './route.ts';
import { runRoutes } from './run-routes.ts';
import { shellRoutes } from './shell-routes.ts';
import { watchRoutes } from './watch-routes.ts';

const AREAS = [shellRoutes, runRoutes, watchRoutes, replayRoutes, interviewRoutes, reviewRoutes, payRoutes, dataRoutes];

/** Every route of the console but those that sign in and out. */
export function routeTable(context: ConsoleContext): ConsoleRoute[] {
  return AREAS.flatMap((routesOf) => routesOf(context));
}
