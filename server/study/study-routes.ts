import express, { type Request, type RequestHandler, Router } from 'express';
import type { z } from 'zod';
import { languageOf } from '../../experiments/flow/advance.ts';
import type { Flow } from '../../experiments/flow/flow.ts';
import { claimantOf } from '../../experiments/flow/tabs.ts';
import type { Turns } from '../../experiments/flow/turns.ts';
import type { Standing, Visits } from '../../experiments/flow/visits.ts';
import { RateLimiter } from '../rate-limiter.ts';
import { checkedBody, Refused } from '../refusal.ts';
import { type Arrival, type Playing, type Sight, STUDY_ROUTES, type Welcome } from '../study-protocol.ts';
import type { GameHost } from './game-host.ts';
import {
  arrivalSchema,
  maxBodyBytes,
  playSchema,
  pulseSchema,
  savingSchema,
  stoppingSchema,
  submissionSchema,
} from './request-bodies.ts';
import { afterErasure, farewellSight, sightOf } from './sight.ts';

/** So many at once, then so many more each minute. */
export interface Rate {
  readonly burst: number;
  readonly perMinute: number;
}

export interface Rates {
  readonly arrivals: Rate;
  readonly requests: Rate;
}

/** For one address. A lecture hall of 300 behind one router stays well inside both. */
export const DEFAULT_RATES: Rates = {
  arrivals: { burst: 600, perMinute: 300 },
  requests: { burst: 6000, perMinute: 18_000 },
};

interface Parts {
  readonly flow: Flow;
  readonly visits: Visits;
  readonly games: GameHost;
  /** One person's requests take turns, so that no game can start between their stopping and their erasure. */
  readonly turns: Turns;
  readonly maxBodyBytes: number;
  readonly rates: Rates | null;
}

export function studyRoutes(parts: Parts): Router {
  const { flow, games, turns, rates } = parts;
  const show = (standing: Standing): Promise<Sight> => sightOf(standing, parts);

  function forTab<Body>(schema: z.ZodType<Body>, work: (tab: string, body: Body) => Promise<object>): RequestHandler {
    return async (request, response) => {
      const tab = bearerOf(request);
      const body = checkedBody(schema, request.body);
      response.json(await turns.take(claimantOf(tab), () => work(tab, body)));
    };
  }

  async function welcome(arrival: Arrival): Promise<Welcome> {
    const reception = await flow.arrive(arrival);
    if (!('tab' in reception)) return { ...farewellSight(reception), tab: null };
    const { tab, standing } = reception;
    const { id } = standing.visit.person;
    return turns.take(id, async () => {
      await games.evict(id);
      return { ...(await show(standing)), tab };
    });
  }

  async function play(tab: string, { screen }: { screen: string }): Promise<Playing> {
    const standing = await flow.pulse(tab, true);
    const { person, study, planned } = standing.visit;
    const hasGame = standing.screen === screen && (planned?.step.type === 'game' || planned?.step.type === 'tutorial');
    if (!hasGame) return { ...(await show(standing)), ticket: null };
    const language = languageOf(standing.visit);
    const ticket = await games.play({ participantId: person.id, position: person.position, language, study, planned });
    return { ...(await show(await flow.look(tab))), ticket };
  }

  async function stop(tab: string, { erase }: { erase: boolean }): Promise<Sight> {
    const sight = await show(await flow.stop(tab, erase));
    return erase ? afterErasure(sight) : sight;
  }

  return Router()
    .use('/api/study', limited(rates?.requests), jsonBodies(parts))
    .post(STUDY_ROUTES.ping, (_, response) => void response.json({}))
    .post(STUDY_ROUTES.arrive, limited(rates?.arrivals), async (request, response) => {
      response.json(await welcome(checkedBody(arrivalSchema, request.body)));
    })
    .post(
      STUDY_ROUTES.pulse,
      forTab(pulseSchema, (tab, { isActive }) => flow.pulse(tab, isActive).then(show)),
    )
    .post(
      STUDY_ROUTES.answer,
      forTab(savingSchema, (tab, saving) => flow.save(tab, saving).then(() => ({}))),
    )
    .post(
      STUDY_ROUTES.submit,
      forTab(submissionSchema, (tab, submission) => flow.submit(tab, submission).then(show)),
    )
    .post(STUDY_ROUTES.play, forTab(playSchema, play))
    .post(STUDY_ROUTES.stop, forTab(stoppingSchema, stop));
}

/** Another process may bring in a version of the study whose forms are longer. */
function jsonBodies({ visits, maxBodyBytes: atStart }: Parts): RequestHandler {
  let [version, limit] = [visits.version, atStart];
  let read = express.json({ limit });
  return (request, response, next) => {
    if (version !== visits.version) {
      [version, limit] = [visits.version, Math.max(limit, maxBodyBytes([visits.served]))];
      read = express.json({ limit });
    }
    read(request, response, next);
  };
}

function bearerOf(request: Request): string {
  const secret = /^Bearer +([\w.-]+)$/i.exec(request.get('Authorization') ?? '')?.[1];
  if (!secret) throw new Refused('invalid', "Send the tab's secret, as Authorization: Bearer TAB.");
  return secret;
}

/** Addresses are held in memory only. */
function limited(rate: Rate | undefined): RequestHandler {
  const limiter = rate && new RateLimiter(rate.burst, rate.perMinute);
  return (request, _, next) => {
    const waitMs = limiter?.take(request.ip ?? '') ?? 0;
    if (waitMs > 0) throw new Refused('tooFast', 'Too many requests came at once. Please wait a moment.', waitMs);
    next();
  };
}
