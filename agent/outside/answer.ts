import { ACTIONS, type Action } from '../../env/actions.ts';
import { BURGERS, PARTS } from '../../env/items.ts';
import { INTENTS, PHRASES, type Utterance } from '../../env/messages.ts';
import type { TeamAct } from '../../env/team/acts.ts';
import { boundedAct } from '../../env/team/bounded-act.ts';
import { type Macro, macroSchema, PASSABLE } from '../macros.ts';
import { quoted } from './plain-text.ts';

/** An outside player's choice for one tick. With neither an action nor a macro, the running macro goes on. */
export interface Answer {
  readonly action?: Action | undefined;
  readonly macro?: Macro | undefined;
  readonly say?: Utterance | undefined;
}

export interface Problem {
  readonly problem: string;
}

const MACRO_NAMES = macroSchema.options.map((option) => option.shape.macro.value);

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads untrusted data. Unknown keys are ignored, and a null counts as left out. */
export function readAnswer(value: unknown): Answer | Problem {
  if (!isRecord(value)) return { problem: `an answer must be an object, not ${shown(value)}` };
  const { action = null, macro = null, say = null } = value;
  if (action !== null && macro !== null) return { problem: 'an answer takes an "action" or a "macro", not both' };
  const key = ACTIONS.find((known) => known === action);
  if (action !== null && !key) return notOneOf('action', action, ACTIONS);
  const work = macro === null ? undefined : readMacro(isRecord(macro) ? macro : value);
  if (work && 'problem' in work) return work;
  const utterance = say === null ? undefined : readUtterance(say);
  if (utterance && 'problem' in utterance) return utterance;
  return { action: key, macro: work, say: utterance };
}

/** Of an answer that `readAnswer` has accepted. Only a module's is read: a program hears no acts to answer. */
export function readAddress(answer: unknown): { readonly address?: TeamAct } | Problem {
  const offered = isRecord(answer) ? (answer.address ?? null) : null;
  if (offered === null) return {};
  const address = boundedAct(offered);
  const example = "{ kind: 'request', to: 2, work: 'beef', text: 'More beef, please' }";
  return address ? { address } : { problem: `"address" is no act, or lacks a key. Give one such as ${example}` };
}

function readMacro(value: Readonly<Record<string, unknown>>): Macro | Problem {
  const parsed = macroSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  if (!MACRO_NAMES.some((name) => name === value.macro)) return notOneOf('macro', value.macro, MACRO_NAMES);
  if (value.macro === 'prepare') return notOneOf('item', value.item, PARTS);
  return value.macro === 'passOn' ? notOneOf('item', value.item, PASSABLE) : notOneOf('burger', value.burger, BURGERS);
}

/** An empty text is silence. */
function readUtterance(say: unknown): Utterance | Problem | undefined {
  const { text = null, intent = null, phrase = null } = isRecord(say) ? say : { text: say };
  if (phrase !== null) {
    const code = PHRASES.find((known) => known === phrase);
    return code ? { phrase: code } : notOneOf('phrase', phrase, PHRASES);
  }
  if (typeof text !== 'string') return { problem: '"say" must be a text, or an object with a "text" or a "phrase"' };
  const work = INTENTS.find((known) => known === intent);
  if (intent !== null && !work) return notOneOf('intent', intent, INTENTS);
  // Databases refuse a NUL or half a surrogate pair, and terminals obey control characters.
  const words = text.replace(/[\p{Cc}\p{Cs}]+/gu, ' ').trim();
  return words === '' ? undefined : { text: words, ...(work && { intent: work }) };
}

function notOneOf(key: string, found: unknown, known: readonly string[]): Problem {
  return { problem: `"${key}" is ${shown(found)}. Use one of: ${known.join(', ')}` };
}

/** Never looks inside a value, which may be nested too deeply to print. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (value === undefined) return 'missing';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return isRecord(value) ? 'an object' : String(value);
}
