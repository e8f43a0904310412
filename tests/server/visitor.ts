import { Client } from '@colyseus/sdk';
import { type DemoChoice, ROUTES, type RoomState, type ServerMessages, type Ticket } from '../../server/protocol.ts';
import { until } from './serving.ts';

export function post(url: string, body: unknown): Promise<Response> {
  return fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) });
}

export async function newTicket(origin: string, choice: Partial<DemoChoice> = {}): Promise<Ticket> {
  return (await post(origin + ROUTES.demoGames, choice)).json() as Promise<Ticket>;
}

export async function rejoinTicket(origin: string, { token }: Ticket): Promise<Ticket> {
  return (await post(origin + ROUTES.rejoin, { token })).json() as Promise<Ticket>;
}

/** Uses a ticket with the bare SDK, as a program other than our page would. */
export async function enter(origin: string, ticket: Ticket) {
  const room = await new Client(origin).consumeSeatReservation(ticket.reservation);
  const visitor = {
    ticket,
    room,
    state: null as unknown as RoomState,
    news: {} as Partial<ServerMessages>,
    closeCode: null as number | null,
  };
  room.reconnection.enabled = false;
  room.onMessage('*', (type, body) => Object.assign(visitor.news, { [type]: body }));
  room.onStateChange((state) => Object.assign(visitor, { state: (state as { toJSON(): RoomState }).toJSON() }));
  room.onLeave((closeCode) => Object.assign(visitor, { closeCode }));
  await until(() => visitor.state);
  return visitor;
}

/** Enters a game, a new one by default, and waits until it has ticked. */
export async function play(origin: string, ticket?: Ticket) {
  const visitor = await enter(origin, ticket ?? (await newTicket(origin)));
  const { t } = visitor.state;
  visitor.room.send('presence', 'here');
  await until(() => visitor.state.t > t || visitor.state.ending);
  return visitor;
}
