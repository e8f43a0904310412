import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const PASSWORD = 'five-hundred-pans-alight';
export const TICK_MS = 250;

const near = (path) => fileURLToPath(new URL(path, import.meta.url));

/** `mtom serve` as built, on the embedded store in `folder`. `limits` are for what has no flag. */
export function withStudyServer({ folder, studyText, maxGames, limits }, work) {
  const study = join(folder, 'crowd.yaml');
  writeFileSync(study, studyText);
  // Each simulated participant has an address of their own, as if behind a proxy.
  const line = ['serve', study, '--port', '0', '--data', join(folder, 'data'), '--trust-proxy', '1'];
  line.push('--max-games', String(maxGames));
  return withServer(near('../../../dist/cli/main.js'), line, { cwd: folder, limits }, work);
}

export function withBareServer(work) {
  return withServer(near('bare-server.js'), [], {}, work);
}

/** The server gets none of our environment, so no developer's database, Redis or model can be reached. */
async function withServer(script, line, { cwd, limits }, work) {
  const child = fork(script, line, {
    cwd,
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    env: { MTOM_CONSOLE_PASSWORD: PASSWORD, MTOM_BENCH_PROBE: JSON.stringify({ tickMs: TICK_MS, limits }) },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const died = exited.then(([code]) => Promise.reject(new Error(`the server stopped (exit code ${code})`)));
  async function ask(question, details = {}) {
    child.send({ question, ...details });
    return (await Promise.race([once(child, 'message'), died]))[0];
  }
  try {
    return await work({ url: await Promise.race([addressIn(child.stdout), died]), ask });
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}

function addressIn(output) {
  return new Promise((resolve) => {
    createInterface(output).on('line', (line) => {
      const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
      if (url) resolve(url);
    });
  });
}
