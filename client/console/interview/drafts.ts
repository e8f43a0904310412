// Unsaved changes outlast a reload, or a new sign-in, in the tab's own storage. Saved ones leave nothing there.
import type { AnnotationSave } from '../../../server/console/interview-protocol.ts';

/** By turn. */
export type Drafts = readonly (readonly [number, AnnotationSave])[];

const keyOf = (gameId: string): string => `mtom-interview-1 ${gameId}`;

export function keepDrafts(gameId: string, drafts: Drafts): void {
  try {
    if (drafts.length > 0) sessionStorage.setItem(keyOf(gameId), JSON.stringify(drafts));
    else sessionStorage.removeItem(keyOf(gameId));
  } catch {
    // The browser allows no storage. It still asks before the page is left.
  }
}

export function keptDrafts(gameId: string): Drafts {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(gameId)) ?? '[]');
  } catch {
    return [];
  }
}
