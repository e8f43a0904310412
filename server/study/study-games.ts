import { Turns } from '../../experiments/flow/turns.ts';
import { LogWriter } from '../../experiments/store/game-logs.ts';
import type { Store } from '../../experiments/store/store.ts';
import type { GamePlan } from '../game-plan.ts';
import { startRun } from '../game-run.ts';
import type { LiveGame } from '../live-game.ts';
import type { Lobby } from '../lobby.ts';
import type { Ticket } from '../protocol.ts';
import { Refused, stoppingRefusal, storageRefusal } from '../refusal.ts';
import { detailOf } from './error-detail.ts';
import { GameEndings } from './game-endings.ts';
import { endGame, type GameStatus, insertGame, lastAttempt, RUNNING, statusAfter } from './game-rows.ts';
import { KitchenLine } from './kitchen-line.ts';
import { OpenGames, type StoredRun } from './open-games.ts';
import { StorageWatch } from './storage-watch.ts';
import { type Minds, planOf, type Turn } from './turn.ts';

export type { Turn };

/** A page that misses its game's end learns of it from the store, so the room need not stay for long. */
const LINGER_MS = 15_000;

export interface StudyGamesOptions {
  readonly store: Store;
  readonly lobby: Lobby;
  readonly minds: Minds;
  readonly report: (problem: string) => void;
  /** The clock of leases, in ms since 1970. */
  readonly now?: () => number;
  /** The person's game was lost through a fault of ours. Only `close` waits for this, so it may call `stop`. */
  onFault(participantId: string): Promise<void>;
}

/** A game from its start or takeover until it is stored, or let go. */
interface Hosted {
  readonly position: number;
  readonly game: LiveGame;
  readonly released: Promise<void>;
  token: string;
}

/** Runs each participant's games, one at a time. A game outlives this process: any other can take it over. */
export class StudyGames {
  readonly storage: StorageWatch;
  readonly #options: StudyGamesOptions;
  readonly #logs: LogWriter;
  readonly #openGames: OpenGames;
  readonly #endings: GameEndings;
  readonly #line: KitchenLine;
  /** These two are by participant. */
  readonly #hosted = new Map<string, Hosted>();
  /** So that two requests at once cannot start two games. */
  readonly #turns = new Turns();
  #isClosed = false;

  constructor(options: StudyGamesOptions) {
    const { store, lobby, report, now = Date.now, onFault } = options;
    this.#options = options;
    this.storage = new StorageWatch({
      store,
      report,
      now,
      catchUp: () => this.#logs.catchUp(),
      onChange: (isDown) => {
        for (const { game } of this.#hosted.values()) game.setOutage(isDown);
      },
    });
    this.#logs = new LogWriter(this.storage.store, report);
    this.#openGames = new OpenGames(this.storage.store, this.#logs, report);
    this.#endings = new GameEndings({ storage: this.storage, logs: this.#logs, report, onFault });
    this.#line = new KitchenLine(() => lobby.freePlaces);
  }

  async statusOf(participantId: string, position: number): Promise<GameStatus> {
    if (this.#hosted.get(participantId)?.position === position || this.#endings.hasFault(participantId)) return RUNNING;
    return statusAfter(await lastAttempt(this.#options.store.db, participantId, position));
  }

  isPlaying(participantId: string): boolean {
    return this.#hosted.has(participantId);
  }

  /**
   * Starts the turn's game, leads back into it, or takes it over and resumes it. Null if there is nothing to play,
   * and also for a game that could not be resumed: its person is told so before the next attempt starts.
   */
  play(turn: Turn): Promise<Ticket | null> {
    const { participantId, position } = turn;
    return this.#turns.take(participantId, async () => {
      if (this.#isClosed) throw stoppingRefusal();
      await this.#settle(participantId);
      if (!this.#hosted.has(participantId) && !this.#endings.hasFault(participantId)) await this.#hostIfDue(turn);
      const hosted = this.#hosted.get(participantId);
      return hosted?.position === position ? this.#options.lobby.rejoin(hosted.token) : null;
    });
  }

  /** A newer tab has arrived. Whatever was handed out before stops working, and the game pauses. */
  evict(participantId: string): void {
    const evict = (): void => {
      const hosted = this.#hosted.get(participantId);
      if (hosted) hosted.token = this.#options.lobby.evict(hosted.token);
    };
    if (this.#turns.isBusy(participantId)) void this.#turns.take(participantId, async () => evict());
    else evict();
  }

  /** The person waits for a kitchen here no longer, as when another process has given them one. */
  leaveLine(participantId: string): void {
    this.#line.leave(participantId);
  }

  /** Abandons the person's game, wherever it was hosted, and settles once it is stored. */
  stop(participantId: string): Promise<void> {
    return this.#turns.take(participantId, async () => {
      this.#line.leave(participantId);
      this.#hosted.get(participantId)?.game.end('abandoned');
      await this.#settle(participantId);
      // A row that could not be closed a moment ago is left to the next start.
      if (!this.#endings.hasFault(participantId)) await this.#openGames.abandonAllOf(participantId);
    });
  }

  /** Tidies up after an earlier run of the server. Games that can go on stay open. */
  recover(): Promise<void> {
    return this.#openGames.sweep();
  }

  /** Pauses every game, and settles once their logs are stored. Their rows stay open. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#openGames.close();
    this.storage.close();
    await this.#turns.idle();
    const hosted = [...this.#hosted.values()];
    for (const { game } of hosted) game.shutDown();
    await Promise.all([this.#logs.close(), ...hosted.map(({ released }) => released)]);
    await this.#endings.idle();
  }

  /** Waits until a game that has stopped is stored, but not for the end of an outage. */
  async #settle(participantId: string): Promise<void> {
    const hosted = this.#hosted.get(participantId);
    if (!hosted?.game.isStopped) return;
    await this.storage.unlessDown(hosted.released);
    if (this.#hosted.has(participantId)) throw storageRefusal();
  }

  async #hostIfDue(turn: Turn): Promise<void> {
    const last = await lastAttempt(this.#options.store.db, turn.participantId, turn.position);
    try {
      if (last?.ending === null) {
        await this.#line.outOfTurn(async () => {
          const run = await this.#openGames.resume(last, () => this.#planOf(turn));
          if (run) await this.#host(turn, run);
        });
      } else if (statusAfter(last).status === 'ready') {
        await this.#line.inTurn(turn.participantId, () => this.#start(turn, (last?.attempt ?? 0) + 1));
      }
    } catch (error) {
      if (this.storage.note(error)) throw storageRefusal();
      // A row that is open is taken up by the next request.
      if (error instanceof Refused || last?.ending === null) throw error;
      this.#endings.fault(turn.participantId, `A game could not be started. ${detailOf(error)}`);
    }
  }

  async #start(turn: Turn, attempt: number): Promise<void> {
    const { store } = this.storage;
    const startedAt = Date.now();
    const id = await store.transact((trx) => insertGame(trx, turn, attempt, startedAt));
    if (id === null) throw new Refused('tooFast', 'This game is being started already. Please wait a moment.');
    try {
      const plan = this.#planOf(turn);
      const log = this.#logs.open(id);
      await this.#host(turn, { ...startRun(plan, log, startedAt), log });
    } catch (error) {
      if (!(error instanceof Refused)) await store.transact((trx) => endGame(trx, id, { ending: 'error' }, Date.now()));
      throw error;
    }
  }

  #planOf(turn: Turn): GamePlan {
    return planOf(turn, this.#options.minds, this.#options.lobby.limits.lockstep);
  }

  async #host({ participantId, position }: Turn, run: StoredRun): Promise<void> {
    const { lobby } = this.#options;
    const { log } = run;
    const { game, token } = await lobby.giveRoom(run, Math.min(LINGER_MS, lobby.limits.lingerMs));
    game.setOutage(this.storage.isDown);
    // With its room gone, the page asks again, and is led to wherever the game is now.
    void log.lost.then(() => lobby.drop(game));
    const released = game.closed.then(async () => {
      const problem = await this.#endings.store(game, log);
      game.shed();
      this.#hosted.delete(participantId);
      if (problem) this.#endings.fault(participantId, problem);
    });
    this.#hosted.set(participantId, { position, game, token, released });
  }
}
