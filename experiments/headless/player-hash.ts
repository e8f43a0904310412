import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { splitCommand } from '../../agent/outside/command.ts';
import { loadedModule } from '../../agent/outside/modules.ts';
import type { PlayerSpec, ProgramSpec } from '../../agent/player-spec.ts';
import { explainFileError } from '../user-files.ts';

/** Gives a program the hash of its files, once. The log's header holds it, as in a study. */
export async function hashed(spec: PlayerSpec): Promise<PlayerSpec> {
  if (spec.name !== 'exec' || spec.hash) return spec;
  // Loaded only now, since it brings the study's modules with it.
  const { withHash } = await import('../design/own-code.ts');
  return withHash(spec, await hashesOfFiles(spec));
}

/** Of the user's own files that a player names, if any. A program must be `hashed`, and a module loaded. */
export function hashOf(spec: PlayerSpec): string | null {
  if (spec.name === 'exec') return spec.hash ?? null;
  const module = spec.name === 'module' ? spec : spec.mind;
  return module?.name === 'module' ? loadedModule(module).hash : null;
}

async function hashesOfFiles({ command, folder }: ProgramSpec): Promise<Record<string, string>> {
  const hashes = new Map<string, string>();
  for (const name of splitCommand(command).flatMap(filesMeantBy)) {
    const path = resolve(folder, name);
    if (!(await stat(path).catch(() => null))?.isFile()) continue;
    const hash = createHash('sha256');
    try {
      for await (const bytes of createReadStream(path)) hash.update(bytes);
    } catch (error) {
      throw explainFileError(error, name);
    }
    hashes.set(name, hash.digest('hex'));
  }
  return Object.fromEntries(hashes);
}

/** As in `agent.py`, `--weights=best.pt` and `python -m agents.best`. */
function filesMeantBy(word: string, index: number, words: readonly string[]): string[] {
  const module = word.replaceAll('.', '/');
  if (words[index - 1] === '-m') return [word, `${module}.py`, `${module}/__main__.py`];
  return word.includes('=') ? [word, word.slice(word.indexOf('=') + 1)] : [word];
}
