// @ts-check
// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh clone.
// It runs before anything is installed, so it can import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['env', 'agent', 'experiments', 'server', 'client', 'cli', 'api', 'tsconfig.json', 'vite.config.ts'];

/**
 * When a file, or anything in a folder, last changed; 0 if it is missing.
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

/** @param {string} command */
function run(command) {
  // Its output goes to standard error, which leaves standard output to the command that follows.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing and building. This takes about a minute, once.');
  run('npm ci --include=dev --loglevel=error');
}
if (changedAt('dist/.built') < Math.max(...SOURCES.map(changedAt))) run('npm run build --silent');
