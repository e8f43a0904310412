import type { Seat } from '../actions.ts';
import type { Formation } from './formation.ts';

type Linked = Pick<Formation, 'links'>;

export type Relation = 'superior' | 'peer' | 'subordinate';

export const STRUCTURES = ['flat', 'singleTier', 'multiTier'] as const;
export type Structure = (typeof STRUCTURES)[number];

/** What `other` is to `seat`. Null without a link. */
export function relationOf({ links }: Linked, seat: Seat, other: Seat): Relation | null {
  const link = links.find(({ from, to }) => (from === seat && to === other) || (from === other && to === seat));
  if (!link) return null;
  if (link.kind === 'peer') return 'peer';
  return link.from === other ? 'superior' : 'subordinate';
}

export function linkedTo({ links }: Linked, seat: Seat): Seat[] {
  return links
    .flatMap(({ from, to }) => (from === seat ? to : to === seat ? from : []))
    .sort((one, other) => one - other);
}

/** The longest chain of superiors above a seat. Infinity if that chain goes round in a circle. */
export function tierOf(team: Linked, seat: Seat, below: readonly Seat[] = []): number {
  if (below.includes(seat)) return Infinity;
  const superiors = team.links.filter(({ kind, to }) => kind === 'superior' && to === seat);
  return Math.max(0, ...superiors.map(({ from }) => 1 + tierOf(team, from, [...below, seat])));
}

/** Flat: nobody has a superior. Multi-tier: some superior has a superior. */
export function structureOf(team: Linked): Structure {
  const tiers = Math.max(0, ...team.links.map(({ to }) => tierOf(team, to)));
  return tiers === 0 ? 'flat' : tiers === 1 ? 'singleTier' : 'multiTier';
}

/** For experimenters. Participants read their own language's words. */
export const STRUCTURE_WORDS: Readonly<Record<Structure, string>> = {
  flat: 'flat',
  singleTier: 'single-tier',
  multiTier: 'multi-tier',
};
