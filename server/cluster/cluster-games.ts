import type { Visits } from '../../experiments/flow/visits.ts';
import type { Lobby } from '../lobby.ts';
import type { Ticket } from '../protocol.ts';
import { InLine, Refused } from '../refusal.ts';
import type { GameHost } from '../study/game-host.ts';
import { type GameStatus, lastAttempt, RUNNING, statusAfter } from '../study/game-rows.ts';
import type { StudyGames, Turn } from '../study/study-games.ts';
import type { Greeting } from './calls.ts';
import { ifUnanswered, Peer, Unanswered } from './peer.ts';
import { hostsFor } from './placement.ts';
import type { Roster } from './roster.ts';

const RETRY_MS = 1000;
/** What one process may say while another can still host the game. */
const PASSED_ON: readonly Refused['code'][] = ['full', 'storage'];

interface Parts {
  readonly self: Greeting;
  readonly roster: Roster;
  readonly games: StudyGames;
  readonly lobby: Lobby;
  readonly visits: Visits;
}

/**
 * The games of every process. Who hosts a game is asked and never remembered, so no record of it can go stale. A game
 * that no live process hosts is placed like a new one, and its new host takes it over from its log.
 */
export class ClusterGames implements GameHost {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The row decides, except that only its last host knows whether a game's loss is still being noted. */
  async statusOf(participantId: string, position: number): Promise<GameStatus> {
    const { roster, games, visits } = this.#parts;
    const last = await lastAttempt(visits.store.db, participantId, position);
    const stored = statusAfter(last);
    if (!last || stored.status !== 'ready') return stored;
    const answers = await roster.askAll('statusOf', { participantId, position });
    return answers.some(([, { status }]) => status === 'running') ? RUNNING : games.statusOf(participantId, position);
  }

  async isPlaying(participantId: string): Promise<boolean> {
    return this.#parts.games.isPlaying(participantId) || (await this.#otherHostOf(participantId)) !== undefined;
  }

  async play(turn: Turn): Promise<Ticket | null> {
    const { games } = this.#parts;
    const { participantId, position } = turn;
    if (games.isPlaying(participantId)) return games.play(turn);
    const host = await this.#otherHostOf(participantId);
    const ticket = await host?.call('play', { participantId, position }).catch(ifUnanswered(undefined));
    return ticket === undefined ? this.#place(turn) : ticket;
  }

  async evict(participantId: string): Promise<void> {
    this.#parts.games.evict(participantId);
    await this.#parts.roster.askAll('evict', { participantId });
  }

  /** This process comes last, since it also closes a game that nobody hosts. */
  async stop(participantId: string): Promise<void> {
    await this.#parts.roster.askAll('stop', { participantId });
    await this.#parts.games.stop(participantId);
  }

  async rejoin(token: string): Promise<Ticket> {
    const { roster, lobby } = this.#parts;
    if (lobby.find(token)) return lobby.rejoin(token);
    const tickets = roster.live.map((peer) => peer.call('rejoin', { token }).catch(ifUnanswered(null)));
    return (await firstFound(tickets)) ?? lobby.rejoin(token);
  }

  /** If every process is full, the person stands in all their lines, and is told of the shortest. */
  async #place(turn: Turn): Promise<Ticket | null> {
    const { self, roster, games, visits } = this.#parts;
    const { participantId, position } = turn;
    const version = (await visits.find(visits.store.db, participantId))?.person.version ?? self.version;
    const refusals: Refused[] = [];
    for (const host of hostsFor(participantId, version, [self, ...roster.live])) {
      try {
        const ticket = await (host instanceof Peer ? host.call('play', { participantId, position }) : games.play(turn));
        games.leaveLine(participantId);
        roster.askAll('leaveLine', { participantId }).catch(() => {});
        return ticket;
      } catch (error) {
        if (error instanceof Refused && PASSED_ON.includes(error.code)) refusals.push(error);
        else if (!(error instanceof Unanswered)) throw error;
      }
    }
    const [shortest] = refusals.filter((refusal) => refusal instanceof InLine).sort((a, b) => a.ahead - b.ahead);
    throw shortest ?? refusals[0] ?? new Refused('full', 'The server is busy. Please wait a moment.', RETRY_MS);
  }

  #otherHostOf(participantId: string): Promise<Peer | undefined> {
    const ask = async (peer: Peer): Promise<Peer | null> =>
      (await peer.call('isPlaying', { participantId }).catch(ifUnanswered(false))) ? peer : null;
    return firstFound(this.#parts.roster.live.map(ask));
  }
}

/** Does not wait for the rest, one of which may be frozen. */
function firstFound<Found>(searches: readonly Promise<Found | null>[]): Promise<Found | undefined> {
  return new Promise((resolve, reject) => {
    const noted = searches.map(async (search) => {
      const found = await search;
      if (found) resolve(found);
    });
    Promise.all(noted).then(() => resolve(undefined), reject);
  });
}
