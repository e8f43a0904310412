import { InputError } from '../../env/input-error.ts';
import { builtinMind } from '../builtin/builtin-mind.ts';
import { ALL_MODULES, type Capabilities, type MindSource } from '../mind/mind.ts';
import type { MindSpec } from '../player-spec.ts';
import { frozen } from './frozen.ts';
import { failedMind, guardedMind } from './guarded-mind.ts';
import { DEFAULT_EXPORT, madeBy, mistakeAt, partNamed, thrownBy, type UserModule } from './module-trouble.ts';
import { loadedModule } from './modules.ts';
import type { Mind as OwnMind } from './own-mind.ts';

const PARTS = [...ALL_MODULES, 'observe'] as const;
const SHAPE = "a mind, as in: export default () => ({ theoryOfMind: () => ({ partnerDoes: ['beef'] }) })";
const SAMPLE: Capabilities = { seat: 2, tom: true, maySpeak: true, mayHear: true, language: 'en', recentTicks: 25 };

/** The mind of ours that does all or the rest of the thinking. A module must have been loaded. */
export function baseOf(spec: MindSpec): 'builtin' | 'llm' {
  if (spec.name !== 'module') return spec.name;
  const module = loadedModule(spec);
  const { base = 'builtin' } = module.exports;
  if (base === 'builtin' || base === 'llm') return base;
  throw mistakeAt(module, partNamed('base'), "base must be 'builtin' or 'llm'.");
}

/** The mind that a spec names. A module must have been loaded. `llm` is needed if that is the base. */
export function mindFrom(spec: MindSpec, llm?: MindSource): MindSource {
  const base = baseOf(spec) === 'llm' ? llm : builtinMind;
  if (!base) throw new InputError('this mind needs a language model, and none is connected.');
  if (spec.name !== 'module') return base;
  const module = loadedModule(spec);
  return {
    kind: spec.path,
    base: base.kind,
    hash: module.hash,
    model: base.model,
    promptHash: base.promptHash,
    promptHashWith: base.promptHashWith,
    module: spec,
    create(capabilities) {
      try {
        return guardedMind(module, partsOf(module, capabilities), base.create(capabilities), base === builtinMind);
      } catch (error) {
        return failedMind(thrownBy(module, error));
      }
    },
  };
}

/** Makes one mind and throws it away, so that a mistake shows before any game or participant does. */
export function checkMindModule(module: UserModule): void {
  try {
    partsOf(module, SAMPLE);
  } catch (error) {
    throw thrownBy(module, error);
  }
}

function partsOf(module: UserModule, capabilities: Capabilities): OwnMind {
  const { team } = capabilities;
  const own = madeBy(module, { ...capabilities, ...(team && { team: frozen(team) }) }, SHAPE);
  if ('act' in own)
    throw mistakeAt(module, DEFAULT_EXPORT, 'this makes a player, not a mind. Name it where a player goes.');
  const odd = PARTS.find((part) => own[part] !== undefined && typeof own[part] !== 'function');
  if (odd) throw mistakeAt(module, partNamed(odd), `${odd} must be a function.`);
  if (!ALL_MODULES.some((part) => own[part]))
    throw mistakeAt(
      module,
      DEFAULT_EXPORT,
      `the mind has none of ${ALL_MODULES.join(', ')}. Give at least one to make ${SHAPE}`,
    );
  return own;
}
