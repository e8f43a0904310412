import type { ColumnDataType, ColumnDefinitionBuilder, Dialect } from 'kysely';

/**
 * A database has one `server` at most, or else any number of `node`s, which need Postgres. A `tool` may write beside
 * them, and a `reader` cannot write.
 */
export type Role = 'server' | 'node' | 'reader' | 'tool';

/** A store with no write for this long has nobody in a game or on a form. */
export const QUIET_MS = 60_000;
/** Up to this size, a rewrite keeps other writes waiting for about half a second. */
export const QUICK_REWRITE_BYTES = 32 * 2 ** 20;

/** The column types that SQLite and Postgres spell differently. */
export interface ColumnTypes {
  readonly bytes: ColumnDataType;
  /** Makes an `integer` the primary key, counted up by the database. */
  readonly counted: (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
}

export interface WriteOptions {
  /** Goes ahead of this process's other waiting writes. */
  readonly isUrgent: boolean;
}

/** All that the store knows of one kind of database. */
export interface Engine {
  /** Its write transactions must run one at a time, across processes, and be durable once committed. */
  dialect(options: WriteOptions): Dialect;
  readonly types: ColumnTypes;
  /** How messages name the database. */
  readonly name: string;
  /** What to do if it is the wrong one. */
  readonly howToChange: string;
  /** Statements to run once its tables have been made or changed. */
  readonly afterMigration: readonly string[];
  /** Throws if a process of a release with an older format is serving, which an upgrade would cut off. */
  requireNoOlderServer(): Promise<void>;
  /** Throws if the stored data is damaged. */
  verify(): Promise<void>;
  /**
   * Removes what is left of deleted rows, and says whether it got it all. It puts off work that would keep
   * participants waiting, unless `isAtRest`: this process has nothing else to store.
   */
  scrub(isAtRest: boolean): Promise<boolean>;
  /** Words an error for the user, where it is one that they can fix. */
  explain(error: unknown): unknown;
  close(): Promise<void>;
}
