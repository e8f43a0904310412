import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { InputError } from '../../../env/input-error.ts';
import { explainFileError } from '../../user-files.ts';
import { databaseIn } from '../location.ts';

const OWNER_ONLY = 0o600;

/** Makes the folder and an empty database where they are missing. Returns what to open. */
export function locateForWriting(folder: string): string {
  const file = databaseIn(folder);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw explainFileError(error, folder);
  }
  try {
    // Closing any descriptor of a file drops this process's locks on it, so one that exists is left unopened.
    if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY });
    accessSync(file, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw explainFileError(error, file);
  }
  return urlOf(file);
}

export function locateForReading(folder: string): string {
  const file = databaseIn(folder);
  if (!existsSync(file)) {
    throw new InputError('there is no study.db here. Name the data folder of a study.', { file: folder });
  }
  if (!mayUse(file, constants.R_OK)) throw explainFileError({ code: 'EACCES' }, file);
  // Readers share memory through a file beside the database. An archive allows none, and has no writer to meet.
  const isArchive = !mayUse(folder, constants.W_OK) && !existsSync(`${file}-wal`);
  return `${urlOf(file)}?mode=ro${isArchive ? '&immutable=1' : ''}`;
}

function urlOf(file: string): string {
  if (statSync(file).isDirectory()) throw new InputError('this is a folder, not a database. Move it away.', { file });
  return pathToFileURL(file).href;
}

function mayUse(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}

/** Takes a lock that the system frees however the process ends. Returns the function that frees it sooner. */
export function lockForServer(folder: string): () => void {
  const file = resolve(folder, 'server.lock');
  let lock: Database.Database | undefined;
  try {
    const held = new Database(file);
    lock = held;
    // Node has no file locks, so an empty database lends its own.
    held.exec('pragma journal_mode = off; begin exclusive');
    return () => held.close();
  } catch (error) {
    lock?.close();
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'SQLITE_BUSY') throw new InputError(`this cannot be locked (${message}). Delete it.`, { file });
    throw new InputError('another server is using this data folder. Stop it, or name another with --data.', {
      file: folder,
    });
  }
}

export function hasServer(folder: string): boolean {
  try {
    lockForServer(folder)();
    return false;
  } catch {
    return true;
  }
}
