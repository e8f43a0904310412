import { parentPort, workerData } from 'node:worker_threads';
import type { StoreLocation } from '../../experiments/store/location.ts';
import { type Db, openStore } from '../../experiments/store/store.ts';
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
  | { readonly problem: string; readonly code: ConsoleRefusal['error'] | null }
);

const store = await openStore(workerData as StoreLocation, { role: 'reader' });

async function carryOut({ id, name, args }: Order): Promise<void> {
  const read = READS[name] as (db: Db, args: unknown) => Promise<unknown>;
  try {
    const bytes = new TextEncoder().encode(JSON.stringify((await store.snapshot((db) => read(db, args))) ?? null));
    parentPort?.postMessage({ id, bytes } satisfies Outcome, [bytes.buffer as ArrayBuffer]);
  } catch (error) {
    const refused = refusalOf(error);
    const problem = refused?.message ?? (error as Error).stack ?? String(error);
    parentPort?.postMessage({ id, problem, code: refused?.code ?? null } satisfies Outcome);
  }
}

parentPort?.on('message', (order: Order | null) => {
  void (order ? carryOut(order) : store.close().then(() => parentPort?.close()));
});
