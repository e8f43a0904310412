import { InputError } from '../../env/input-error.ts';
import { builtinMind } from '../builtin/builtin-mind.ts';
import { type Capabilities, type MindSource, MODULES } from '../mind/mind.ts';
import type { MindSpec } from '../player-spec.ts';
import { failedMind, guardedMind, isPromised } from './guarded-mind.ts';
import { mistakeAt, thrownBy } from './module-trouble.ts';
import { loadedModule, type UserModule } from './modules.ts';
import type { MakeMind, Mind as OwnMind } from './own-mind.ts';

const PARTS = [...MODULES, 'observe'] as const;
const EXPORT = /^\s*?export default|^export|module\.exports/m;
const SHAPE = 'as in: export default () => ({ theoryOfMind: () => ({ partnerDoes: ["beef"] }) })';
const SAMPLE: Capabilities = { seat: 2, tom: true, maySpeak: true, mayHear: true, language: 'en', recentTicks: 25 };

/** The mind of ours that does all or the rest of the thinking. A module must have been loaded. */
export function baseOf(spec: MindSpec): 'builtin' | 'llm' {
  if (spec.name !== 'module') return spec.name;
  const module = loadedModule(spec);
  const { base = 'builtin' } = module.exports;
  if (base === 'builtin' || base === 'llm') return base;
  throw mistakeAt(module, /\bbase\b\s*[=:]/, "base must be 'builtin' or 'llm'.");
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
    module: spec,
    create(capabilities) {
      try {
        return guardedMind(module, partsOf(module, capabilities), base.create(capabilities), base === builtinMind);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return failedMind(error);
      }
    },
  };
}

/** Makes one mind and throws it away, so that a mistake shows before any game or participant does. */
export function checkMindModule(module: UserModule): void {
  partsOf(module, SAMPLE);
}

function partsOf(module: UserModule, capabilities: Capabilities): OwnMind {
  const make = module.exports.default;
  if (typeof make !== 'function')
    throw mistakeAt(module, EXPORT, `the default export must be a function that makes a mind, ${SHAPE}`);
  let own: OwnMind;
  try {
    own = Object((make as MakeMind)({ ...capabilities }));
  } catch (error) {
    throw thrownBy(module, error);
  }
  if (isPromised(own)) {
    own.then(undefined, () => {});
    throw mistakeAt(module, EXPORT, 'the default export cannot be async. Await what it needs at the top of the file.');
  }
  if ('act' in own) throw mistakeAt(module, EXPORT, 'this makes a player, not a mind. Name it where a player goes.');
  const odd = PARTS.find((part) => own[part] !== undefined && typeof own[part] !== 'function');
  if (odd) throw mistakeAt(module, new RegExp(`\\b${odd}\\b`), `${odd} must be a function.`);
  if (!MODULES.some((part) => own[part]))
    throw mistakeAt(module, EXPORT, `the mind has none of ${MODULES.join(', ')}. Give at least one, ${SHAPE}`);
  return own;
}
