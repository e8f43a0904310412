import type { FileHashes } from '../experiments/design/study.ts';

const SHOWN_DIGITS = 8;

/** A teammate of the researcher's, and which files the study's version covers. */
export function codeWords(name: string, files: FileHashes): string {
  const hashes = Object.entries(files).map(([path, hash]) =>
    `${path === name ? '' : path} ${hash.slice(0, SHOWN_DIGITS)}`.trim(),
  );
  return `${name} (${hashes.join(', ') || 'it names no file, so a change to its code makes no new version'})`;
}
