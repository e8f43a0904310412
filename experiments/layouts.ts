import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { InputError } from '../env/input-error.ts';
import type { Layout } from '../env/layout.ts';
import { parseLayout } from '../env/parse-layout.ts';
import { packageFile } from './package-files.ts';
import { nameOfFile, readUserFile } from './user-files.ts';

export const PAIR_LAYOUTS = ['counter-circuit', 'asymmetric-advantages', 'forced-coordination'] as const;
/** With room for six chefs. */
export const TEAM_LAYOUTS = ['brigade', 'banquet-hall'] as const;
export const BUNDLED_LAYOUTS = [...PAIR_LAYOUTS, ...TEAM_LAYOUTS] as const;
export const DEFAULT_LAYOUT = 'counter-circuit';

const MAX_LAYOUT_BYTES = 64 * 1024;

export interface NamedLayout {
  /** Never a path, which could carry a user's name into published logs. */
  readonly name: string;
  readonly layout: Layout;
}

const bundled = new Map<string, NamedLayout>();

/** Takes a bundled name or a path. A relative path is tried beside `folder` first, if one is given. */
export function loadLayout(nameOrPath: string, folder?: string): NamedLayout {
  const name = BUNDLED_LAYOUTS.find((known) => known === nameOrPath.trim().toLowerCase());
  if (name) {
    // Games on one bundled layout share the object, and with it the teammate's distance tables.
    const loaded = bundled.get(name) ?? readLayout(packageFile(`layouts/${name}.txt`));
    bundled.set(name, loaded);
    return loaded;
  }
  const path = [resolve(folder ?? '.', nameOrPath), nameOrPath].slice(folder ? 0 : 1).find(existsSync);
  if (path || nameOrPath === '-') return readLayout(path ?? '-');
  const names = BUNDLED_LAYOUTS.join(', ');
  throw new InputError(`there is no such layout. Give the path of a file, or one of: ${names}.`, { file: nameOrPath });
}

function readLayout(path: string): NamedLayout {
  const layout = parseLayout(readUserFile(path, MAX_LAYOUT_BYTES), nameOfFile(path));
  return { name: path === '-' ? 'custom' : basename(path, extname(path)), layout };
}
