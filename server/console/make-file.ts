import { fork } from 'node:child_process';
import { InputError } from '../../env/input-error.ts';
import { yieldToGames } from '../favour-ticks.ts';
import type { FileNews, FileOrder } from './data-process.ts';

/** Makes a file in a process of low priority. Settles only once that process has gone, even if aborted. */
export function makeFile(order: FileOrder, onPercent: (percent: number) => void, signal: AbortSignal): Promise<void> {
  // A server that runs from its source, as in tests and `npm run dev`, needs the loader there too.
  const isSource = import.meta.url.endsWith('.ts');
  const script = new URL(`./data-process.${isSource ? 'ts' : 'js'}`, import.meta.url);
  const child = fork(script, {
    // Not an argument, which every user of the machine could read: it may hold the database's password.
    env: { ...process.env, MTOM_FILE_ORDER: JSON.stringify(order) },
    execArgv: isSource ? ['--import', 'tsx'] : [],
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    killSignal: 'SIGKILL',
    signal,
  });
  let failure: Error | null = new Error('its process stopped early, perhaps for lack of memory');
  child.once('spawn', () => child.pid && yieldToGames(child.pid));
  child.on('error', (error) => {
    failure = error;
  });
  child.on('message', (news: FileNews) => {
    if ('percent' in news) return onPercent(news.percent);
    if ('isDone' in news) failure = null;
    else failure = news.isOurs ? new Error(news.problem) : new InputError(news.problem);
    child.kill('SIGKILL');
  });
  return new Promise((resolve, reject) => child.once('close', () => (failure ? reject(failure) : resolve())));
}
