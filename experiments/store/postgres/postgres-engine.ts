import { PostgresAdapter } from 'kysely';
import type { Connection } from '../connection.ts';
import { driverOver, type Lane, type Lanes } from '../driver.ts';
import { type Engine, QUIET_MS, type Role } from '../engine.ts';
import { Turns } from '../turns.ts';
import { SqliteLikeCompiler } from './compiler.ts';
import { type Database, PostgresConnection } from './connection.ts';
import { OwnSchemaIntrospector } from './introspector.ts';
import { explainPostgres } from './problems.ts';
import { requireServersLabelled } from './serving-lock.ts';
import type { Purpose } from './settings.ts';
import { KEEP_NO_SAMPLES, wipe } from './wipe.ts';
import { BEGIN_WRITE, OWN_WRITER_LABEL, WriteConnection } from './write-connection.ts';

const READ_CONNECTIONS = 4;

export function openPostgres(database: Database, role: Role): Engine {
  const { name } = database;
  const connect = (job: string, silence: Purpose['silence'], isReadOnly = true): PostgresConnection =>
    new PostgresConnection({ ...database, label: `mtom ${job}`, silence, isReadOnly });
  const snapshots = laneOver(
    connect('snapshot', 'snapshotSilenceMs'),
    // A snapshot dates from its first read.
    'begin isolation level repeatable read read only; select 1',
  );
  const lanes: Lanes = {
    reads: leastBusyOf(Array.from({ length: READ_CONNECTIONS }, () => connect('reader', 'silenceMs'))),
    snapshots,
    writes: role === 'reader' ? snapshots : laneOver(new WriteConnection(database, role), BEGIN_WRITE),
  };
  return {
    name,
    howToChange: 'Name an empty one in DATABASE_URL',
    afterMigration: [KEEP_NO_SAMPLES],
    dialect: ({ isUrgent }) => ({
      createDriver: () => driverOver(lanes, isUrgent),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new SqliteLikeCompiler(),
      createIntrospector: (db) => new OwnSchemaIntrospector(db),
    }),
    types: { bytes: 'bytea', counted: (column) => column.primaryKey().generatedByDefaultAsIdentity() },
    requireNoOlderServer: () => requireServersLabelled(lanes.reads, OWN_WRITER_LABEL, name),
    // Postgres looks after its own files.
    verify: async () => {},
    async scrub(isAtRest) {
      const session = connect('scrubber', 'rewriteSilenceMs', false);
      const isQuiet = isAtRest || performance.now() - lanes.writes.usedAt > QUIET_MS;
      return wipe(session, isQuiet).finally(() => session.close());
    },
    explain: (error) => explainPostgres(error, name),
    async close() {
      await Promise.all([lanes.writes.turns.drained(), snapshots.turns.drained()]);
      await Promise.all([lanes.reads.close(), snapshots.connection.close(), lanes.writes.connection.close()]);
    },
  };
}

function laneOver(connection: Connection, begin: string): Lane {
  return { connection, begin, turns: new Turns(), usedAt: 0 };
}

/** A later one connects only when the earlier ones are busy. */
function leastBusyOf(connections: readonly PostgresConnection[]): Connection {
  return {
    run: (request) => connections.reduce((best, next) => (next.waiting < best.waiting ? next : best)).run(request),
    close: async () => void (await Promise.all(connections.map((connection) => connection.close()))),
  };
}
