import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../../env/input-error.ts';
import type { Connection } from '../connection.ts';
import { keyOf, LOCK_CLASS, LOCKS, type Query } from './settings.ts';

/** A killed server's lock outlives it by the moment that Postgres needs to notice. */
const TRIES = 10;
const PAUSE_MS = 50;

const TAKEN = {
  server: 'another server is using this database. Stop it, or give every server the same REDIS_URL.',
  node: 'a server with no REDIS_URL is using this database. Stop it, or give every server the same REDIS_URL.',
};

/**
 * Takes the lock that keeps a lone server and any other apart. The session that writes holds it, so a server that has
 * lost the lock can store nothing until it has it again.
 */
export async function lockForServing(query: Query, role: 'server' | 'node', name: string): Promise<void> {
  const take = role === 'server' ? 'pg_try_advisory_lock' : 'pg_try_advisory_lock_shared';
  for (let tries = 0; tries < TRIES; tries++) {
    const [row] = await query(`select ${take}(${keyOf('serve')}) as taken`);
    if (row?.taken) return;
    await sleep(PAUSE_MS);
  }
  throw new InputError(TAKEN[role], { file: name });
}

/** Nodes share the lock, so only the labels of its holders tell their releases apart. */
export async function requireServersLabelled(reads: Connection, label: string, name: string): Promise<void> {
  const sql = `select pid from pg_locks join pg_stat_activity using (pid)
    where locktype = 'advisory' and classid = ${LOCK_CLASS} and objid = ${LOCKS.serve} and granted
      and datname = current_database() and not starts_with(application_name, $1)`;
  if ((await reads.run({ sql, parameters: [label] })).rows.length === 0) return;
  const problem = 'a server of an older release is using this database, which this one must upgrade.';
  throw new InputError(`${problem} Stop all of its processes first.`, { file: name });
}
