import { type Client, Room } from '@colyseus/core';
import type { GivenAct } from '../env/team/acts.ts';
import { receive } from './client-messages.ts';
import type { LiveGame } from './live-game.ts';
import { REPLACED, type ServerMessages } from './protocol.ts';
import { RoomSchema, StateWriter } from './room-state.ts';

export const ROOM_NAME = 'kitchen';

/** Beyond this the connection is closed and the game pauses. Our page sends under 20, however keys are mashed. */
export const MAX_MESSAGES_PER_SECOND = 200;
/** One connection, and tickets for a few more that were asked for but not used yet. */
const MAX_OPEN_SEATS = 8;
/** Colyseus counts messages by a clock that only its timestep winds. */
const CLOCK_STEP_MS = 500;

/** Joins one live game to its person's browser. The newest connection is the person; the lobby ends the room. */
export class KitchenRoom extends Room<{ state: RoomSchema }> {
  override state = new RoomSchema();
  override autoDispose = false;
  override maxClients = MAX_OPEN_SEATS;
  override maxMessagesPerSecond = MAX_MESSAGES_PER_SECOND;
  readonly #writer = new StateWriter(this.state);
  #game!: LiveGame;
  #person: Client | null = null;
  /** Only a seat that was reserved with this token admits. */
  #token = '';
  /** What the present connection was last sent. */
  readonly #sent = new Map<string, unknown>();
  #actsSent = 0;

  override onCreate({ game, token }: { game: LiveGame; token: string }): void {
    this.#game = game;
    this.#token = token;
    if (game.isLockstep) this.maxMessagesPerSecond = Number.POSITIVE_INFINITY;
    // Patches go out after each tick, not on a timer. With no timestep, Colyseus would start a 60 Hz timer instead.
    this.setTimestep(() => {}, CLOCK_STEP_MS);
    this.patchRate = null;
    this.onMessage('*', (client, type, body: unknown) => {
      if (client === this.#person) receive(game.controls, type, body);
    });
    game.onChange = () => this.#publish();
    this.#publish();
  }

  override onJoin(client: Client, { token }: { token: string }): void {
    if (token === this.#token) this.#seat(client);
    else client.leave(REPLACED);
  }

  /** Turns out the present connection, and whoever comes with a ticket from before. */
  changeToken(token: string): void {
    this.#token = token;
    if (this.#person) this.#seat(null);
  }

  override onLeave(client: Client): void {
    if (client !== this.#person) return;
    this.#person = null;
    this.#game.controls.changeConnection();
  }

  override onDispose(): void {
    this.#game.shutDown();
  }

  override onUncaughtException(error: Error): void {
    this.#game.fail(error.cause ?? error);
  }

  #seat(client: Client | null): void {
    const replaced = this.#person;
    this.#person = client;
    this.#sent.clear();
    this.#actsSent = 0;
    replaced?.leave(REPLACED);
    this.#game.controls.changeConnection();
  }

  #publish(): void {
    const { news } = this.#game;
    for (const [type, body] of Object.entries(news)) {
      if (!body || body === this.#sent.get(type)) continue;
      this.#sent.set(type, body);
      this.#person?.send(type, type === 'acts' && news.acts ? this.#unsent(news.acts) : body);
    }
    this.#writer.write(this.#game.state);
    this.broadcastPatch();
  }

  #unsent(acts: readonly GivenAct[]): ServerMessages['acts'] {
    const from = this.#actsSent;
    this.#actsSent = acts.length;
    return { from, acts: acts.slice(from) };
  }
}
