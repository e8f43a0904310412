// Makes one file for the Data page. It is a process, so that its priority and memory are its own and it can be stopped.
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../env/input-error.ts';
import type { StoreLocation } from '../../experiments/store/location.ts';
import type { Pool } from '../../experiments/store/tables.ts';
import type { FileWish } from './data-protocol.ts';

export interface FileOrder extends StoreLocation {
  readonly study: string;
  readonly pool: Pool;
  readonly wish: FileWish;
  /** In a folder that holds nothing else. */
  readonly out: string;
}

export type FileNews =
  { readonly percent: number } | { readonly isDone: true } | { readonly problem: string; readonly isOurs: boolean };

const order: FileOrder = JSON.parse(process.env.MTOM_FILE_ORDER ?? '');
const tell = (news: FileNews): void => void process.send?.(news, () => {});

// Ctrl-C reaches this process too, and it is the server's to stop it.
process.on('SIGINT', () => {});
// The server has died, so nobody else would remove the file.
process.on('disconnect', () => {
  rmSync(dirname(order.out), { recursive: true, force: true });
  process.exit(1);
});

let told = 0;
function onProgress(share: number): void {
  const percent = Math.floor(100 * share);
  if (percent > told) tell({ percent });
  told = percent;
}

async function make({ pool, wish, ...rest }: FileOrder): Promise<unknown> {
  const job = { ...rest, includeTest: pool === 'test', leaveOutLive: true, onProgress };
  if (wish.kind === 'report')
    return (await import('../../experiments/analysis/report/write-report.ts')).writeReport(job);
  return (await import('../../experiments/dataset/export-dataset.ts')).exportDataset({ ...job, ...wish });
}

try {
  await make(order);
  tell({ isDone: true });
} catch (error) {
  const isOurs = !(error instanceof InputError);
  tell({ problem: isOurs ? ((error as Error).stack ?? String(error)) : (error as Error).message, isOurs });
}
