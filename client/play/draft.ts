import { MAX_REFERENTS, type Referent } from '../../env/directives.ts';
import type { Shelf } from './shelf.ts';

/** A direction that has not been sent. */
export interface Draft {
  readonly text: string;
  readonly pointing: readonly Referent[];
}

export const BLANK_DRAFT: Draft = { text: '', pointing: [] };

export const isBlank = ({ text, pointing }: Draft): boolean => text.trim() === '' && pointing.length === 0;

/** The same for one tile, chef or order, whatever it holds by now. */
export function identityOf(referent: Referent): string {
  if (referent.kind === 'tile') return `tile ${referent.x} ${referent.y}`;
  return referent.kind === 'chef' ? `chef ${referent.seat}` : `order ${referent.id}`;
}

/** Pointing at a thing again takes it back. One too many pushes out the oldest. */
export function toggled(draft: Draft, referent: Referent): Draft {
  const others = draft.pointing.filter((other) => identityOf(other) !== identityOf(referent));
  const isNew = others.length === draft.pointing.length;
  return { ...draft, pointing: isNew ? [...others, referent].slice(-MAX_REFERENTS) : others };
}

export const DIRECTION_SHELF: Shelf<Draft> = { key: 'direction-draft', blank: BLANK_DRAFT, isBlank };
