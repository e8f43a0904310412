import { randomInt } from 'node:crypto';
import { Router } from 'express';
import { z } from 'zod';
import type { MindSource } from '../agent/mind/mind.ts';
import { thinkingSchema } from '../agent/mind/settings.ts';
import { hasMind, isOutside, nameOfPlayer, type PlayerSpec } from '../agent/player-spec.ts';
import { MAX_SEED } from '../env/random.ts';
import type { Rules } from '../env/rules.ts';
import { publishedName } from '../experiments/design/published-name.ts';
import { DEFAULT_LAYOUT, loadLayout, PAIR_LAYOUTS } from '../experiments/layouts.ts';
import { COMMUNICATION_MODES } from '../experiments/trial/communication.ts';
import { DEFAULT_DIRECTING, directingSchema } from '../experiments/trial/directing.ts';
import { startTrial } from '../experiments/trial/start-trial.ts';
import type { GamePlan } from './game-plan.ts';
import type { Limits } from './limits.ts';
import type { Lobby } from './lobby.ts';
import { type DemoChoice, type DemoInfo, ROUTES } from './protocol.ts';
import { RateLimiter } from './rate-limiter.ts';
import { checkedBody, Refused } from './refusal.ts';

export interface DemoSettings {
  readonly mind: { readonly source: MindSource; readonly llm?: MindSource | undefined; stopReason(): string | null };
  /** Plays every game, whatever a visitor asks for. A module must have been loaded. */
  readonly teammate?: PlayerSpec | undefined;
  readonly rules: Rules;
}

const choiceSchema = z.strictObject({
  layout: z.enum(PAIR_LAYOUTS).default(DEFAULT_LAYOUT),
  tom: z.boolean().default(true),
  communication: z.enum(COMMUNICATION_MODES).default('bi'),
  openness: z.enum(['opaque', 'transparent', 'aware']).optional(),
  directing: z
    .strictObject({
      whileTyping: directingSchema.shape.whileTyping.default(DEFAULT_DIRECTING.whileTyping),
      speech: directingSchema.shape.speech.default(DEFAULT_DIRECTING.speech),
    })
    .prefault({}),
}) satisfies z.ZodType<DemoChoice>;

const OPENNESS = {
  opaque: {},
  transparent: { process: 'shown', directions: true, aware: false },
  aware: { process: 'shown', directions: true, aware: true },
} as const;

const LIVE_THINKING = thinkingSchema.parse({ latency: 'real' });

export function demoRoutes(lobby: Lobby, settings: DemoSettings, limits: Limits): Router {
  const starts = new RateLimiter(limits.gameBurst, limits.gamesPerMinute);
  const layouts = PAIR_LAYOUTS.map((name) => ({ name, rows: loadLayout(name).layout.rows }));
  const { source } = settings.mind;
  const teammate = settings.teammate && { teammate: introductionOf(settings.teammate) };
  return Router()
    .get(ROUTES.demo, (_, response) => {
      const mind = {
        kind: publishedName(source.kind),
        model: source.model ?? null,
        stopReason: settings.mind.stopReason(),
      };
      response.json({ mind, layouts, rules: settings.rules, ...teammate } satisfies DemoInfo);
    })
    .post(ROUTES.demoGames, async (request, response) => {
      const choice = checkedBody(choiceSchema, request.body);
      const waitMs = starts.take(request.ip ?? '');
      if (waitMs > 0) throw new Refused('tooFast', 'Many games were just started. Please wait a moment.', waitMs);
      response.status(201).json(await lobby.open(planOf(choice, settings)));
    });
}

function introductionOf(spec: PlayerSpec): NonNullable<DemoInfo['teammate']> {
  const name = publishedName(nameOfPlayer(spec));
  if (isOutside(spec)) return { name, kind: spec.name === 'exec' ? 'program' : 'module' };
  return { name, kind: hasMind(spec) ? spec.name : 'bot' };
}

function planOf(choice: z.infer<typeof choiceSchema>, { mind, teammate, rules }: DemoSettings): GamePlan {
  const { layout, tom, communication, openness = 'opaque', directing } = choice;
  const game = { layout: loadLayout(layout), seed: randomInt(MAX_SEED), rules, communication, directing, isLive: true };
  const thinking = { mind: mind.source, llm: mind.llm, thinking: LIVE_THINKING };
  const spec: PlayerSpec = teammate ?? { name: tom ? 'tom' : 'no-tom' };
  const partner = hasMind(spec) ? { ...spec, ...OPENNESS[openness] } : spec;
  return {
    showMind: true,
    start: (player, sink) => startTrial({ ...game, ...thinking, players: [{ name: 'human', player }, partner] }, sink),
  };
}
