// What `backup` and `restore` show alike.
import { SingleBar } from 'cli-progress';
import type { CopySummary } from '../experiments/backup/backup.ts';
import type { CopyOptions } from '../experiments/backup/copy-store.ts';
import { table } from './table.ts';

/** What a shell reports for a program that Ctrl-C ended. */
const INTERRUPTED = 130;

/** Runs a copy under a progress bar. Null if a signal stopped it. */
export async function watchCopy(copy: (options: CopyOptions) => Promise<CopySummary>): Promise<CopySummary | null> {
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  const bar = new SingleBar({ format: '{bar} {percentage}%', barsize: 20, clearOnComplete: true, linewrap: true });
  bar.start(1, 0);
  try {
    const options = { signal: interruption.signal, onProgress: (share: number) => bar.update(share) };
    return await copy(options).finally(() => bar.stop());
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    console.error('Stopped. Nothing was copied.');
    process.exitCode = INTERRUPTED;
    return null;
  }
}

export function contentsTable({ participants, answers, games, running, payBatches }: CopySummary): string {
  const counts = { participants, answers, games, 'of those, under way': running, 'pay batches': payBatches };
  return table(Object.entries(counts).map(([name, count]) => [name, count.toLocaleString('en')]));
}

export function studyNames({ studies }: CopySummary): string {
  return studies.map((name) => `"${name}"`).join(', ');
}
