import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../env/input-error.ts';
import { packageFile } from '../package-files.ts';
import { nameOfFile, readUserFile } from '../user-files.ts';
import { errorOf, sentenceOf } from './findings.ts';
import { inspectStudy } from './inspect-study.ts';
import { hashOfStudy } from './resolve-study.ts';
import type { Study } from './study.ts';

export const BUNDLED_STUDIES = ['mtom', 'concurrent', 'teams'] as const;
/** What `mtom init` writes, and what is read when a folder is named. */
export const STUDY_FILE_NAME = 'study.yaml';

const MAX_STUDY_BYTES = 2 ** 20;

export interface LoadedStudy {
  readonly study: Study;
  readonly hash: string;
  /** Where the paths of its own teammates start. It is never stored. */
  readonly folder: string;
  /** These and the blockers are whole messages, each with its file and line. */
  readonly warnings: string[];
  /** Why the study may not take real participants yet. */
  readonly liveBlockers: string[];
}

export interface Origin {
  /** For messages. */
  readonly file?: string;
  /** Where layouts and teammates' files are looked for. */
  readonly folder?: string;
}

/** Takes a bundled name, a file, a folder that holds study.yaml, or `-` for standard input. */
export function loadStudy(nameOrPath: string): LoadedStudy {
  const { text, ...origin } = readStudy(nameOrPath);
  return parseStudy(text, origin);
}

export function parseStudy(text: string, { file, folder }: Origin = {}): LoadedStudy {
  const { study, mistakes, warnings, liveBlockers } = inspectStudy(text, folder);
  if (!study) throw errorOf(mistakes, file);
  return {
    study,
    hash: hashOfStudy(study),
    folder: resolve(folder ?? '.'),
    warnings: warnings.map((remark) => sentenceOf(remark, file)),
    liveBlockers: liveBlockers.map((remark) => sentenceOf(remark, file)),
  };
}

export function readStudy(nameOrPath: string): Required<Origin> & { readonly text: string } {
  const path = findStudy(nameOrPath);
  if (path === undefined) {
    const problem = `there is no such study. Give the path of a file, or one of: ${BUNDLED_STUDIES.join(', ')}.`;
    throw new InputError(problem, { file: nameOrPath });
  }
  const file = bundledStudy(nameOrPath) ?? nameOfFile(path);
  return { text: readUserFile(path, MAX_STUDY_BYTES), file, folder: dirname(path) };
}

/** The path of the file that `readStudy` would read. */
export function findStudy(nameOrPath: string): string | undefined {
  const name = bundledStudy(nameOrPath);
  if (name) return packageFile(`experiments/studies/${name}.yaml`);
  return nameOrPath === '-' ? '-' : [join(nameOrPath, STUDY_FILE_NAME), nameOrPath].find(existsSync);
}

export function bundledStudy(name: string): string | undefined {
  return BUNDLED_STUDIES.find((known) => known === name.trim().toLowerCase());
}
