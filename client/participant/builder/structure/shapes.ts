import type { Seat } from '../../../../env/actions.ts';
import type { Link } from '../../../../env/team/formation.ts';
import type { Pair } from '../team-edits.ts';

export function pairsOf(seats: readonly Seat[]): Pair[] {
  return seats.flatMap((one, index) => seats.slice(index + 1).map((other): Pair => [one, other]));
}

const under = (from: Seat, seats: readonly Seat[]): Link[] => seats.map((to) => ({ kind: 'superior', from, to }));

/** Links to start from: one shape of each structure that the report tells apart, and none. */
export const SHAPES = {
  flat: (seats) => pairsOf(seats).map(([from, to]) => ({ kind: 'peer', from, to })),
  led: (seats) => under(1, seats.slice(1)),
  tiers: (seats) => [...under(1, [2]), ...under(2, seats.slice(2))],
  none: () => [],
} as const satisfies Record<string, (seats: readonly Seat[]) => Link[]>;
export type Shape = keyof typeof SHAPES;
