import { z } from 'zod';
import { ACTIONS, DIRECTIONS } from '../env/actions.ts';
import { PHRASES } from '../env/messages.ts';
import type { GameControls } from './game-controls.ts';
import { type ClientMessages, MAX_ROUND_TRIP_MS, PRESENCES } from './protocol.ts';

type Handler = (controls: GameControls, body: unknown) => void;

function on<Body>(schema: z.ZodType<Body>, handle: (controls: GameControls, body: Body) => void): Handler {
  return (controls, body) => {
    const parsed = schema.safeParse(body);
    if (parsed.success) handle(controls, parsed.data);
  };
}

const inputSchema = z.strictObject({ seq: z.uint32(), action: z.enum([...DIRECTIONS, 'interact']) });
const stepSchema = z.strictObject({
  action: z.enum(ACTIONS).optional(),
  say: z.enum(PHRASES).optional(),
  direct: z.unknown().optional(),
  address: z.unknown().optional(),
});

/** A row for each kind of message. The game checks directions and acts, and tells the page what is wrong. */
const HANDLERS: ReadonlyMap<unknown, Handler> = new Map(
  Object.entries({
    presence: on(z.enum(PRESENCES), (controls, presence) => controls.attend(presence)),
    input: on(inputSchema, (controls, input) => controls.press(input)),
    say: on(z.enum(PHRASES), (controls, phrase) => controls.say(phrase)),
    direct: (controls, directive) => controls.direct(directive),
    address: (controls, act) => controls.address(act),
    typing: on(z.boolean(), (controls, isTyping) => controls.compose(isTyping)),
    quit: (controls) => controls.quit(),
    roundTrip: on(z.number().min(0).max(MAX_ROUND_TRIP_MS), (controls, ms) => controls.noteRoundTrip(ms)),
    step: on(stepSchema, (controls, step) => controls.step(step)),
  } satisfies Record<keyof ClientMessages, Handler>),
);

/** A message that is not valid is ignored: closing the connection would only interrupt someone's controls. */
export function receive(controls: GameControls, type: unknown, body: unknown): void {
  HANDLERS.get(type)?.(controls, body);
}
