import express, { type Request, type RequestHandler, Router } from 'express';
import type { z } from 'zod';
import type { Flow } from '../../experiments/flow/flow.ts';
import { claimantOf } from '../../experiments/flow/tabs.ts';
import { Turns } from '../../experiments/flow/turns.ts';
import type { Standing, Visits } from '../../experiments/flow/visits.ts';
import { StorageFault } from '../../experiments/store/storage-fault.ts';
import type { Read } from '../console/reader.ts';
import { RateLimiter } from '../rate-limiter.ts';
import { checkedBody, Refused } from '../refusal.ts';
import {
  type Arrival,
  type Playing,
  type Reviewing,
  type Sight,
  STUDY_ROUTES,
  type Welcome,
} from '../study-protocol.ts';
import { detailOf } from './error-detail.ts';
import type { GameHost } from './game-host.ts';
import {
  arrivalSchema,
  draftingSchema,
  maxBodyBytes,
  pulseSchema,
  savingSchema,
  screenSchema,
  stoppingSchema,
  submissionSchema,
} from './request-bodies.ts';
import { afterErasure, farewellSight, sightOf } from './sight.ts';
import { reviewOrderOf } from './team-reviews.ts';
import { turnAt } from './turn.ts';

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
  readonly read: Read;
  readonly report: (problem: string) => void;
  readonly maxBodyBytes: number;
  readonly rates: Rates | null;
}

export function studyRoutes(parts: Parts): Router {
  const { flow, games, turns, rates } = parts;
  // A line of their own, so that a slow review holds up none of a person's other requests.
  const reviewTurns = new Turns();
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
    const turn = standing.screen === screen ? await turnAt(parts.visits.store.db, standing.visit) : null;
    if (!turn) return { ...(await show(standing)), ticket: null };
    const ticket = await games.play(turn);
    return { ...(await show(await flow.look(tab))), ticket };
  }

  /** Gives JSON. A game that cannot be reviewed must keep nobody from their code. */
  async function review(tab: string, screen: string): Promise<Uint8Array | string> {
    const standing = await flow.look(tab);
    const order = standing.screen === screen ? reviewOrderOf(standing.visit) : null;
    try {
      if (order) return (await parts.read('teamReview', order)).bytes;
    } catch (error) {
      if (error instanceof StorageFault || (error instanceof Refused && error.code === 'full')) throw error;
      parts.report(`The last game of ${order?.participantId} could not be shown to them. ${detailOf(error)}`);
    }
    return JSON.stringify({ review: null } satisfies Reviewing);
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
    .post(
      STUDY_ROUTES.draft,
      forTab(draftingSchema, (tab, drafting) => flow.saveDraft(tab, drafting).then(() => ({}))),
    )
    .post(STUDY_ROUTES.review, async (request, response) => {
      const tab = bearerOf(request);
      const { screen } = checkedBody(screenSchema, request.body);
      response.type('json').end(await reviewTurns.take(claimantOf(tab), () => review(tab, screen)));
    })
    .post(STUDY_ROUTES.play, forTab(screenSchema, play))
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
