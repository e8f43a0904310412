import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const HERE = fileURLToPath(new URL('.', import.meta.url));
/** Where a store is opened, and where its location is handed to another thread or process. */
const REPLACED = /\/(store\/open-engine|console\/reader|console\/make-file)\.ts$/;

/** Gives each data folder that a test opens in its own process a Postgres database, in place of the embedded one. */
export const onPostgres: Plugin = {
  name: 'on-postgres',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!importer || importer.startsWith(HERE)) return null;
    const resolved = await this.resolve(source, importer);
    return resolved && REPLACED.test(resolved.id) ? HERE + basename(resolved.id) : resolved;
  },
};
