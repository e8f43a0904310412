import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { packageFile } from '../../experiments/package-files.ts';
import { PYTHON_PATH } from '../support/python.ts';

const MTOM_BIN = packageFile('dist/cli/main.js');

/** Runs the built command where the guide's reader does. It gives the output, or rejects if the command fails. */
export async function mtomInExamples(...words: string[]) {
  const env = { PATH: PYTHON_PATH, MTOM_BIN };
  const options = { cwd: packageFile('examples'), env };
  return (await promisify(execFile)(process.execPath, [MTOM_BIN, ...words], options)).stdout;
}
