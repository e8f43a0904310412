import type { MindSource } from '../mind/mind.ts';
import { hasMind, type MindSpec, type PlayerSpec } from '../player-spec.ts';
import { baseOf, checkMindModule, mindFrom } from './module-mind.ts';
import { checkPlayerModule } from './module-player.ts';
import type { UserModule } from './module-trouble.ts';
import { loadModule } from './modules.ts';

/** The exports that have passed a check, so that a worker does not repeat it for every batch of games. */
const passed = { player: new WeakSet<object>(), mind: new WeakSet<object>() };

function checkOnce(module: UserModule, role: keyof typeof passed): void {
  if (passed[role].has(module.exports)) return;
  (role === 'player' ? checkPlayerModule : checkMindModule)(module);
  passed[role].add(module.exports);
}

/** Imports and checks the modules that these players name, so that seating them needs no waiting. */
export async function loadOutside(specs: readonly PlayerSpec[]): Promise<void> {
  for (const spec of specs) {
    if (spec.name === 'module') checkOnce(await loadModule(spec), 'player');
    else if (hasMind(spec) && spec.mind) await loadBase(spec.mind);
  }
}

/** Imports and checks a mind's module, if it is one, and tells which mind of ours it needs. */
export async function loadBase(spec: MindSpec): Promise<'builtin' | 'llm'> {
  if (spec.name === 'module') checkOnce(await loadModule(spec), 'mind');
  return baseOf(spec);
}

/** `bases.llm` is called only if the module asks for that base. */
export async function loadMind(
  path: string,
  folder: string,
  bases: { readonly llm?: () => MindSource | Promise<MindSource> } = {},
): Promise<MindSource> {
  const spec = { name: 'module', path, folder } as const;
  return mindFrom(spec, (await loadBase(spec)) === 'llm' ? await bases.llm?.() : undefined);
}
