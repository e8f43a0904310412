import { InputError } from '../../env/input-error.ts';

/** Past this, a file is most likely no study at all, and looking for more would only take time. */
export const MAX_MISTAKES = 100;

export type Path = readonly (string | number)[];

/** A mistake stops every use of a study, a blocker stops only live use, and a warning stops nothing. */
export type Severity = 'mistake' | 'blocker' | 'warning';

/** What a check has to say about the value at `path`. Both texts are whole sentences. */
export interface Finding {
  readonly severity: Severity;
  readonly path: Path;
  readonly problem: string;
  readonly suggestion: string;
  /** Points at the key, or at the `nth` place (from 0) where the value has some words. The default is the value. */
  readonly at?: 'key' | { readonly words: string; readonly nth: number };
}

/** A finding with its place in the file. Lines and columns count from 1. */
export interface Remark {
  readonly line: number;
  readonly column: number;
  /** Such as `timeline[2].title`. Empty where the file's structure could not be read. */
  readonly path: string;
  readonly problem: string;
  readonly suggestion: string;
}

function finder(severity: Severity): (path: Path, problem: string, suggestion: string, at?: Finding['at']) => Finding {
  return (path, problem, suggestion, at) => ({ severity, path, problem, suggestion, ...(at && { at }) });
}

export const mistake = finder('mistake');
export const blocker = finder('blocker');
export const warning = finder('warning');

export function nameOfPath(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index > 0 ? `.${key}` : key)).join('');
}

export function sentenceOf({ line, column, problem, suggestion }: Remark, file: string | undefined): string {
  return new InputError(`${problem} ${suggestion}`, { file, line, column }).message;
}

/** Tells the first mistake, and how many more there are. */
export function errorOf([first, ...others]: readonly Remark[], file: string | undefined): InputError {
  const more = others.length > 0 ? ` "mtom check" lists this and ${others.length} more.` : '';
  const place = { file, line: first?.line, column: first?.column };
  return new InputError(`${first?.problem} ${first?.suggestion}${more}`, place);
}
