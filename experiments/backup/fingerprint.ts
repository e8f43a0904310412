import { createHash } from 'node:crypto';
import type { Row } from './table-pages.ts';

const BITS = 256;

export interface TablePrint {
  readonly rows: number;
  readonly digest: string;
}

/** Sums the SHA-256 of each row. A sum ignores their order, which SQLite and Postgres give differently for text. */
export class Fingerprint {
  #rows = 0;
  #sum = 0n;

  add(rows: readonly Row[]): void {
    for (const row of rows) this.#sum = BigInt.asUintN(BITS, this.#sum + BigInt(`0x${hashOf(row)}`));
    this.#rows += rows.length;
  }

  get print(): TablePrint {
    return { rows: this.#rows, digest: this.#sum.toString(16).padStart(BITS / 4, '0') };
  }
}

function hashOf(row: Row): string {
  const hash = createHash('sha256');
  for (const column of Object.keys(row).sort()) {
    const value = row[column];
    if (value instanceof Uint8Array) hash.update(JSON.stringify([column, 'bytes', value.length])).update(value);
    else hash.update(JSON.stringify([column, value]));
  }
  return hash.digest('hex');
}
