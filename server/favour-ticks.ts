import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** V8 reads each of these anew at every collection, so they can be set in a running process. */
const COLLECTOR_FLAGS = [
  // With 500 games, the default collects the whole heap every 2 to 3 s.
  '--heap-growing-percent=300',
  // Leaves marking to the helper threads. The main thread would do most of it in one burst.
  '--no-incremental-marking-task',
];

/** Keeps garbage collection out of the way of the games. It changes the whole process, so only `serve` calls it. */
export function favourTicks(): void {
  for (const flag of COLLECTOR_FLAGS) setFlagsFromString(flag);
  if (process.platform === 'linux') lowerHelperThreads();
}

/** V8 marks the heap on four threads however few the cores, and they would take the games' core from them. */
function lowerHelperThreads(): void {
  try {
    const helpers = readdirSync('/proc/self/task').filter((id) => Number(id) !== process.pid);
    for (const id of helpers) setPriority(Number(id), constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // Some containers forbid this. Ticks are then a little later under load.
  }
}

/** Leaves another process only the time that the games do not want, as far as the system allows. */
export function yieldToGames(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_LOW);
  } catch {
    // Some containers forbid this. The work is still off the thread of the games.
  }
  // Linux takes a core for busy even under the lowest priority, and then queues the games on another.
  if (process.platform === 'linux') execFile('chrt', ['--idle', '--all-tasks', '--pid', '0', String(pid)], () => {});
}
