import { randomBytes } from 'node:crypto';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import type { GamePlan } from './game-plan.ts';
import { type GameRun, startRun } from './game-run.ts';
import { type KitchenRoom, ROOM_NAME } from './kitchen-room.ts';
import type { Limits } from './limits.ts';
import { LiveGame } from './live-game.ts';
import type { LogStore } from './log-file.ts';
import type { Ticket } from './protocol.ts';
import { Refused, stoppingRefusal } from './refusal.ts';

const RETRY_MS = 15_000;
/** So many of a game's tokens are remembered. An older one is refused as `gone` rather than `replaced`. */
const MAX_TOKENS = 8;

interface Entry {
  readonly game: LiveGame;
  readonly room: IRoomCache;
  /** Only the first still admits. */
  readonly tokens: string[];
}

/** The only maker of rooms and seats. It knows each game by a token that only the game's own browser has. */
export class Lobby {
  readonly limits: Limits;
  readonly #openLog: () => LogStore;
  readonly #report: (problem: string) => void;
  /** Games whose logs are open. */
  readonly #running = new Set<LiveGame>();
  readonly #byToken = new Map<string, Entry>();
  readonly #byGame = new WeakMap<LiveGame, Entry>();
  #isClosed = false;

  constructor(limits: Limits, openLog: () => LogStore, report: (problem: string) => void) {
    this.limits = limits;
    this.#openLog = openLog;
    this.#report = report;
  }

  async open(plan: GamePlan): Promise<Ticket> {
    return this.rejoin((await this.host(plan)).token);
  }

  /** Starts a game and gives it a room, but no seat yet. */
  async host(plan: GamePlan, openLog = this.#openLog): Promise<{ game: LiveGame; token: string }> {
    if (this.#isClosed || this.freePlaces <= 0) {
      throw new Refused('full', 'Every kitchen is in use. Please try again in a minute.', RETRY_MS);
    }
    return this.giveRoom(startRun(plan, openLog()));
  }

  /** Puts a game on the clock, in a room of its own. It is for the caller to mind the cap. */
  async giveRoom(run: GameRun, lingerMs = this.limits.lingerMs): Promise<{ game: LiveGame; token: string }> {
    const game = new LiveGame(run, this.limits, this.#report);
    const token = newToken();
    this.#running.add(game);
    void game.closed.then(() => this.#running.delete(game));
    try {
      if (this.#isClosed) throw stoppingRefusal();
      const entry = { game, room: await matchMaker.createRoom(ROOM_NAME, { game, token }), tokens: [token] };
      this.#byToken.set(token, entry);
      this.#byGame.set(game, entry);
      void game.closed.then(() => setTimeout(() => this.#forget(entry), lingerMs).unref());
    } catch (error) {
      game.shutDown();
      throw error;
    }
    return { game, token };
  }

  /** Below 0 if resumed games have gone past the cap. */
  get freePlaces(): number {
    return this.limits.maxGames - this.#running.size;
  }

  /** A new ticket to a game. Whoever uses it takes the place of any connection that the game still has. */
  async rejoin(token: string): Promise<Ticket> {
    if (this.#isClosed) throw stoppingRefusal();
    const entry = this.#byToken.get(token);
    if (!entry) throw new Refused('gone', 'This game is over.');
    if (entry.tokens[0] !== token) throw new Refused('replaced', 'This game has moved to a newer tab.');
    if (roomOf(entry)?.hasReachedMaxClients()) {
      throw new Refused('tooFast', 'This game has several unused tickets. Please wait a moment.', RETRY_MS);
    }
    return { token, reservation: await matchMaker.reserveSeatFor(entry.room, { token }), setup: entry.game.setup };
  }

  /** Shuts out the token's holder, tickets and connection alike, and returns the token that takes its place. */
  evict(token: string): string {
    const entry = this.#byToken.get(token);
    if (!entry) return token;
    const next = newToken();
    entry.tokens.unshift(next);
    this.#byToken.set(next, entry);
    for (const old of entry.tokens.splice(MAX_TOKENS)) this.#byToken.delete(old);
    roomOf(entry)?.changeToken(next);
    return next;
  }

  find(token: string): LiveGame | undefined {
    return this.#byToken.get(token)?.game;
  }

  /** Stops a game where it stands, and closes its room at once. */
  drop(game: LiveGame): void {
    game.shutDown();
    const entry = this.#byGame.get(game);
    if (entry) this.#forget(entry);
  }

  /** Stops every game, and settles when their logs are closed. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (const game of this.#running) game.shutDown();
    await Promise.all([...this.#running].map((game) => game.closed));
    for (const entry of this.#byToken.values()) voidTickets(roomOf(entry));
    this.#byToken.clear();
  }

  #forget(entry: Entry): void {
    const known = entry.tokens.filter((token) => this.#byToken.delete(token));
    const room = known.length > 0 ? roomOf(entry) : undefined;
    voidTickets(room);
    void room?.disconnect();
  }
}

function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Colyseus keeps a closing room until its unused tickets expire, and has no public way to take them back. */
function voidTickets(room: KitchenRoom | undefined): void {
  if (!room) return;
  const seats = room as unknown as {
    _reservedSeats: Record<string, unknown>;
    _reservedSeatTimeouts: Record<string, NodeJS.Timeout>;
  };
  for (const [sessionId, timer] of Object.entries(seats._reservedSeatTimeouts)) {
    clearTimeout(timer);
    delete seats._reservedSeatTimeouts[sessionId];
    delete seats._reservedSeats[sessionId];
  }
}

function roomOf({ room }: Entry): KitchenRoom | undefined {
  return matchMaker.getLocalRoomById(room.roomId) as KitchenRoom | undefined;
}
