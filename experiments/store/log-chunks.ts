// The log is the lock. Whoever stores a game's next chunk hosts that game, so no guess about which process is alive
// can corrupt a log. Everything here must run in `Store.transact`, which lets one transaction through at a time.
import { randomBytes } from 'node:crypto';
import { logLine } from '../trial/log-format.ts';
import { readLogText } from './log-archive.ts';
import type { Db } from './store.ts';
import type { LogChunksTable } from './tables.ts';

/** Well within the number of parameters that a statement may have. */
const ROWS_AT_ONCE = 256;

/** One game's next chunks, numbered without a gap. */
export interface Appendix {
  readonly gameId: string;
  readonly chunks: readonly LogChunksTable[];
}

/** `orphan`: the game has no row. `lost`: another writer has taken the game over, or ended it. */
export type Appended = 'stored' | 'orphan' | 'lost';

export interface TakenLog {
  /** Empty if nothing was stored. */
  readonly text: string;
  /** Null if the log cannot grow: it has ended, was compacted, or stops in something that is no record. */
  readonly nextSeq: number | null;
}

interface Tip {
  readonly nextSeq: number;
  readonly isSealed: boolean;
}

/** Says what became of each appendix, by game id. Storing one again does no harm. */
export async function appendChunks(trx: Db, batch: readonly Appendix[]): Promise<Map<string, Appended>> {
  const tips = await tipsOf(
    trx,
    batch.map(({ gameId }) => gameId),
  );
  const verdicts = new Map<string, Appended>();
  const rows: LogChunksTable[] = [];
  for (const appendix of batch) {
    const tip = tips.get(appendix.gameId);
    const isOurs = tip && !tip.isSealed && (await follows(trx, appendix, tip));
    if (isOurs) rows.push(...appendix.chunks.filter(({ seq }) => seq >= tip.nextSeq));
    verdicts.set(appendix.gameId, isOurs ? 'stored' : tip ? 'lost' : 'orphan');
  }
  for (const slice of inSlices(rows)) await trx.insertInto('logChunks').values(slice).execute();
  return verdicts;
}

/** Reads a game's log and, if it can grow, appends a record that no other taker would write. That shuts them out. */
export async function takeOverLog(trx: Db, gameId: string): Promise<TakenLog> {
  const tip = (await tipsOf(trx, [gameId])).get(gameId);
  const text = (await readLogText(trx, gameId)) ?? '';
  if (!tip || tip.isSealed) return { text, nextSeq: null };
  // A header must come first. Two who write the same one are told apart as soon as their games differ.
  if (text === '') return { text, nextSeq: 0 };
  const last = lastRecordIn(text);
  if (!last || last.type === 'end') return { text, nextSeq: null };
  const mark = logLine({ type: 'takeover', t: Number(last.t ?? 0), by: randomBytes(8).toString('hex') });
  await trx.insertInto('logChunks').values({ gameId, seq: tip.nextSeq, text: mark }).execute();
  return { text: text + mark, nextSeq: tip.nextSeq + 1 };
}

/** Whether nobody will add to this log. It needs no transaction, since such a log stays so. */
export async function isLogOver(db: Db, gameId: string): Promise<boolean> {
  const last = await db
    .selectFrom('logChunks')
    .select('text')
    .where('gameId', '=', gameId)
    .orderBy('seq', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (last) return lastRecordIn(last.text)?.type === 'end';
  return (await tipsOf(db, [gameId])).get(gameId)?.isSealed ?? false;
}

async function tipsOf(db: Db, gameIds: readonly string[]): Promise<Map<string, Tip>> {
  const tips = new Map<string, Tip>();
  for (const ids of inSlices(gameIds)) {
    const rows = await db
      .selectFrom('games')
      .leftJoin('logs', 'logs.gameId', 'games.id')
      .select(['games.id', 'games.ending', 'logs.gameId as compacted'])
      .select((game) =>
        game
          .selectFrom('logChunks')
          .select(({ fn }) => fn.max('seq').as('seq'))
          .whereRef('logChunks.gameId', '=', 'games.id')
          .as('lastSeq'),
      )
      .where('games.id', 'in', ids)
      .execute();
    for (const { id, ending, compacted, lastSeq } of rows) {
      tips.set(id, { nextSeq: Number(lastSeq ?? -1) + 1, isSealed: ending !== null || compacted !== null });
    }
  }
  return tips;
}

/** Whether all that is stored from the appendix's first number on is the appendix's own. */
async function follows(trx: Db, { gameId, chunks }: Appendix, { nextSeq }: Tip): Promise<boolean> {
  const first = chunks[0]?.seq ?? nextSeq;
  if (first >= nextSeq) return first === nextSeq;
  // A commit that was reported as failed may have reached the disk all the same.
  const stored = await trx
    .selectFrom('logChunks')
    .select('text')
    .where('gameId', '=', gameId)
    .where('seq', '>=', first)
    .orderBy('seq')
    .execute();
  return stored.every(({ text }, index) => text === chunks[index]?.text);
}

function lastRecordIn(text: string): { readonly type?: unknown; readonly t?: unknown } | null {
  if (!text.endsWith('\n')) return null;
  try {
    return JSON.parse(text.slice(text.lastIndexOf('\n', text.length - 2) + 1));
  } catch {
    return null;
  }
}

function* inSlices<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += ROWS_AT_ONCE) yield items.slice(start, start + ROWS_AT_ONCE);
}
