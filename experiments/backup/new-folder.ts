// A data folder is built out of sight, and gets its name only when it is whole.
import { existsSync, readdirSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../env/input-error.ts';
import { databaseIn } from '../store/location.ts';
import { explainFileError } from '../user-files.ts';
import { MANIFEST } from './manifest.ts';

const STAGE_PREFIX = '.mtom-partial-';
const OWNER_ONLY = 0o700;

/** Has `fill` build a data folder, then moves it to `folder`, which is missing or empty. A failure leaves nothing. */
export async function makeDataFolder<T>(folder: string, fill: (stage: string) => Promise<T>): Promise<T> {
  if (folder.trim() === '') throw new InputError("the folder's name is empty. Name a new folder.");
  let stage: string | undefined;
  try {
    requireVacant(folder);
    // On the same file system, so that finishing is a rename.
    const parent = existsSync(folder) ? resolve(folder) : dirname(resolve(folder));
    await mkdir(parent, { recursive: true });
    stage = await mkdtemp(join(parent, STAGE_PREFIX));
    const result = await fill(stage);
    requireVacant(folder);
    await (existsSync(folder) ? moveFiles(stage, folder) : rename(stage, resolve(folder)));
    await flushNames(parent);
    return result;
  } catch (error) {
    throw explainFileError(error, folder);
  } finally {
    if (stage) await rm(stage, { recursive: true, force: true });
  }
}

function requireVacant(folder: string): void {
  if (!existsSync(folder)) return;
  // A fresh volume has `lost+found`.
  if (readdirSync(folder).every((name) => name.startsWith(STAGE_PREFIX) || name === 'lost+found')) return;
  throw new InputError('this folder is not empty, and nothing is ever overwritten. Name a new one.', { file: folder });
}

/** An empty folder may be a mount point, so it is filled and not replaced. It is a data folder from the last move on. */
async function moveFiles(stage: string, folder: string): Promise<void> {
  // This fails where the folder is another user's. The files are private all the same.
  await chmod(folder, OWNER_ONLY).catch(() => {});
  for (const name of [MANIFEST, basename(databaseIn(stage))]) {
    if (existsSync(join(stage, name))) await rename(join(stage, name), join(folder, name));
  }
}

/** So that a power cut cannot undo the rename. Windows and some network drives cannot do this. */
async function flushNames(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}
