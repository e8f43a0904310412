import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '../connection.ts';
import { QUICK_REWRITE_BYTES, QUIET_MS } from '../engine.ts';
import { keyOf } from './settings.ts';
import { WRITER_LABEL } from './write-connection.ts';

/** A table's other users wait for as long as its rewrite waits for readers. */
const READER_WAIT_MS = 250;
const READER_CHECKS = 10;

const OWN_TABLES = `pg_class where relkind = 'r'
  and relnamespace = (select oid from pg_namespace where nspname = current_schema())`;

/** The planner keeps samples of columns where no erasure reaches, so it may have only those of impersonal text. */
export const KEEP_NO_SAMPLES = `do $$ declare it record; begin
  for it in select attrelid::regclass as owner, attname from pg_attribute
    where attrelid in (select oid from ${OWN_TABLES})
      and atttypid in ('text'::regtype, 'bytea'::regtype)
      and attname not in ('study', 'pool', 'origin', 'stage', 'outcome', 'group_id', 'kind', 'ending')
  loop execute format('alter table %s alter column %I set statistics 0', it.owner, it.attname); end loop;
end $$`;

/**
 * Says whether the tables' files hold nothing of deleted rows. A plain vacuum leaves their bytes in free space, so each
 * table is rewritten. `session` must be a new one, which the caller closes to free the lock.
 */
export async function wipe(session: Connection, isQuietHere: boolean): Promise<boolean> {
  const rowsOf = async <Row>(sql: string, ...parameters: unknown[]): Promise<Row[]> =>
    (await session.run({ sql, parameters })).rows as Row[];
  const holds = async (sql: string, ...parameters: unknown[]): Promise<boolean> =>
    (await rowsOf<{ holds: number }>(`select ${sql} as holds`, ...parameters))[0]?.holds === 1;

  if (!(await holds(`pg_try_advisory_lock(${keyOf('scrub')})`))) return false;
  const tables = await rowsOf<{ name: string; bytes: number; isOwn: number }>(
    `select oid::regclass::text as name, pg_total_relation_size(oid) as bytes,
      pg_has_role(relowner, 'usage') as "isOwn" from ${OWN_TABLES}`,
  );
  // Postgres would pass over another user's table with only a warning.
  if (tables.some(({ isOwn }) => !isOwn)) return false;
  if (tables.reduce((sum, { bytes }) => sum + bytes, 0) > QUICK_REWRITE_BYTES) {
    const othersAreQuiet = `(select count(*) <= 1 or max(state_change) < now() - interval '${QUIET_MS} ms'
      from pg_stat_activity where datname = current_database() and application_name like '${WRITER_LABEL}%')`;
    if (!isQuietHere || !(await holds(othersAreQuiet))) return false;
  }

  // A rewrite keeps whatever an older snapshot can still see.
  const [now] = await rowsOf<{ id: string }>('select pg_current_xact_id()::xid::text as id');
  const noOlderReader = `not exists (select from pg_stat_activity
    where datname = current_database() and age(backend_xmin) > age($1::xid))`;
  for (let checks = 1; !(await holds(noOlderReader, now?.id)); checks++) {
    if (checks === READER_CHECKS) return false;
    await sleep(READER_WAIT_MS / READER_CHECKS);
  }
  await session.run({ sql: `set lock_timeout = ${READER_WAIT_MS}` });
  await session.run({ sql: `vacuum full ${tables.map(({ name }) => name).join(', ')}` });
  return true;
}
