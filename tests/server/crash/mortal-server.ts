import { type ChildProcess, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseStudy } from '../../../experiments/design/load-study.ts';
import { packageFile } from '../../../experiments/package-files.ts';
import { openStore, type Store } from '../../../experiments/store/store.ts';
import { endChild, untilItSays } from '../../support/service.ts';

/** Below the ports that the system hands out, so that no other socket is given it while the server is down. */
async function quietPort(): Promise<number> {
  const port = randomInt(20_000, 30_000);
  const probe = createServer().listen(port, '127.0.0.1');
  const isFree = await once(probe, 'listening').catch(() => false);
  await new Promise((resolve) => probe.close(resolve));
  return isFree ? port : quietPort();
}

/** The built `mtom serve` in a folder of its own. It can be killed, and started again on the same port and data. */
export async function mortalServer(studyText: string) {
  const folder = mkdtempSync(join(tmpdir(), 'mtom-crash-'));
  const port = await quietPort();
  writeFileSync(join(folder, 'study.yaml'), studyText);
  let child: ChildProcess | undefined;
  let isClosed = false;
  const server = {
    url: `http://127.0.0.1:${port}`,
    study: parseStudy(studyText).study,
    dataFolder: join(folder, 'data'),
    /** All that its processes have written to stderr. */
    complaints: '',
    async start() {
      if (isClosed) throw new Error('The server is closed');
      const args = [packageFile('dist/cli/main.js'), 'serve', 'study.yaml', '--port', String(port)];
      child = spawn(process.execPath, args, { cwd: folder, env: {} });
      child.stderr?.on('data', (bytes) => (server.complaints += bytes));
      await untilItSays(child, /Ctrl-C/);
    },
    /** Gives the exit code. */
    async kill(signal: NodeJS.Signals = 'SIGKILL') {
      await endChild(child, signal);
      return child?.exitCode;
    },
    async read<Result>(work: (store: Store) => Promise<Result>) {
      const store = await openStore(server.dataFolder, { role: 'reader' });
      return work(store).finally(() => store.close());
    },
    async close() {
      isClosed = true;
      await server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return server;
}

export type MortalServer = Awaited<ReturnType<typeof mortalServer>>;
