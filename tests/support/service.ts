import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';

/** A throwaway server on loopback, started from the installed program. */
export interface Service {
  /** Keeps its data and its port, for `start`. */
  stop(): Promise<void>;
  start(): Promise<void>;
  /** Stops it and deletes its data. */
  close(): Promise<void>;
}

export function findProgram(name: string, alsoIn: string[] = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...alsoIn];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Waits for the child's own word, so that another program on its port is never taken for it. */
export function untilItSays(child: ChildProcess, ready: RegExp) {
  return new Promise<void>((resolve, reject) => {
    let output: string | null = '';
    const read = (chunk: Buffer) => {
      if (output === null) return;
      output += chunk;
      if (!ready.test(output)) return;
      output = null;
      resolve();
    };
    child.stdout?.on('data', read);
    child.stderr?.on('data', read);
    child.once('error', reject).once('close', () => reject(new Error(`${child.spawnfile} stopped:\n${output}`)));
    const end = () => child.kill('SIGINT');
    process.once('exit', end);
    child.once('exit', () => process.off('exit', end));
  });
}

export async function endChild(child: ChildProcess | undefined, signal: NodeJS.Signals) {
  if (!child || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}
