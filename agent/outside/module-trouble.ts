import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, type Place } from '../../env/input-error.ts';

/** Where a user's code came from: its path as they wrote it, its real path, and its text. */
export interface Origin {
  readonly path: string;
  readonly file: string;
  readonly source: string;
}

const MAX_PROBLEM_CHARACTERS = 500;
const OUR_FOLDERS = ['env', 'agent', 'experiments', 'api', 'server', 'cli'].map((folder) =>
  fileURLToPath(new URL(`../../${folder}/`, import.meta.url)),
);
/** A place in a stack trace, or the one with which the compiler ends its message. */
const FRAME = /^(?:\s+at (?:async )?(?:.*? \()?| )((?:file:|\/|[A-Z]:).*?):(\d+):\d+\)?$/gm;

/** A mistake on the first line that matches `pattern`, or in the file as a whole. */
export function mistakeAt({ path, source }: Omit<Origin, 'file'>, pattern: RegExp, problem: string): InputError {
  const index = source.search(pattern);
  return new InputError(problem, {
    file: path,
    line: index < 0 ? undefined : source.slice(0, index).split('\n').length,
  });
}

/** What the user's code threw, at their own file and line. It goes into logs, so it names no absolute folder. */
export function thrownBy(origin: Origin, error: unknown): InputError {
  const text = error instanceof Error ? `${error.name === 'Error' ? '' : `${error.name}: `}${error.message}` : error;
  const [first = ''] = (typeof text === 'string' ? text : 'something that is no Error was thrown').split('\n');
  const problem = origin.file ? first.replaceAll(dirname(origin.file) + sep, '') : first;
  return new InputError(problem.trim().slice(0, MAX_PROBLEM_CHARACTERS), placeOf(origin, error));
}

function placeOf({ path, file }: Origin, error: unknown): Place {
  const stack = error instanceof Error ? String(error.stack) : '';
  for (const [, written = '', line] of stack.matchAll(FRAME)) {
    const frame = written.startsWith('file:') ? fileURLToPath(written) : written;
    if (frame === file) return { file: path, line: Number(line) };
    if (!file || frame.includes(`${sep}node_modules${sep}`) || OUR_FOLDERS.some((ours) => frame.startsWith(ours)))
      continue;
    return { file: join(dirname(path), relative(dirname(file), frame)), line: Number(line) };
  }
  return { file: path };
}
