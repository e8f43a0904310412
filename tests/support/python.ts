import { execFile, spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, beforeEach } from 'vitest';
import { packageFile } from '../../experiments/package-files.ts';

const INSTALL_MS = 600_000;

/** Debian's Python comes without `ensurepip`, which a venv needs. */
const hasPython =
  spawnSync('python3', ['-c', 'import ensurepip, fcntl, sys; sys.exit(sys.version_info < (3, 10))']).status === 0;
const lacksPython = !hasPython && !process.env.CI;

/** A PATH whose `python` has our package installed. */
export const PYTHON_PATH = [packageFile('.venv/bin'), process.env.PATH].join(delimiter);

let installed: Promise<unknown> | undefined;

/** Call it at the top of a file or a `describe`. It skips the tests where Python is absent, or fails them in CI. */
export function needsPython() {
  beforeAll(async () => {
    if (lacksPython) return;
    installed ??= promisify(execFile)('python3', [packageFile('python/make_venv.py')]);
    await installed;
  }, INSTALL_MS);
  beforeEach(({ skip }) => skip(lacksPython, 'Python 3.10 or later, with venv, is not installed'));
}

/** Runs the venv's Python from the project's root. `output` has both streams. */
export function python(words: string[], env = {}) {
  const options = {
    cwd: packageFile('.'),
    env: { ...process.env, PATH: PYTHON_PATH, MTOM_BIN: packageFile('dist/cli/main.js'), ...env },
  };
  return new Promise<{ code: unknown; stdout: string; output: string }>((resolve) => {
    const child = execFile('python', words, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, output: stdout + stderr }),
    );
    child.stdin?.end();
  });
}
