import { loadedModule } from '../../agent/outside/modules.ts';
import type { PlayerSpec } from '../../agent/player-spec.ts';

/** Gives a program the hash of its files, once. The log's header holds it, as in a study. */
export async function hashed(spec: PlayerSpec): Promise<PlayerSpec> {
  if (spec.name !== 'exec' || spec.hash) return spec;
  // Loaded only now, since it brings the study's modules with it.
  const { hashesOf, withHash } = await import('../design/own-code.ts');
  return withHash(spec, hashesOf(spec));
}

/** Of the user's own files that a player names, if any. A program must be `hashed`, and a module loaded. */
export function hashOf(spec: PlayerSpec): string | null {
  if (spec.name === 'exec') return spec.hash ?? null;
  const module = spec.name === 'module' ? spec : spec.mind;
  return module?.name === 'module' ? loadedModule(module).hash : null;
}
