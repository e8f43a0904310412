import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vitest/config';
import { packageFile } from '../../experiments/package-files.ts';

/** Each starts a thread or process from the file beside it. */
const STARTERS = /\/(server\/console\/(?:reader|make-file))\.ts$/;
const SOURCES = ['env', 'agent', 'experiments', 'server'].map(packageFile);

const changedAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isBuildFresh(): boolean {
  const builtAt = changedAt(packageFile('dist/.built'));
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, `${name}`));
  return SOURCES.flatMap(filesIn).every((file) => changedAt(file) <= builtAt);
}

/** While the build is fresh, the console's thread and process start from it, in under half the time that tsx takes. */
export function builtThreads(): Plugin {
  let isWatching = false;
  return {
    name: 'built-threads',
    configureVitest({ vitest }) {
      isWatching = vitest.config.watch;
    },
    transform(code, id) {
      const starter = STARTERS.exec(id)?.[1];
      if (!starter || isWatching || !isBuildFresh()) return null;
      const built = JSON.stringify(pathToFileURL(packageFile(`dist/${starter}.js`)));
      return { code: code.replaceAll('import.meta.url', built), map: null };
    },
  };
}
