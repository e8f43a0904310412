import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { programEnvironment } from './environment.ts';

/**
 * Leaves a watcher in the new process group, and then becomes the program, whose words are passed on and never read as
 * shell code. The watcher waits on descriptor 3, a pipe to us that the system closes however we end, even by `kill -9`
 * or with a terminated thread, and then ends the group. It forks twice so that it is no child of the program's.
 */
const WATCHED = `
( (trap '' HUP INT TERM; read -r _ <&3; kill -s TERM 0; sleep 1; kill -s KILL 0) </dev/null >/dev/null 2>&1 & )
exec "$@" 3<&-`;

const isWindows = process.platform === 'win32';

/** Starts a program so that it and its children can be ended together, and cannot outlive this thread. */
export function spawnGroup(
  [file, ...words]: readonly [string, ...string[]],
  cwd: string,
): ChildProcessWithoutNullStreams {
  const options = { cwd, env: programEnvironment() };
  // There Node puts the program in a job that ends with our process.
  if (isWindows) return spawn(file, words, { ...options, windowsHide: true });
  return spawn('/bin/sh', ['-c', WATCHED, 'mtom', file, ...words], {
    ...options,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}

export function killGroup(child: ChildProcessWithoutNullStreams): void {
  const { pid } = child;
  if (pid === undefined) return;
  if (isWindows) {
    if (child.exitCode === null)
      spawn('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' }).on('error', () => child.kill());
    return;
  }
  try {
    // The watcher keeps the group's id in use, so it cannot have passed to a stranger.
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The group has gone already.
  }
}
