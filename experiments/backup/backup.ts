import { InputError } from '../../env/input-error.ts';
import { storedFormat } from '../store/formats.ts';
import { describeStore, type StoreLocation } from '../store/location.ts';
import { type Db, openStore } from '../store/store.ts';
import { type Contents, contentsOf } from './contents.ts';
import { type CopyOptions, copyRows, type Prints, type Source } from './copy-store.ts';
import { readManifest, requireUnchanged, writeManifest } from './manifest.ts';
import { fillFolder, fillPostgres } from './targets.ts';
import { explainTrouble } from './trouble.ts';

export interface CopySummary extends Contents {
  /** A path, or a URL without its password. */
  readonly from: string;
  readonly to: string;
  /** The moment that the data stands at. Null where a plain data folder was restored. */
  readonly takenAt: string | null;
}

/** Copies one snapshot of a store, which may be in use, into a new data folder. */
export function backUp(location: StoreLocation, out: string, options: CopyOptions = {}): Promise<CopySummary> {
  return withSnapshot(location, async (source, contents) => {
    const takenAt = new Date().toISOString();
    await fillFolder(
      out,
      source.format,
      (trx) => copyRows(source, trx, options),
      (stage, prints) => writeManifest(stage, takenAt, prints),
    );
    return { from: source.name, to: out, takenAt, ...contents };
  });
}

/** Copies a backup, or any data folder, into an empty folder or an empty Postgres database. */
export async function restore(backup: string, target: StoreLocation, options: CopyOptions = {}): Promise<CopySummary> {
  const manifest = readManifest(backup);
  return withSnapshot({ dataFolder: backup }, async (source, contents) => {
    async function fill(trx: Db): Promise<Prints> {
      const prints = await copyRows(source, trx, options);
      if (manifest) requireUnchanged(manifest, prints, backup);
      return prints;
    }
    const { format } = source;
    await (target.databaseUrl ? fillPostgres(target, format, fill) : fillFolder(target.dataFolder, format, fill));
    return { from: backup, to: describeStore(target), takenAt: manifest?.takenAt ?? null, ...contents };
  });
}

async function withSnapshot<T>(
  location: StoreLocation,
  work: (source: Source, contents: Contents) => Promise<T>,
): Promise<T> {
  const name = describeStore(location);
  const store = await openStore(location, { role: 'reader' });
  try {
    return await store.snapshot(async (db) => {
      const contents = await contentsOf(db);
      if (contents.studies.length > 0) return work({ db, name, format: await storedFormat(db) }, contents);
      throw new InputError('this holds no study, so there is nothing to copy. Check that it is the right one.', {
        file: name,
      });
    });
  } catch (error) {
    throw explainTrouble(error, name);
  } finally {
    await store.close();
  }
}
