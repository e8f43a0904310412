import { randomBytes } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { ROOM_NAME } from './kitchen-room.ts';
import type { Limits } from './limits.ts';
import { type GamePlan, LiveGame } from './live-game.ts';
import type { LogStore } from './log-file.ts';
import type { Ticket } from './protocol.ts';
import { Refused } from './refusal.ts';

const RETRY_MS = 15_000;

/** The only maker of rooms and seats. It knows each game by a token that only the game's own browser has. */
export class Lobby {
  readonly #limits: Limits;
  readonly #openLog: () => LogStore;
  readonly #report: (problem: string) => void;
  /** Games whose logs are open. */
  readonly #running = new Set<LiveGame>();
  readonly #byToken = new Map<string, { readonly game: LiveGame; readonly room: IRoomCache }>();
  #isClosed = false;

  constructor(limits: Limits, openLog: () => LogStore, report: (problem: string) => void) {
    this.#limits = limits;
    this.#openLog = openLog;
    this.#report = report;
  }

  async open(plan: GamePlan): Promise<Ticket> {
    if (this.#isClosed || this.#running.size >= this.#limits.maxGames) {
      throw new Refused('full', 'Every kitchen is in use. Please try again in a minute.', RETRY_MS);
    }
    const game = this.#start(plan);
    const token = randomBytes(24).toString('base64url');
    try {
      const room = await matchMaker.createRoom(ROOM_NAME, { game });
      this.#byToken.set(token, { game, room });
      void game.closed.then(() => setTimeout(() => this.#forget(token, room), this.#limits.lingerMs).unref());
    } catch (error) {
      game.end('error');
      throw error;
    }
    return this.rejoin(token);
  }

  /** A new ticket to a game. Whoever uses it takes the place of any connection that the game still has. */
  async rejoin(token: string): Promise<Ticket> {
    const entry = this.#byToken.get(token);
    if (!entry) throw new Refused('gone', 'This game is over.');
    if (matchMaker.getLocalRoomById(entry.room.roomId)?.hasReachedMaxClients()) {
      throw new Refused('tooFast', 'This game has several unused tickets. Please wait a moment.', RETRY_MS);
    }
    return { token, reservation: await matchMaker.reserveSeatFor(entry.room, {}), setup: entry.game.setup };
  }

  find(token: string): LiveGame | undefined {
    return this.#byToken.get(token)?.game;
  }

  /** Ends every game, and settles when their logs are closed. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const game of this.#running) game.end('abandoned');
    await Promise.all([...this.#running].map((game) => game.closed));
    this.#byToken.clear();
  }

  #start(plan: GamePlan): LiveGame {
    const log = this.#openLog();
    try {
      const game = new LiveGame(plan, log, this.#limits, this.#report);
      this.#running.add(game);
      void game.closed.then(() => this.#running.delete(game));
      return game;
    } catch (error) {
      void log.close();
      throw error;
    }
  }

  #forget(token: string, { roomId }: IRoomCache): void {
    if (this.#byToken.delete(token)) void matchMaker.getLocalRoomById(roomId)?.disconnect();
  }
}
