import type { Metrics } from '../../../experiments/metrics/metrics.ts';
import type { Db } from '../../../experiments/store/store.ts';
import { isSuspendedAt } from '../../../experiments/store/suspended-game.ts';
import type { Pool } from '../../../experiments/store/tables.ts';
import { GAMES_PER_PAGE, type GameFilter, type GameList } from '../replay-protocol.ts';

/** Those of a `GameRow`. */
export const GAME_COLUMNS = [
  'games.id',
  'games.participantId',
  'participants.pool',
  'participants.origin',
  'participants.groupId as group',
  'games.condition',
  'games.kind',
  'games.round',
  'games.attempt',
  'games.startedAt',
  'games.ending',
  'games.score',
] as const;

export function gamesOf(db: Db, study: string) {
  return db
    .selectFrom('games')
    .innerJoin('participants', 'participants.id', 'games.participantId')
    .where('participants.study', '=', study);
}

export async function listGames(
  db: Db,
  asked: { study: string; pool: Pool; filter: GameFilter; now: number },
): Promise<GameList> {
  const { search, kind, ending, group, condition, sort, order } = asked.filter;
  const inPool = gamesOf(db, asked.study).where('participants.pool', '=', asked.pool);
  const isSuspended = isSuspendedAt(asked.now);
  let query = inPool;
  if (kind) query = query.where('games.kind', '=', kind);
  if (ending === 'running') query = query.where('games.ending', 'is', null).where(({ not }) => not(isSuspended));
  else if (ending === 'suspended') query = query.where(isSuspended);
  else if (ending) query = query.where('games.ending', '=', ending);
  if (group) query = query.where('participants.groupId', '=', group);
  if (condition) query = query.where('games.condition', '=', condition);
  if (search) {
    // Unlike `like`, this gives no character of the search a meaning.
    query = query.where(({ eb, or, fn, lit }) =>
      or(
        (['games.id', 'games.participantId'] as const).map((id) =>
          eb(fn('lower', [fn('substr', [id, lit(1), lit(search.length)])]), '=', search.toLowerCase()),
        ),
      ),
    );
  }
  const counted = await query.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow();
  const matching = Number(counted.count);
  const page = Math.min(asked.filter.page, Math.max(1, Math.ceil(matching / GAMES_PER_PAGE)));
  const rows = await query
    .select([...GAME_COLUMNS, 'games.metrics', isSuspended.as('isSuspended')])
    .orderBy(`games.${sort}`, (by) => by[order]().nullsLast())
    .orderBy('games.id')
    .limit(GAMES_PER_PAGE)
    .offset((page - 1) * GAMES_PER_PAGE)
    .execute();
  const cells = await inPool
    .select(({ fn }) => ['participants.groupId', 'games.condition', fn.countAll().as('count')])
    .groupBy(['participants.groupId', 'games.condition'])
    .execute();
  const distinct = (ids: (string | null)[]): string[] => [...new Set(ids.flatMap((id) => id ?? []))].sort();
  return {
    games: rows.map(({ metrics, ...row }) => {
      const figures = metrics === null ? null : (JSON.parse(metrics) as Metrics);
      return {
        ...row,
        isSuspended: Boolean(row.isSuspended),
        served: figures?.served ?? null,
        failures: figures?.failureCount ?? null,
      };
    }),
    page,
    matching,
    total: cells.reduce((total, { count }) => total + Number(count), 0),
    groups: distinct(cells.map(({ groupId }) => groupId)),
    conditions: distinct(cells.map((cell) => cell.condition)),
  };
}
