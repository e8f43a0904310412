import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packageFile } from '../../experiments/package-files.ts';
import { temporaryFolder, until } from './serving.ts';

/** Runs the built `mtom serve` in an empty folder, with none of this machine's settings. */
export function runServe(args: readonly string[], folder = temporaryFolder(), env = {}) {
  const child = spawn(process.execPath, [packageFile('dist/cli/main.js'), 'serve', ...args], { cwd: folder, env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) child[name].on('data', (bytes) => (output[name] += bytes));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const link = () => until(() => /Play at (\S+)\n/.exec(output.stdout)?.[1]);
  return { child, output, exited, link, logFolder: join(folder, 'data', 'logs') };
}
