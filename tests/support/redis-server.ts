import { type ChildProcess, spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { endChild, findProgram, freePort, type Service, untilItSays } from './service.ts';

export const findRedis = () => findProgram('redis-server');

/** It saves nothing, so it is empty again after `stop` and `start`. */
export async function startRedis(): Promise<Service & { readonly url: string }> {
  const program = findRedis();
  if (!program) throw new Error('Redis is not installed. On Debian: apt-get install redis-server');
  const port = await freePort();
  const flags = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--dbfilename', `mtom-${port}.rdb`];
  let child: ChildProcess | undefined;
  const start = () => {
    child = spawn(program, flags, { cwd: tmpdir() });
    return untilItSays(child, /Ready to accept connections/);
  };
  const stop = () => endChild(child, 'SIGKILL');
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop, close: stop };
}
