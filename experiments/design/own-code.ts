// The researcher's own players and minds in a study. Nothing here loads or starts them.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { splitCommand } from '../../agent/outside/command.ts';
import { isOutside, type ModuleSpec, type ProgramSpec, parsePlayer } from '../../agent/player-spec.ts';
import { explainFileError } from '../user-files.ts';
import { ownCodeIn } from './plan.ts';
import type { FileHashes, Study } from './study.ts';

const CHUNK_BYTES = 2 ** 20;
const LOGGED_DIGITS = 16;

export type OwnSpec = ModuleSpec | ProgramSpec;

/** Null for a name of ours. A mind's module is named as a player's is. */
export function ownSpecOf(name: string, folder: string): OwnSpec | null {
  const spec = parsePlayer(name, folder);
  return isOutside(spec) ? spec : null;
}

/** Other code is another teammate, so its hashes belong to the study's version. A study with none is left as it is. */
export function withCodeHashes(study: Study, folderOf: (name: string) => string): Study {
  const { code: _, ...rest } = study;
  const { players, minds } = ownCodeIn(study);
  const entries = [...players, ...minds].flatMap((name) => {
    const spec = ownSpecOf(name, folderOf(name));
    return spec ? [[name, hashesOf(spec)] as const] : [];
  });
  return entries.length > 0 ? { ...rest, code: Object.fromEntries(entries) } : rest;
}

/** Gives a program one hash of its files, so that each log shows which code really played. A module has its own. */
export function withHash(spec: OwnSpec, files: FileHashes = {}): OwnSpec {
  const hashes = Object.values(files);
  if (spec.name === 'module' || hashes.length === 0) return spec;
  return { ...spec, hash: createHash('sha256').update(hashes.join('\n')).digest('hex').slice(0, LOGGED_DIGITS) };
}

export function isFile(path: string, folder: string): boolean {
  try {
    return statSync(resolve(folder, path)).isFile();
  } catch {
    return false;
  }
}

export function hashesOf(spec: OwnSpec): FileHashes {
  const paths = spec.name === 'module' ? [spec.path] : splitCommand(spec.command).flatMap(filesMeantBy);
  const files = [...new Set(paths)].filter((path) => isFile(path, spec.folder));
  return Object.fromEntries(files.map((path) => [path, hashOfFile(path, spec.folder)]));
}

/** As in `agent.py`, `--weights=best.pt` and `python -m agents.best`. */
function filesMeantBy(word: string, index: number, words: readonly string[]): string[] {
  const module = word.replaceAll('.', '/');
  if (words[index - 1] === '-m') return [word, `${module}.py`, `${module}/__main__.py`];
  return [word, word.slice(word.indexOf('=') + 1)];
}

/** In pieces, since a network's weights may not fit in memory. */
function hashOfFile(path: string, folder: string): string {
  const [hash, buffer] = [createHash('sha256'), Buffer.allocUnsafe(CHUNK_BYTES)];
  let descriptor: number | undefined;
  try {
    descriptor = openSync(resolve(folder, path), 'r');
    for (let count = readSync(descriptor, buffer); count > 0; count = readSync(descriptor, buffer))
      hash.update(buffer.subarray(0, count));
    return hash.digest('hex');
  } catch (error) {
    throw explainFileError(error, path);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
