import { languageOf } from '../../experiments/flow/advance.ts';
import type { Visits } from '../../experiments/flow/visits.ts';
import type { Lobby } from '../lobby.ts';
import type { Ticket } from '../protocol.ts';
import { Refused } from '../refusal.ts';
import type { GameHost } from '../study/game-host.ts';
import { type GameStatus, lastAttempt, RUNNING, statusAfter } from '../study/game-rows.ts';
import type { StudyGames, Turn } from '../study/study-games.ts';
import type { Answerers, Greeting } from './calls.ts';
import { ifUnanswered, Peer } from './peer.ts';
import { hostsFor } from './placement.ts';
import type { Roster } from './roster.ts';

const RETRY_MS = 1000;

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

  get answerers(): Answerers<'isPlaying' | 'statusOf' | 'play' | 'evict' | 'stop' | 'rejoin'> {
    const { games, visits } = this.#parts;
    return {
      isPlaying: async ({ participantId }) => games.isPlaying(participantId),
      statusOf: ({ participantId, position }) => games.statusOf(participantId, position),
      async play({ participantId, position }) {
        const visit = await visits.find(visits.store.db, participantId);
        if (!visit?.planned || visit.person.position !== position) return null;
        const { study, planned } = visit;
        return games.play({ participantId, position, language: languageOf(visit), study, planned });
      },
      async evict({ participantId }) {
        games.evict(participantId);
        return null;
      },
      async stop({ participantId }) {
        if (games.isPlaying(participantId)) await games.stop(participantId);
        return null;
      },
      rejoin: async ({ token }) => (this.#parts.lobby.find(token) ? this.#parts.lobby.rejoin(token) : null),
    };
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
    const { self, roster, games, visits } = this.#parts;
    const { participantId, position } = turn;
    const present = (await this.#otherHostOf(participantId)) ?? (games.isPlaying(participantId) ? self : undefined);
    const version = (await visits.find(visits.store.db, participantId))?.person.version ?? self.version;
    let refusal = new Refused('full', 'Your kitchen is being moved. Please wait a moment.', RETRY_MS);
    for (const host of present ? [present] : hostsFor(participantId, version, [self, ...roster.live])) {
      try {
        return await (host instanceof Peer ? host.call('play', { participantId, position }) : games.play(turn));
      } catch (error) {
        if (error instanceof Refused && error.code === 'full') refusal = error;
        else ifUnanswered(null)(error);
      }
    }
    throw refusal;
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
