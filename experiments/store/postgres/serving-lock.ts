import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../../env/input-error.ts';
import { keyOf, type Query } from './settings.ts';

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
