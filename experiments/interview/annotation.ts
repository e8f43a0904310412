// The console's pages bundle this file, so it imports only types.
import type { Annotation } from '../turns/vocabulary.ts';

export const MAX_FACTOR_CHARACTERS = 2000;
export const MAX_COMMENT_CHARACTERS = 4000;

export const BLANK_ANNOTATION: Annotation = { codes: null, triggers: [], factors: {}, comment: '' };

export function isBlank({ codes, triggers, factors, comment }: Annotation): boolean {
  return codes === null && triggers.length === 0 && Object.keys(factors).length === 0 && comment.trim() === '';
}

/** Names one save. The page makes it up, so it knows its own save even if the answer never came. */
export interface Stamp {
  /** Random, and new each time that a page opens a game. */
  readonly editor: string;
  /** Counts up with that editor's changes. */
  readonly edit: number;
}

export interface SavedAnnotation {
  readonly turn: number;
  readonly annotation: Annotation;
  readonly stamp: Stamp;
}
