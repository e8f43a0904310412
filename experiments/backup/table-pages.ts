import { type Kysely, sql } from 'kysely';
import type { Db } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';

export type TableName = keyof Tables;
export type Row = Record<string, string | number | Uint8Array | null>;
/** The database as code sees it that treats all tables alike. */
export type Untyped = Kysely<Record<string, Row>>;

/** Each table's primary key. A table comes after those that it refers to, so this is an order to fill them in. */
export const KEYS: { readonly [Name in TableName]: readonly (keyof Tables[Name] & string)[] } = {
  settings: ['key'],
  studies: ['name'],
  studyVersions: ['study', 'version'],
  participants: ['id'],
  identities: ['participantId'],
  erasedIds: ['study', 'idHash', 'pool'],
  erasureCounts: ['study', 'pool'],
  notes: ['id'],
  answers: ['participantId', 'position', 'questionId', 'attempt'],
  formations: ['participantId', 'position'],
  events: ['id'],
  games: ['id'],
  logChunks: ['gameId', 'seq'],
  logs: ['gameId'],
  turnAnnotations: ['gameId', 'turn'],
  raters: ['id'],
  raterDecisions: ['participantId', 'seat'],
  finalDecisions: ['id'],
  intakePauses: ['study'],
  targets: ['study', 'groupId'],
  previewLinks: ['id'],
  invitations: ['participantId'],
  payDecisions: ['participantId'],
  closedGroups: ['study', 'pool', 'groupId'],
  payBatches: ['id'],
  payments: ['participantId', 'batchId'],
  consoleSessions: ['hash'],
  auditEntries: ['id'],
};

export const TABLE_NAMES = Object.keys(KEYS) as TableName[];

const ROWS_PER_PAGE = 250;
/** A row of these can run to a megabyte. */
const LARGE_ROWS_PER_PAGE: Partial<Record<TableName, number>> = { logs: 16, studyVersions: 16 };

export function untyped(db: Db): Untyped {
  return db as unknown as Untyped;
}

/** All of a table's rows, a few at a time. Call it in a transaction, or pages may come from different moments. */
export async function* pagesOf(db: Db, table: TableName): AsyncGenerator<Row[]> {
  const key: readonly string[] = KEYS[table];
  const size = LARGE_ROWS_PER_PAGE[table] ?? ROWS_PER_PAGE;
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = untyped(db).selectFrom(table).selectAll().orderBy(columns).limit(size);
  for (let query = first; ; ) {
    const rows: Row[] = await query.execute();
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    if (rows.length < size) return;
    query = first.where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`);
  }
}

export async function countRows(db: Db, table: TableName): Promise<number> {
  const { count } = await untyped(db).selectFrom(table).select(sql`count(*)`.as('count')).executeTakeFirstOrThrow();
  return Number(count);
}
