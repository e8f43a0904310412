import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { packageFile } from '../../../experiments/package-files.ts';
import { openStore } from '../../../experiments/store/store.ts';
import type { Ticket } from '../../../server/protocol.ts';
import { freshDatabase } from '../../support/postgres.ts';
import { startRedis } from '../../support/redis-server.ts';
import { endChild, untilItSays } from '../../support/service.ts';
import { roundRobin } from './round-robin.ts';

export type Deployment = Awaited<ReturnType<typeof deploy>>;
export type Node = Awaited<ReturnType<typeof startNode>>;

/** The built `mtom serve`, in a folder of its own, as on a machine of its own. */
async function startNode(studyText: string, flags: string[], env: object, cleanUps: (() => unknown)[]) {
  const folder = mkdtempSync(join(tmpdir(), 'mtom-node-'));
  writeFileSync(join(folder, 'study.yaml'), studyText);
  const args = [packageFile('dist/cli/main.js'), 'serve', 'study.yaml', '--port', '0', '--mind', 'builtin', ...flags];
  const child = spawn(process.execPath, args, { cwd: folder, env: { ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) child[name].on('data', (bytes) => (output[name] += bytes));
  const exited = once(child, 'close').then(([code]) => code as number | null);
  cleanUps.push(() => endChild(child, 'SIGKILL').then(() => rmSync(folder, { recursive: true, force: true })));
  await untilItSays(child, /Ctrl-C/);
  const port = Number(/Console: http:\S+:(\d+)/.exec(output.stdout)?.[1]);
  return { child, output, exited, port, url: `http://127.0.0.1:${port}` };
}

/** A Redis, a database and a proxy, with no process behind it yet. */
export async function deploy() {
  const [redisServer, databaseUrl] = await Promise.all([startRedis(), freshDatabase()]);
  const nodes: Node[] = [];
  const proxy = await roundRobin(() => nodes.map(({ port }) => port));
  const store = await openStore({ dataFolder: tmpdir(), databaseUrl }, { role: 'node' });
  const redis = new Redis(redisServer.url, { retryStrategy: () => 50, maxRetriesPerRequest: null }).on(
    'error',
    () => {},
  );
  const cleanUps: (() => unknown)[] = [proxy.close, () => redis.disconnect(), redisServer.close, () => store.close()];
  const env = { REDIS_URL: redisServer.url, DATABASE_URL: databaseUrl };

  /** A hash of the study's, whatever its prefix. */
  async function hash(name: string) {
    const [key] = await redis.keys(`*:${name}`);
    return key ? redis.hgetall(key) : {};
  }

  return {
    url: proxy.url,
    /** Those behind the proxy. */
    nodes,
    store,
    redis,
    redisServer,
    hash,
    async start(studyText: string, flags: string[]) {
      const node = await startNode(studyText, flags, env, cleanUps);
      nodes.push(node);
      return node;
    },
    /** As in a rolling restart. Gives the exit code. */
    retire(node: Node) {
      nodes.splice(nodes.indexOf(node), 1);
      node.child.kill('SIGTERM');
      return node.exited;
    },
    /** The process that has a ticket's room, and another. */
    async hostOf({ reservation }: Ticket) {
      const advert = (await hash('processes'))[reservation.processId ?? ''];
      const host = nodes.find(({ port }) => advert?.includes(`:${port} `));
      if (!host) throw new Error('No listed process has this room');
      return { host, other: nodes.find((node) => node !== host) as Node };
    },
    close: () => Promise.all(cleanUps.map((cleanUp) => cleanUp())),
  };
}
