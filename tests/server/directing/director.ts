import type { Directive, Referent } from '../../../env/directives.ts';
import type { LogEntry } from '../../../experiments/trial/log-format.ts';
import type { Limits } from '../../../server/limits.ts';
import type { DemoChoice, Directing } from '../../../server/protocol.ts';
import { serve, until } from '../serving.ts';
import { type enter, newTicket, play } from '../visitor.ts';

export type Visitor = Awaited<ReturnType<typeof enter>>;

export const STOP: Directive = { kind: 'stop' };

export function told(text: string, ...pointing: Referent[]): Directive {
  return { kind: 'instruct', text, pointing, via: 'typed' };
}

/** A demo game under way, whose teammate takes directions. */
export async function directedGame(
  whileTyping: Directing['whileTyping'],
  limits: Partial<Limits> = {},
  choice: Partial<DemoChoice> = {},
) {
  const server = await serve({ limits });
  const ticket = await newTicket(server.url, { openness: 'transparent', directing: { whileTyping }, ...choice });
  return { server, visitor: await play(server.url, ticket), game: server.game(ticket.token) };
}

/** Settles once the server has dealt with all that was sent, and its answers have come. */
export function delivered({ room }: Visitor): Promise<unknown> {
  return new Promise((resolve) => room.ping(resolve));
}

export async function attend(visitor: Visitor, presence: string, phase: string): Promise<void> {
  visitor.room.send('presence', presence);
  await until(() => visitor.state.phase === phase);
}

/** Every message from now on, in order. */
export function overhear({ room }: Visitor): { type: string | number; body: unknown }[] {
  const heard: { type: string | number; body: unknown }[] = [];
  room.onMessage('*', (type, body) => heard.push({ type, body }));
  return heard;
}

export function recordsOf<Type extends LogEntry['type']>(entries: readonly LogEntry[], type: Type) {
  return entries.filter((entry): entry is Extract<LogEntry, { type: Type }> => entry.type === type);
}
