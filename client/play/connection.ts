import type { Room } from '@colyseus/sdk';
import {
  type ClientMessages,
  MAX_ROUND_TRIP_MS,
  REPLACED,
  ROUTES,
  type RoomState,
  type ServerMessages,
  type Ticket,
} from '../../server/protocol.ts';
import { ask, TIMEOUT_MS } from './api.ts';
import { Backoff } from './backoff.ts';

/** `replaced`: another tab has taken the game. `gone`: the server no longer knows it. */
export type Link = 'connecting' | 'online' | 'reconnecting' | 'replaced' | 'gone';

export interface ConnectionListener {
  /** `isFirst` on each new socket. */
  onState(state: RoomState, isFirst: boolean): void;
  onNews(news: Partial<ServerMessages>): void;
  onLink(link: Exclude<Link, 'online'>): void;
}

const PING_MS = 1000;
/** Counted rather than timed, since a hidden tab's timers may run only once a minute. */
const MAX_UNANSWERED_PINGS = 4;
const RETRY_MS = { first: 250, longest: 3000 } as const;
const ROUND_TRIPS_KEPT = 5;

/** Keeps a socket to one game. When that drops, it asks the server for a new ticket until it is back in. */
export class Connection {
  readonly #origin: string;
  readonly #token: string;
  readonly #listener: ConnectionListener;
  #room: Room | null = null;
  #isClosed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #backoff = new Backoff(RETRY_MS.first, RETRY_MS.longest);
  /** Counts hang-ups, so that a socket that opens after it was given up is closed. */
  #hangUps = 0;
  #roundTrips: number[] = [];
  #unansweredPings = 0;

  constructor(origin: string, ticket: Ticket, listener: ConnectionListener) {
    this.#origin = origin;
    this.#token = ticket.token;
    this.#listener = listener;
    void this.#join(ticket);
  }

  /** The longest of the last few. */
  get roundTripMs(): number {
    return Math.max(0, ...this.#roundTrips);
  }

  /** While offline, messages are dropped: by the time that they could be sent they would be stale. */
  send<Type extends keyof ClientMessages>(type: Type, body: ClientMessages[Type]): void {
    if (this.#room?.connection.isOpen) this.#room.send(type as string, body);
  }

  reconnect(): void {
    this.#hangUp();
    if (this.#isClosed) return;
    this.#timer = setTimeout(() => void this.#rejoin(), this.#backoff.next());
    this.#listener.onLink('reconnecting');
  }

  close(): void {
    this.#isClosed = true;
    this.#hangUp();
  }

  async #rejoin(): Promise<void> {
    const answer = await ask<Ticket>(this.#origin + ROUTES.rejoin, { token: this.#token });
    if (this.#isClosed) return;
    if (answer.ok) await this.#join(answer.body);
    else if (answer.problem === 'gone' || answer.problem === 'replaced') this.#listener.onLink(answer.problem);
    else this.reconnect();
  }

  /** Tried twice. Were tickets and sockets to alternate, round robin could send every socket to a dead process. */
  async #join(ticket: Ticket, isLastTry = false): Promise<void> {
    const hangUps = this.#hangUps;
    const giveUp = (): void => {
      if (isLastTry) return void this.reconnect();
      this.#hangUp();
      void this.#join(ticket, true);
    };
    try {
      const { Client } = await import('@colyseus/sdk');
      if (hangUps !== this.#hangUps) return;
      // A proxy may hand the socket to a process that never answers.
      this.#timer = setTimeout(giveUp, TIMEOUT_MS);
      const room = await new Client(this.#origin).consumeSeatReservation(ticket.reservation);
      // The SDK's own way back in needs a token that changes with each socket, and a reload can lose it.
      room.reconnection.enabled = false;
      if (hangUps === this.#hangUps) this.#listenTo(room);
      else room.connection.close();
    } catch {
      if (hangUps === this.#hangUps) giveUp();
    }
  }

  #listenTo(room: Room): void {
    let isFirst = true;
    this.#room = room;
    this.#unansweredPings = 0;
    clearTimeout(this.#timer);
    room.onMessage('*', (type, body: unknown) => this.#listener.onNews({ [type]: body }));
    room.onStateChange((state: { toJSON(): RoomState }) => {
      this.#backoff.reset();
      this.#listener.onState(state.toJSON(), isFirst);
      isFirst = false;
    });
    room.onLeave((code) => {
      if (code !== REPLACED) return this.reconnect();
      this.#hangUp();
      this.#listener.onLink('replaced');
    });
    this.#ping(room);
  }

  #ping(room: Room): void {
    if (this.#unansweredPings >= MAX_UNANSWERED_PINGS) {
      this.reconnect();
      return;
    }
    // The SDK times one ping at a time.
    if (this.#unansweredPings++ === 0) {
      room.ping((roundTripMs) => {
        this.#unansweredPings = 0;
        this.#roundTrips = [...this.#roundTrips, roundTripMs].slice(-ROUND_TRIPS_KEPT);
        this.send('roundTrip', Math.min(roundTripMs, MAX_ROUND_TRIP_MS));
      });
    }
    this.#timer = setTimeout(() => this.#ping(room), PING_MS);
  }

  #hangUp(): void {
    this.#hangUps++;
    clearTimeout(this.#timer);
    this.#room?.removeAllListeners();
    this.#room?.connection.close();
    this.#room = null;
  }
}
