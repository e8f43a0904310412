import { randomUUID } from 'node:crypto';
import { clearInterval, setInterval } from 'node:timers';
import type { Outcome, Request } from '../connection.ts';
import type { Role } from '../engine.ts';
import { STORE_FORMAT } from '../migrate.ts';
import { type Database, PostgresConnection } from './connection.ts';
import { lockForServing } from './serving-lock.ts';
import { keyOf, LOCK_CLASS, LOCKS, PATIENCE } from './settings.ts';

export const WRITER_LABEL = 'mtom writer';
/** How the labels of this release's writers start. Those of format 1 named no format. */
export const OWN_WRITER_LABEL = `${WRITER_LABEL} format ${STORE_FORMAT} `;
const RELOCK_MS = 1000;

/** Each later statement sees all that was committed before the lock was granted. Waiters are served in order. */
export const BEGIN_WRITE = `begin isolation level read committed; select pg_advisory_xact_lock(${keyOf('write')})`;

/** After a cut in the network, Postgres may still keep this process's last session, and its locks. */
const END_OWN_SESSIONS = `select pg_terminate_backend(pid) from pg_stat_activity
  where application_name = current_setting('application_name') and pid <> pg_backend_pid()`;

/** Postgres's own timeout misses a process that froze halfway through sending a statement or reading its rows. */
const END_FROZEN_WRITER = `select pg_terminate_backend(pid) from pg_locks join pg_stat_activity using (pid)
  where locktype = 'advisory' and classid = ${LOCK_CLASS} and objid = ${LOCKS.write} and granted
    and datname = current_database() and wait_event_type = 'Client'
    and state_change < clock_timestamp() - $1 * interval '1 ms'`;

/** The one session through which a process writes. A server's also holds its lock. */
export class WriteConnection extends PostgresConnection {
  readonly #timer: NodeJS.Timeout | undefined;
  /** A new session must not be opened under a transaction that began on the lost one. */
  #isInTransaction = false;

  constructor(database: Database, role: Exclude<Role, 'reader'>) {
    super({
      ...database,
      ...{ label: OWN_WRITER_LABEL + randomUUID(), silence: 'silenceMs' as const, isReadOnly: false },
      async setUp(query) {
        await query(END_OWN_SESSIONS);
        if (role !== 'tool') await lockForServing(query, role, database.name);
      },
    });
    if (role !== 'tool') this.#timer = setInterval(() => this.#relock(), RELOCK_MS).unref();
  }

  override async run(request: Request): Promise<Outcome> {
    if (request.sql === BEGIN_WRITE) this.#isInTransaction = true;
    if (request.sql === 'commit' || request.sql === 'rollback') this.#isInTransaction = false;
    try {
      return await super.run(request);
    } catch (error) {
      const { code } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
      if (request.sql !== BEGIN_WRITE || code !== '55P03') throw error;
      await super.run({ sql: 'rollback' });
      const ended = await super.run({ sql: END_FROZEN_WRITER, parameters: [PATIENCE.frozenMs] }).catch(() => null);
      if (!ended?.rows.length) throw error;
      return super.run(request);
    }
  }

  override close(): Promise<void> {
    clearInterval(this.#timer);
    return super.close();
  }

  /** An idle server must not wait for its next write to get the lock back. */
  #relock(): void {
    if (this.isConnected || this.waiting > 0 || this.#isInTransaction) return;
    this.run({ sql: 'select 1' }).catch(() => {});
  }
}
