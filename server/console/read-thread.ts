import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { StoreLocation } from '../../experiments/store/location.ts';
import { isStorageFault } from '../../experiments/store/storage-fault.ts';
import { type Db, openStore, type Store } from '../../experiments/store/store.ts';
import type { ConsoleRefusal } from './console-protocol.ts';
import { refusalOf } from './errors.ts';
import { READS, type Reads } from './reads.ts';

export interface Order {
  readonly id: number;
  readonly name: keyof Reads;
  readonly args: unknown;
}

/** A problem with no code is a fault of ours. */
export type Outcome = { readonly id: number } & (
  | { readonly bytes: Uint8Array }
  | { readonly problem: string; readonly code: ConsoleRefusal['error'] | null; readonly isStorageFault?: boolean }
);

try {
  // On Linux this lowers only this thread and those that it starts. Elsewhere it would lower the whole server.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // Some containers forbid this.
}

let opening: Promise<Store> | undefined;

/** While the database is away, each read tries again. */
function opened(): Promise<Store> {
  opening ??= openStore(workerData as StoreLocation, { role: 'reader' }).catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

async function close(): Promise<void> {
  await (await opening?.catch(() => undefined))?.close();
  parentPort?.close();
}

async function carryOut({ id, name, args }: Order): Promise<void> {
  const read = READS[name] as (db: Db, args: unknown) => Promise<unknown>;
  try {
    const store = await opened();
    const bytes = new TextEncoder().encode(JSON.stringify((await store.snapshot((db) => read(db, args))) ?? null));
    parentPort?.postMessage({ id, bytes } satisfies Outcome, [bytes.buffer as ArrayBuffer]);
  } catch (error) {
    if (isStorageFault(error)) {
      const fault = { id, problem: (error as Error).message, code: null, isStorageFault: true };
      return parentPort?.postMessage(fault satisfies Outcome);
    }
    const refused = refusalOf(error);
    const problem = refused?.message ?? (error as Error).stack ?? String(error);
    parentPort?.postMessage({ id, problem, code: refused?.code ?? null } satisfies Outcome);
  }
}

parentPort?.on('message', (order: Order | null) => {
  void (order ? carryOut(order) : close());
});
