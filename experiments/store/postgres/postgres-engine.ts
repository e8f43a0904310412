import { PostgresAdapter } from 'kysely';
import { InputError } from '../../../env/input-error.ts';
import type { Connection } from '../connection.ts';
import { driverOver, type Lane, type Lanes } from '../driver.ts';
import { type Engine, QUIET_MS, type Role } from '../engine.ts';
import { Turns } from '../turns.ts';
import { SqliteLikeCompiler } from './compiler.ts';
import { PostgresConnection } from './connection.ts';
import { OwnSchemaIntrospector } from './introspector.ts';
import { explainPostgres } from './problems.ts';
import { FOR_READING, PATIENCE, sessionSettings } from './settings.ts';
import { KEEP_NO_SAMPLES, wipe } from './wipe.ts';
import { BEGIN_WRITE, WriteConnection } from './write-connection.ts';

const READ_CONNECTIONS = 4;

/** `name` is the URL without its password. */
export function openPostgres(database: { readonly url: string; readonly name: string }, role: Role): Engine {
  const { url, name } = database;
  const connect = (label: string, silenceMs: number, settings = ''): PostgresConnection =>
    new PostgresConnection({
      url,
      silenceMs,
      async setUp(query) {
        const [row] = await query(`${sessionSettings(label, silenceMs)}; ${settings}; show server_encoding`);
        requireUtf8(String(row?.server_encoding), name);
      },
    });
  const snapshots = laneOver(
    connect('mtom snapshot', PATIENCE.longSilenceMs, FOR_READING),
    // A snapshot dates from its first read.
    'begin isolation level repeatable read read only; select 1',
  );
  const lanes: Lanes = {
    reads: leastBusyOf(
      Array.from({ length: READ_CONNECTIONS }, () => connect('mtom reader', PATIENCE.silenceMs, FOR_READING)),
    ),
    snapshots,
    writes: role === 'reader' ? snapshots : laneOver(new WriteConnection(database, role), BEGIN_WRITE),
  };
  return {
    name,
    howToChange: 'Name an empty one in DATABASE_URL',
    afterMigration: [KEEP_NO_SAMPLES],
    dialect: {
      createDriver: () => driverOver(lanes),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new SqliteLikeCompiler(),
      createIntrospector: (db) => new OwnSchemaIntrospector(db),
    },
    types: { bytes: 'bytea', counted: (column) => column.primaryKey().generatedByDefaultAsIdentity() },
    // Postgres looks after its own files. Connecting checks the encoding before any table is made.
    verify: async () => void (await lanes.reads.run({ sql: 'select 1' })),
    async scrub(isAtRest) {
      const session = connect('mtom scrubber', PATIENCE.longSilenceMs);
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

function requireUtf8(encoding: string, file: string): void {
  if (encoding === 'UTF8') return;
  const fix = 'Make one with createdb --encoding UTF8 --template template0.';
  throw new InputError(`this database's encoding is ${encoding}, which cannot hold every language. ${fix}`, { file });
}
