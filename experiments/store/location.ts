import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../env/input-error.ts';

/** Plain data, so that it can cross threads. It may hold a password, so never put it on a command line. */
export interface StoreLocation {
  /** Holds the embedded database. With `databaseUrl` it holds only temporary files. */
  readonly dataFolder: string;
  readonly databaseUrl?: string | undefined;
}

const URL_FORM = 'postgres://USER:PASSWORD@HOST:5432/DATABASE';

export function databaseIn(folder: string): string {
  return join(folder, 'study.db');
}

/** Where a command keeps or finds a study. An empty variable counts as unset. */
export function chooseLocation(
  { data: dataFolder, isDataGiven }: { readonly data: string; readonly isDataGiven: boolean },
  env: Readonly<Record<string, string | undefined>>,
  notify: (notice: string) => void = console.error,
): StoreLocation {
  const databaseUrl = env.DATABASE_URL?.trim();
  if (!databaseUrl) return { dataFolder };
  const embedded = databaseIn(dataFolder);
  const hasEmbedded = existsSync(embedded);
  if (hasEmbedded && isDataGiven) {
    if (env.REDIS_URL?.trim()) {
      const fix = 'Name another folder with --data, or unset REDIS_URL to use this one.';
      throw new InputError(`several processes cannot share an embedded database. ${fix}`, { file: embedded });
    }
    notify(`notice: DATABASE_URL is ignored, because --data names a folder that holds a database (${embedded}).`);
    return { dataFolder };
  }
  requirePostgresUrl(databaseUrl);
  if (hasEmbedded) notify(`notice: DATABASE_URL is set, so ${embedded} is not used. To use it, name --data.`);
  return { dataFolder, databaseUrl };
}

/** Fit to print: the embedded database's path, or the URL without its password and parameters. */
export function describeStore({ dataFolder, databaseUrl }: StoreLocation): string {
  if (!databaseUrl) return databaseIn(dataFolder);
  const { username, host, pathname } = requirePostgresUrl(databaseUrl);
  return `postgres://${username && `${username}@`}${host}${pathname}`;
}

function requirePostgresUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  // A later @ means that a password's / ? or # has ended the host early, and part of it would be printed.
  if (url && /^postgres(ql)?:\/\//.test(text) && !`${url.pathname}${url.search}${url.hash}`.includes('@')) return url;
  throw new InputError(`DATABASE_URL must look like ${URL_FORM}, with any @ / ? # in the password percent-encoded.`);
}
