import { createHash } from 'node:crypto';
import { readFileSync, realpathSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { InputError } from '../../env/input-error.ts';
import type { ModuleSpec } from '../player-spec.ts';
import { type Origin, thrownBy, type UserModule } from './module-trouble.ts';

type Loaded = Omit<UserModule, 'path'>;

/** By absolute path. Like Node's own imports, each file runs once in a thread. */
const loading = new Map<string, Promise<Loaded>>();
const loaded = new Map<string, Loaded>();

const madeInCode = new WeakMap<ModuleSpec, UserModule>();

/** Lets a function stand where a module's path does. Only this thread knows the spec. */
export function moduleFor(make: (given: never) => unknown): ModuleSpec {
  const spec = { name: 'module', path: `code:${make.name || 'anonymous'}`, folder: '' } as const;
  const hash = hashOf(String(make));
  madeInCode.set(spec, { path: spec.path, file: '', source: '', hash, exports: { default: make } });
  return spec;
}

export async function loadModule(spec: ModuleSpec): Promise<UserModule> {
  if (madeInCode.has(spec)) return loadedModule(spec);
  const key = resolve(spec.folder, spec.path);
  const module = loading.get(key) ?? run(read(spec.path, key));
  loading.set(key, module);
  try {
    loaded.set(key, await module);
  } catch (error) {
    loading.delete(key);
    throw error;
  }
  return loadedModule(spec);
}

export function loadedModule(spec: ModuleSpec): UserModule {
  const { path, folder } = spec;
  const module = madeInCode.get(spec) ?? loaded.get(resolve(folder, path));
  if (!module) throw new Error(`${path} has not been loaded: await loadOutside first`);
  return { ...module, path };
}

function hashOf(source: string): string {
  return createHash('sha256').update(source).digest('hex').slice(0, 16);
}

function read(path: string, absolute: string): Origin {
  try {
    return { path, file: realpathSync(absolute), source: readFileSync(absolute, 'utf8') };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem =
      code === 'ENOENT' ? `there is no such file. Looked for ${absolute}.` : `it cannot be read (${code}).`;
    throw new InputError(problem, { file: path });
  }
}

async function run(origin: Origin): Promise<Loaded> {
  const { file, source } = origin;
  // The API is built on this folder, so it cannot be imported by name. It is only handed on.
  const apiUrl = new URL(`../../api/index${extname(import.meta.url)}`, import.meta.url).href;
  const [{ createJiti }, api] = await Promise.all([import('jiti'), import(apiUrl)]);
  // No cache on disk: its default place is a folder that other users of the machine can write to.
  const jiti = createJiti(file, { virtualModules: { 'mtom-kitchen': api }, fsCache: false, interopDefault: true });
  try {
    const exports = Object(await jiti.evalModule(source, { filename: file, async: true, forceTranspile: true }));
    return { file, source, exports, hash: hashOf(source) };
  } catch (error) {
    throw thrownBy(origin, error);
  }
}
