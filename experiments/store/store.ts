import { createHmac, randomBytes } from 'node:crypto';
import { CamelCasePlugin, Kysely } from 'kysely';
import type { Engine, Role, WriteOptions } from './engine.ts';
import type { StoreLocation } from './location.ts';
import { migrate, requireKnownFormat } from './migrate.ts';
import { openEngine } from './open-engine.ts';
import { Scrubber } from './scrubber.ts';
import type { Tables } from './tables.ts';

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

export interface Store {
  /** Its selects see only what is committed. Each of its writes is a transaction, so make none inside `transact`. */
  readonly db: Db;
  /** Runs alone, whichever process asks, and is on the disk when it settles. A reader's is a `snapshot`. */
  transact<T>(work: (trx: Db) => Promise<T>, options?: WriteOptions): Promise<T>;
  /** Reads the data as it stood at one moment, and holds up no writer. */
  snapshot<T>(work: (trx: Db) => Promise<T>): Promise<T>;
  /** Keyed with a secret of this store's, so that ids cannot be matched between stores. */
  hashId(text: string): string;
  /** After `markForScrub`: removes what is left of deleted rows, now or as soon as it can. It never rejects. */
  scrub(): Promise<void>;
  /** Waits for the transactions that have been asked for. */
  close(): Promise<void>;
}

export interface OpenOptions {
  readonly role: Role;
  /** A writer upgrades the database this far and no further. It is the latest format unless given. */
  readonly format?: number;
}

/** A string names a data folder. Throws an InputError if the database cannot be used. */
export async function openStore(location: StoreLocation | string, options: OpenOptions): Promise<Store> {
  const engine = await openEngine(typeof location === 'string' ? { dataFolder: location } : location, options.role);
  try {
    return await storeOn(engine, options);
  } catch (error) {
    await engine.close();
    throw engine.explain(error);
  }
}

async function storeOn(engine: Engine, { role, format }: OpenOptions): Promise<Store> {
  const plugins = [new CamelCasePlugin({ maintainNestedObjectKeys: true })];
  const db = new Kysely<Tables>({ dialect: engine.dialect({ isUrgent: false }), plugins });
  const urgent = new Kysely<Tables>({ dialect: engine.dialect({ isUrgent: true }), plugins });
  if (role === 'server') await engine.verify();
  const { hashId } = await db.transaction().execute(async (trx) => {
    await (role === 'reader' ? requireKnownFormat(trx, engine) : migrate(trx, engine, format));
    return hasherOf(trx);
  });
  const scrubber = role === 'reader' ? null : await Scrubber.start(db, engine);
  let closed: Promise<void> | undefined;
  return {
    db,
    transact: (work, options) => (options?.isUrgent ? urgent : db).transaction().execute(work),
    snapshot: (work) => db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read').execute(work),
    hashId,
    scrub: async () => scrubber?.scrub(),
    close() {
      closed ??= Promise.resolve(scrubber?.stop()).then(() => engine.close());
      return closed;
    },
  };
}

/** For code that has a snapshot and no store. */
export async function hasherOf(db: Db): Promise<Pick<Store, 'hashId'>> {
  const idKey = await idKeyOf(db);
  return { hashId: (text) => createHmac('sha256', idKey).update(text).digest('hex') };
}

async function idKeyOf(trx: Db): Promise<string> {
  const row = await trx.selectFrom('settings').select('value').where('key', '=', 'idKey').executeTakeFirst();
  if (row) return row.value;
  const value = randomBytes(32).toString('hex');
  await trx.insertInto('settings').values({ key: 'idKey', value }).execute();
  return value;
}
