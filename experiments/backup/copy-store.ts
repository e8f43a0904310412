import { InputError } from '../../env/input-error.ts';
import { isInFormat, setFormat, storedFormat } from '../store/formats.ts';
import type { Db } from '../store/store.ts';
import { Fingerprint, type TablePrint } from './fingerprint.ts';
import { countRows, pagesOf, type Row, TABLE_NAMES, type TableName, untyped } from './table-pages.ts';
import { explainTrouble } from './trouble.ts';

/** The mark that erased rows have left traces in a database's files. A copy is made of rows, so it has none. */
const SCRUB_MARK = 'scrubDue';

/** Of the tables that the source's format has. */
export type Prints = Readonly<Partial<Record<TableName, TablePrint>>>;

export interface Source {
  /** A snapshot. */
  readonly db: Db;
  /** How messages name it. */
  readonly name: string;
  /** A copy keeps it, so that the release which wrote the data can open the copy. */
  readonly format: number;
}

export interface CopyOptions {
  /** From 0 to 1. */
  readonly onProgress?: ((share: number) => void) | undefined;
  /** Stops the copy, which then leaves nothing behind. */
  readonly signal?: AbortSignal | undefined;
}

/** Copies every row into a transaction on a database with no study, and reads each table back to check it. */
export async function copyRows(source: Source, target: Db, { onProgress, signal }: CopyOptions): Promise<Prints> {
  const targetFormat = await storedFormat(target);
  const tables = TABLE_NAMES.filter((table) => isInFormat(table, source.format));
  // The new database has made its own key for hashing ids, with which no returning person would be recognised.
  await target.deleteFrom('settings').execute();
  const prints: Partial<Record<TableName, TablePrint>> = {};
  for (const [index, table] of tables.entries()) {
    const sent = new Fingerprint();
    for await (const { rows, share } of readTable(source, table)) {
      signal?.throwIfAborted();
      sent.add(rows);
      if (rows.length > 0) await untyped(target).insertInto(table).values(rows).execute();
      onProgress?.((index + share) / tables.length);
    }
    const stored = new Fingerprint();
    for await (const rows of pagesOf(target, table)) {
      signal?.throwIfAborted();
      stored.add(rows);
    }
    if (stored.print.digest !== sent.print.digest) {
      const problem = `its table ${table} reads differently from the copy, so the copy was given up.`;
      throw new InputError(`${problem} Check both databases and their disks.`, { file: source.name });
    }
    prints[table] = sent.print;
  }
  // An empty Postgres database may have had a later format's tables made already.
  await setFormat(target, targetFormat);
  return prints;
}

/** `share` is how much of the table has been read. */
async function* readTable({ db, name }: Source, table: TableName): AsyncGenerator<{ rows: Row[]; share: number }> {
  try {
    const expected = await countRows(db, table);
    let read = 0;
    for await (const rows of pagesOf(db, table)) {
      read += rows.length;
      yield {
        rows: table === 'settings' ? rows.filter(({ key }) => key !== SCRUB_MARK) : rows,
        share: read / expected,
      };
    }
    // Pages follow an index, and a damaged one can skip rows without an error.
    if (read !== expected) {
      throw new InputError(`this is damaged: its table ${table} gave ${read} of ${expected} rows.`, { file: name });
    }
  } catch (error) {
    throw explainTrouble(error, name);
  }
}
