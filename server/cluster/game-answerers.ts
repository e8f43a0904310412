import type { Visits } from '../../experiments/flow/visits.ts';
import type { Lobby } from '../lobby.ts';
import type { StudyGames } from '../study/study-games.ts';
import { turnAt } from '../study/turn.ts';
import type { Answerers } from './calls.ts';

type GameCall = 'isPlaying' | 'statusOf' | 'play' | 'leaveLine' | 'evict' | 'stop' | 'rejoin';

/** What this process does with its own games when another asks. The asker holds the person's turn. */
export function gameAnswerers(games: StudyGames, lobby: Lobby, visits: Visits): Answerers<GameCall> {
  return {
    isPlaying: async ({ participantId }) => games.isPlaying(participantId),
    statusOf: ({ participantId, position }) => games.statusOf(participantId, position),
    async play({ participantId, position }) {
      // A call that waited in a frozen process may be about someone who has since gone on.
      const visit = await visits.find(visits.store.db, participantId);
      const turn = visit?.person.position === position ? await turnAt(visits.store.db, visit) : null;
      return turn && games.play(turn);
    },
    async leaveLine({ participantId }) {
      games.leaveLine(participantId);
      return null;
    },
    async evict({ participantId }) {
      games.evict(participantId);
      return null;
    },
    async stop({ participantId }) {
      games.leaveLine(participantId);
      if (games.isPlaying(participantId)) await games.stop(participantId);
      return null;
    },
    rejoin: async ({ token }) => (lobby.find(token) ? lobby.rejoin(token) : null),
  };
}
