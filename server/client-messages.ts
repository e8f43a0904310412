import { z } from 'zod';
import { ACTIONS, DIRECTIONS } from '../env/actions.ts';
import { PHRASES } from '../env/messages.ts';
import type { LiveGame } from './live-game.ts';
import { type ClientMessages, MAX_ROUND_TRIP_MS, PRESENCES } from './protocol.ts';

type Handler = (game: LiveGame, body: unknown) => void;

function on<Body>(schema: z.ZodType<Body>, handle: (game: LiveGame, body: Body) => void): Handler {
  return (game, body) => {
    const parsed = schema.safeParse(body);
    if (parsed.success) handle(game, parsed.data);
  };
}

const inputSchema = z.strictObject({ seq: z.uint32(), action: z.enum([...DIRECTIONS, 'interact']) });
const stepSchema = z.strictObject({
  action: z.enum(ACTIONS).optional(),
  say: z.enum(PHRASES).optional(),
  direct: z.unknown().optional(),
});

/** A row for each kind of message. A direction is checked by the game, which tells the page what is wrong with it. */
const HANDLERS: ReadonlyMap<unknown, Handler> = new Map(
  Object.entries({
    presence: on(z.enum(PRESENCES), (game, presence) => game.attend(presence)),
    input: on(inputSchema, (game, input) => game.press(input)),
    say: on(z.enum(PHRASES), (game, phrase) => game.say(phrase)),
    direct: (game, directive) => game.direct(directive),
    typing: on(z.boolean(), (game, isTyping) => game.compose(isTyping)),
    quit: (game) => game.quit(),
    roundTrip: on(z.number().min(0).max(MAX_ROUND_TRIP_MS), (game, ms) => game.noteRoundTrip(ms)),
    step: on(stepSchema, (game, step) => game.step(step)),
  } satisfies Record<keyof ClientMessages, Handler>),
);

/** A message that is not valid is ignored: closing the connection would only interrupt someone's game. */
export function receive(game: LiveGame, type: unknown, body: unknown): void {
  HANDLERS.get(type)?.(game, body);
}
