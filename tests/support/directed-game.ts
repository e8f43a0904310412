import { gzipSync } from 'node:zlib';
import { seatPlayer } from '../../agent/players.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { Participant } from '../server/study/participant.ts';
import { servingConsole } from './console.ts';
import { playOut } from './games.ts';
import { tinyStudy } from './studies.ts';

export const DIRECTIVES = {
  30: { kind: 'instruct', text: 'chop some lettuce', pointing: [], via: 'typed' },
  90: { kind: 'stop' },
  100: { kind: 'instruct', text: 'carry on', pointing: [], via: 'typed' },
  130: { kind: 'instruct', text: '<img src=x>', pointing: [], via: 'typed' },
};

/** A novice cooks beside a teammate, and gives it `DIRECTIVES` on their ticks if it takes them. */
export function directedGame({ gameTicks = 200, process = 'shown', directions = true } = {}) {
  const { player: novice } = seatPlayer({ name: 'novice' }, { seat: 1, seed: 1 });
  const act = (view) => ({ ...novice.act(view), direct: directions ? DIRECTIVES[view.kitchen.t + 1] : undefined });
  const players = [
    { name: 'human', player: { act } },
    { name: 'tom', process, directions },
  ];
  return playOut(players, { rules: { ...DEFAULT_RULES, gameTicks } });
}

/** A served study whose one participant's ended game has this log. */
export async function servingGame(log: string) {
  const server = await servingConsole(tinyStudy());
  await new Participant(server).reach('game');
  const [{ id: participantId }] = await server.rows('participants');
  const game = { id: 'directed', participantId, position: 9, attempt: 1, stepId: 'game', kind: 'team', round: 1 };
  const facts = { condition: 'on', teammate: 'kit', startedAt: server.now(), ending: 'finished' };
  await server.store.transact(async (trx) => {
    await trx
      .insertInto('games')
      .values({ ...game, ...facts })
      .execute();
    await trx
      .insertInto('logs')
      .values({ gameId: game.id, gzip: gzipSync(log) })
      .execute();
  });
  return { ...server, gameId: game.id, participantId };
}
