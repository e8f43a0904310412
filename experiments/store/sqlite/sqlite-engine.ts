import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { InputError } from '../../../env/input-error.ts';
import { driverOver, type Lane, type Lanes } from '../driver.ts';
import { type Engine, QUIET_MS, type Role } from '../engine.ts';
import { databaseIn } from '../location.ts';
import { Turns } from '../turns.ts';
import { ThreadConnection } from './connection.ts';
import { hasServer, locateForReading, locateForWriting, lockForServer } from './folder.ts';
import { wipe } from './wipe.ts';

/** How long to wait for another process's write, in ms. */
const PATIENCE = 'pragma busy_timeout = 10000';
const FOR_READING = `${PATIENCE}; pragma query_only = on`;
const FOR_WRITING = `${PATIENCE}; pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on;
  pragma foreign_keys = on; pragma secure_delete = on`;

const DAMAGED = 'this is damaged, or is not a database. Keep a copy of the folder, and restore a backup.';
const PROBLEMS: Readonly<Record<string, string>> = {
  NOTADB: DAMAGED,
  CORRUPT: DAMAGED,
  CANTOPEN: 'this cannot be opened. Check who may use it and its folder.',
  READONLY: 'this cannot be written. Check who may use it and its folder.',
  FULL: 'the disk is full. Free some space.',
  IOERR: 'the disk failed to read or write this. Check that it is a local disk with free space.',
  BUSY: 'another program has locked this. Close it and try again.',
};

/** The embedded database of a data folder. */
export function openSqlite(folder: string, role: Role): Engine {
  const name = databaseIn(folder);
  if (role === 'node') throw new InputError('several processes need Postgres to share a study. Set DATABASE_URL.');
  const location = role === 'reader' ? locateForReading(folder) : locateForWriting(folder);
  const unlock = role === 'server' ? lockForServer(folder) : undefined;
  const lanes = lanesTo(location, role);
  return {
    name,
    howToChange: 'Name another data folder',
    afterMigration: [],
    dialect: ({ isUrgent }) => ({
      createDriver: () => driverOver(lanes, isUrgent),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    }),
    types: { bytes: 'blob', counted: (column) => column.primaryKey().autoIncrement() },
    // The folder's lock keeps every other server out.
    requireNoOlderServer: async () => {},
    async verify() {
      const { rows } = await lanes.reads.run({ sql: 'pragma quick_check(1)', parameters: [] });
      if (Object.values(rows[0] ?? {})[0] !== 'ok') throw new InputError(DAMAGED, { file: name });
    },
    scrub(isAtRest) {
      const isQuiet = isAtRest || performance.now() - lanes.writes.usedAt > QUIET_MS;
      return wipe(lanes.writes, isQuiet && (role === 'server' || !hasServer(folder)));
    },
    explain(error) {
      const problem = PROBLEMS[/^SQLITE_([A-Z]+)/.exec((error as NodeJS.ErrnoException).code ?? '')?.[1] ?? ''];
      return problem ? new InputError(problem, { file: name }) : error;
    },
    async close() {
      await Promise.all([lanes.writes.turns.drained(), lanes.snapshots.turns.drained()]);
      await Promise.all([lanes.reads.close(), lanes.snapshots.connection.close()]);
      // The last connection to close folds the write-ahead log into the database.
      await lanes.writes.connection.close();
      unlock?.();
    },
  };
}

function lanesTo(location: string, role: Role): Lanes {
  const snapshots: Lane = {
    connection: new ThreadConnection(location, FOR_READING),
    turns: new Turns(),
    usedAt: 0,
    // A snapshot dates from its first read.
    begin: 'begin; select 1 from sqlite_schema limit 0',
  };
  const writes: Lane = {
    connection: new ThreadConnection(location, FOR_WRITING),
    turns: new Turns(),
    usedAt: 0,
    begin: 'begin immediate',
  };
  return {
    reads: new ThreadConnection(location, FOR_READING),
    snapshots,
    writes: role === 'reader' ? snapshots : writes,
  };
}
