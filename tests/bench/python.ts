// MTOM_PYTHON names a Python with numpy, Gymnasium and PettingZoo. The default is python3.
import { execFileSync } from 'node:child_process';
import { table } from '../../dist/cli/table.js';
import { packageFile } from '../../dist/experiments/package-files.js';

export function run() {
  const env = { ...process.env, MTOM_BIN: packageFile('dist/cli/main.js'), PYTHONPATH: packageFile('python/src') };
  const script = packageFile('tests/bench/python_envs.py');
  const rows = execFileSync(process.env.MTOM_PYTHON ?? 'python3', ['-B', script], { env, encoding: 'utf8' });
  console.log(table(JSON.parse(rows)));
}
