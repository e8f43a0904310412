import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../env/input-error.ts';
import { PACKAGE_VERSION } from '../package-files.ts';
import { checked, parseJson, readUserFile } from '../user-files.ts';
import type { Prints } from './copy-store.ts';
import { TABLE_NAMES } from './table-pages.ts';

export const MANIFEST = 'backup.json';
const MAX_BYTES = 64 * 2 ** 10;

const manifestSchema = z.object({
  takenAt: z.iso.datetime(),
  release: z.string(),
  tables: z.record(z.string(), z.object({ rows: z.number(), digest: z.string() })),
});

/** What a backup held when it was made. */
export type Manifest = z.infer<typeof manifestSchema>;

export async function writeManifest(folder: string, takenAt: string, tables: Prints): Promise<void> {
  const manifest: Manifest = { takenAt, release: PACKAGE_VERSION, tables };
  await writeFile(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`, { mode: 0o600, flush: true });
}

/** Null for a plain data folder. */
export function readManifest(folder: string): Manifest | null {
  const file = join(folder, MANIFEST);
  if (!existsSync(file)) return null;
  return checked(manifestSchema, parseJson(readUserFile(file, MAX_BYTES), { file }), { file });
}

export function requireUnchanged({ tables }: Manifest, found: Prints, folder: string): void {
  const changed = TABLE_NAMES.filter((name) => tables[name]?.digest !== found[name]?.digest);
  if (changed.length === 0) return;
  const problem = `this backup has changed since it was made (in ${changed.join(', ')}), so nothing was restored.`;
  const advice = `If you have served it, delete its ${MANIFEST} to restore it as it is now. If not, it is damaged.`;
  throw new InputError(`${problem} ${advice}`, { file: folder });
}
