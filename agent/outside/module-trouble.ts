import { basename, dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, type Place } from '../../env/input-error.ts';
import { plainText } from './plain-text.ts';

/** Where a user's code came from: its path as they wrote it, its real path, and its text. */
export interface Origin {
  readonly path: string;
  /** Empty for a function that was handed to the API. */
  readonly file: string;
  readonly source: string;
}

export interface UserModule extends Origin {
  /** Of the file alone, and not of what it imports. */
  readonly hash: string;
  readonly exports: Readonly<Record<string, unknown>>;
}

export const DEFAULT_EXPORT = /\bexport\s+default\b|\bas default\b|\bmodule\.exports\b/;

const MAX_PROBLEM_CHARACTERS = 500;
const OUR_FOLDERS = ['env', 'agent', 'experiments', 'api', 'server', 'cli'].map((folder) =>
  fileURLToPath(new URL(`../../${folder}/`, import.meta.url)),
);
/** A place in a stack trace, or the one with which the compiler ends its message. */
const FRAME = /^(?:\s+at (?:async )?(?:[^/\\]*? \()?| )((?:file:|\/|[A-Z]:).*?):(\d+):\d+\)?$/gm;

/** Something that we found wrong with a module, as against something that it threw. */
export class Mistake extends InputError {}

/** Finds where a method or property is written. */
export function partNamed(name: string): RegExp {
  return new RegExp(`\\b${name}\\s*[(:=]`);
}

/** A mistake on the first line that matches `pattern`, or in the file as a whole. */
export function mistakeAt({ path, source }: Origin, pattern: RegExp, problem: string): Mistake {
  const index = source.search(pattern);
  return new Mistake(problem, { file: path, line: index < 0 ? undefined : source.slice(0, index).split('\n').length });
}

/** Calls a module's default export. `shape` says what it should make. */
export function madeBy(module: UserModule, given: object, shape: string): Readonly<Record<string, unknown>> {
  const make = module.exports.default;
  if (typeof make !== 'function' || /^class\b/.test(String(make))) {
    const place = DEFAULT_EXPORT.test(module.source) ? DEFAULT_EXPORT : /^export\b/m;
    throw mistakeAt(module, place, `the default export must be a function that makes ${shape}`);
  }
  const made: unknown = make(given);
  if (!isPromised(made)) return Object(made);
  throw mistakeAt(module, DEFAULT_EXPORT, 'the default export cannot be async. Await at the top of the file.');
}

/** Also keeps a promise that nobody awaits from ending the process if it is rejected. */
export function isPromised(value: unknown): value is PromiseLike<unknown> {
  if (value instanceof Promise) value.catch(() => {});
  return typeof (value as PromiseLike<unknown> | null | undefined)?.then === 'function';
}

/** What the user's code threw, at their own file and line. It goes into logs, so their folder is left out. */
export function thrownBy(origin: Origin, error: unknown): InputError {
  if (error instanceof Mistake) return error;
  const text = error instanceof Error ? `${error.name === 'Error' ? '' : `${error.name}: `}${error.message}` : error;
  const [first = ''] = (typeof text === 'string' ? text : 'something that is no Error was thrown').split('\n');
  const problem = origin.file ? first.replaceAll(dirname(origin.file) + sep, '') : first;
  return new InputError(plainText(problem.slice(0, MAX_PROBLEM_CHARACTERS)).trim(), placeOf(origin, error));
}

/** The innermost place that is neither ours nor a library's. */
function placeOf({ path, file }: Origin, error: unknown): Place {
  const stack = error instanceof Error ? String(error.stack) : '';
  for (const [, written = '', digits] of stack.matchAll(FRAME)) {
    const frame = written.startsWith('file:') ? fileURLToPath(written) : written;
    const line = Number(digits);
    if (frame === file) return { file: path, line };
    if (frame.includes(`${sep}node_modules${sep}`) || OUR_FOLDERS.some((ours) => frame.startsWith(ours))) continue;
    return { file: file ? join(dirname(path), relative(dirname(file), frame)) : basename(frame), line };
  }
  return { file: path };
}
