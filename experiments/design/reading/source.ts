import { type Finding, nameOfPath, type Path, type Remark } from '../findings.ts';
import type { Span } from './written.ts';

/** Normalising sorts a letter's accents in quadratic time, so a file with a heap of them is refused as it is. */
export const MAX_ACCENTS = 200;
export const HEAP_OF_ACCENTS = new RegExp(`(?<!\\p{M})\\p{M}{${MAX_ACCENTS + 1}}`, 'u');

/** Where a value and its key were written. An item of a list has no key. */
export interface Spot {
  readonly key: Span | null;
  readonly value: Span;
}

/** A study's text, free of what editors add unasked, which remembers where each value came from. */
export class Source {
  readonly text: string;
  readonly #spots = new Map<string, Spot>();

  constructor(saved: string) {
    const bare = saved.replace(/^\uFEFF+/, '');
    const lines = (HEAP_OF_ACCENTS.test(bare) ? bare : bare.normalize('NFC')).split(/\r\n|\r|\n/);
    this.text = `${lines.map((line) => line.trimEnd()).join('\n')}\n`;
  }

  mark(path: Path, spot: Spot): void {
    this.#spots.set(nameOfPath(path), spot);
  }

  /** False for a value that is a default. */
  has(path: Path): boolean {
    return this.#spots.has(nameOfPath(path));
  }

  remarkAt(offset: number, problem: string, suggestion: string, path: Path = []): Remark {
    const before = this.text.slice(0, offset).split('\n');
    return {
      line: before.length,
      column: (before.at(-1)?.length ?? 0) + 1,
      path: nameOfPath(path),
      problem,
      suggestion,
    };
  }

  remarkOn({ path, at, problem, suggestion }: Finding): Remark {
    return this.remarkAt(this.#offsetOf(path, at), problem, suggestion, path);
  }

  /** A value that was not written is placed at the nearest key above it that was. */
  #offsetOf(path: Path, at: Finding['at']): number {
    const spot = this.#spots.get(nameOfPath(path));
    if (!spot) return path.length > 0 ? this.#offsetOf(path.slice(0, -1), 'key') : 0;
    const { start, end } = spot.value;
    if (at === 'key') return spot.key?.start ?? start;
    if (!at) return start;
    const pieces = this.text.slice(start, end).split(at.words, at.nth + 2);
    return pieces.length > at.nth + 1 ? start + pieces.slice(0, -1).join(at.words).length : start;
  }
}
