import { readdir, rm, stat, utimes } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { StoreLocation } from '../../experiments/store/location.ts';

/** A job's folder that no process has touched for this long was left by a crash. */
const ABANDONED_MS = 60_000;

/** Holds a folder for each job. It is inside the data folder, so that it is as private. */
export class DownloadFolder {
  readonly path: string;
  /** Servers on one Postgres database may also have one data folder. */
  readonly #mayBeShared: boolean;

  constructor({ dataFolder, databaseUrl }: StoreLocation) {
    this.path = resolve(dataFolder, '.console-downloads');
    this.#mayBeShared = Boolean(databaseUrl);
  }

  /** For a process that has no job: deletes whatever is not another's. */
  clear(): Promise<void> {
    return this.#mayBeShared ? this.tend([]) : remove(this.path);
  }

  /** Marks these jobs as alive, and deletes what a crashed process left. Call it every few seconds. */
  async tend(ownIds: readonly string[]): Promise<void> {
    if (!this.#mayBeShared) return;
    const now = new Date();
    for (const id of await readdir(this.path).catch(() => [])) {
      const folder = join(this.path, id);
      // Its owner may delete it at any moment.
      const found = await stat(folder).catch(() => null);
      if (ownIds.includes(id)) await utimes(folder, now, now).catch(() => {});
      else if (found && now.getTime() - found.mtimeMs > ABANDONED_MS) await remove(folder);
    }
  }
}

export function remove(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}
