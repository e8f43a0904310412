import type { Item, PartSet } from '../../env/items.ts';
import { partsOn } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import type { Requestable } from '../../env/team/acts.ts';
import type { Situation } from '../hands/situation.ts';
import type { Macro } from '../macros.ts';
import type { Mate } from './mates.ts';
import type { Tickets } from './tickets.ts';

/** A step of work that is there for the taking: bring something to one of `targets`, and use it there. */
export interface Opening {
  readonly macro: Macro;
  /** Whether a chef who holds this can go straight to a target. */
  readonly takes: (held: Item | null) => boolean;
  /** Where an empty-handed chef gets such a thing. */
  readonly sources: readonly Cell[];
  readonly targets: readonly Cell[];
  /** How many chefs it has work for. */
  readonly count: number;
  /** In ticks of walking that it is worth. */
  readonly worth: number;
  /** Ticks until the target can be used. */
  readonly readyIn?: number;
}

/** What openings are read from. */
export interface Scene extends Tickets {
  readonly situation: Situation;
  /** This chef, and those who can be counted on. */
  readonly crew: readonly Mate[];
  /** Work that this chef was asked for, and does even if the orders do not call for it. */
  readonly requested: Requestable | null;
}

export const isEmptyPlate = (held: Item | null): boolean => held?.kind === 'plate' && partsOn(held) === 0;

/** Where a part lies by itself, or beef is in a pan. */
export function looseCells({ stock }: Situation, part: PartSet): Cell[] {
  return stock.supplies.filter(({ isPlate, parts }) => !isPlate && parts === part).map(({ cell }) => cell);
}

export function lyingPlates({ stock }: Situation): Cell[] {
  return stock.supplies.filter(({ parts }) => parts === 0).map(({ cell }) => cell);
}

export function plateSources(situation: Situation): Cell[] {
  return [...lyingPlates(situation), ...situation.layout.cells.plateStation];
}
