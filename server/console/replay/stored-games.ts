import { z } from 'zod';
import { readLogText } from '../../../experiments/store/log-archive.ts';
import type { Db } from '../../../experiments/store/store.ts';
import { studyAt } from '../../../experiments/store/studies.ts';
import { isSuspendedAt } from '../../../experiments/store/suspended-game.ts';
import type { GameLog } from '../../../experiments/trial/log-format.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { Refused } from '../../refusal.ts';
import type { Actor } from '../console-protocol.ts';
import type { CallDetail, GameReplay, GameRow } from '../replay-protocol.ts';
import type { ConsoleRequest } from '../route.ts';
import { studyCast } from './cast.ts';
import { FollowedGames } from './followed-games.ts';
import { GAME_COLUMNS, gamesOf } from './game-list.ts';
import { callsIn } from './minds.ts';
import { Footage } from './reel.ts';

const FILE = 'The stored log';

const followed = new FollowedGames(FILE);

/** Who asks for which game. */
export interface Viewing {
  readonly study: string;
  readonly id: string;
  readonly actor: Actor;
  readonly now: number;
}

const gameSchema = z.object({ id: z.string().max(400) });

export function viewingOf({ params, actor, stamp }: ConsoleRequest): Viewing {
  return { study: stamp.study, id: params(gameSchema).id, actor, now: stamp.at };
}

export async function replayGame(db: Db, viewing: Viewing & { readonly from: number }): Promise<GameReplay> {
  const { version, teammate, ...game } = await gameFor(db, viewing);
  const withBackstage = viewing.actor.role === 'experimenter';
  // Only now that the game is known to exist, and to be this viewer's to see.
  const footage = (game.ending === null && (await followed.footageOf(db, game.id))) || (await wholeOf(db, game.id));
  const cast = studyCast(await studyAt(db, viewing.study, version), teammate);
  // The row has the last word: it is closed only once the log is whole, and knows of endings that the log does not.
  const ending = game.isSuspended ? 'interrupted' : game.ending;
  const reel = footage && { ...footage.reel({ cast, from: viewing.from, withBackstage }), ending };
  return { reel, isRunning: ending === null, ...(withBackstage && { game }) };
}

export async function callDetail(db: Db, viewing: Viewing & { readonly call: number }): Promise<CallDetail> {
  const log = await logOf(db, (await gameFor(db, viewing)).id);
  const detail = log && callsIn(log).details[viewing.call];
  if (!detail) throw new Refused('gone', `This game has no call ${viewing.call}.`);
  return detail;
}

export async function logText(db: Db, viewing: Viewing): Promise<string> {
  const text = await readLogText(db, (await gameFor(db, viewing)).id);
  if (text === null) throw new Refused('gone', 'None of this game’s log is stored.');
  return text;
}

/** To a rater, a game outside their queue's pool is the same as none. */
export async function gameFor(
  db: Db,
  { study, id, actor, now }: Viewing,
): Promise<GameRow & { version: number; teammate: string | null }> {
  let query = gamesOf(db, study).where('games.id', '=', id);
  if (actor.role === 'rater') {
    const pool = db.selectFrom('raters').select('pool').where('id', '=', actor.raterId).where('study', '=', study);
    query = query.where('participants.pool', 'in', pool).where('participants.origin', '!=', 'preview');
  }
  const game = await query
    .select([...GAME_COLUMNS, 'participants.version', 'games.teammate', isSuspendedAt(now).as('isSuspended')])
    .executeTakeFirst();
  if (!game) throw new Refused('gone', 'There is no such game. Its participant may have been erased.');
  return { ...game, isSuspended: Boolean(game.isSuspended) };
}

async function wholeOf(db: Db, id: string): Promise<Footage | null> {
  const log = await logOf(db, id);
  return log && new Footage(log, FILE);
}

export async function logOf(db: Db, id: string): Promise<GameLog | null> {
  const text = await readLogText(db, id);
  return text === null ? null : parseLog(text, FILE);
}
