import type { Seat } from '../../env/actions.ts';
import type { Point } from '../../env/layout.ts';
import type { Formation } from '../../env/team/formation.ts';
import { linkedTo, tierOf } from '../../env/team/structure.ts';

export type Graphed = Pick<Formation, 'members' | 'links'>;

/** The graph's own units, in which a portrait has a radius of 30. */
export const GRAPH = { width: 680, height: 400 } as const;
const TOP = 42;
const BOTTOM = GRAPH.height - 62;
const MIDDLE = { x: GRAPH.width / 2, y: (TOP + BOTTOM) / 2 };

export function seatsOf({ members }: Pick<Formation, 'members'>): Seat[] {
  return members.map((_, index) => index + 1);
}

/** Where each seat stands: a flat team in a ring, and any other in rows, with superiors above. */
export function placesOf(team: Graphed): Point[] {
  const seats = seatsOf(team);
  const rows = seats.map((seat) => rowOf(team, seat));
  const last = Math.max(...rows);
  if (last === 0 || last === Infinity) return ring(seats.length);
  const inset = last === 1 ? 30 : 0;
  const superiorOf = (seat: Seat) => team.links.find(({ kind, to }) => kind === 'superior' && to === seat)?.from ?? 9;
  return seats.map((seat, index) => {
    const row = rows[index] ?? 0;
    // Those who share a superior stand together, so that fewer lines cross.
    const beside = seats.filter((_, at) => rows[at] === row).sort((one, other) => superiorOf(one) - superiorOf(other));
    const across = (beside.indexOf(seat) + 0.5) / beside.length;
    // Four rows or more are too close for one portrait to stand right under another, so they take turns at a side.
    const share = last > 2 ? (across + (row % 2)) * 0.45 + 0.05 : across;
    return { x: share * GRAPH.width, y: TOP + inset + ((BOTTOM - TOP - 2 * inset) * row) / last };
  });
}

/** Somebody with peers alone stands beside the highest of them who has a rank. */
function rowOf(team: Graphed, seat: Seat): number {
  const isRanked = (one: Seat) =>
    team.links.some(({ kind, from, to }) => kind === 'superior' && [from, to].includes(one));
  const peers = isRanked(seat) ? [] : linkedTo(team, seat).filter(isRanked);
  return peers.length > 0 ? Math.min(...peers.map((peer) => tierOf(team, peer))) : tierOf(team, seat);
}

function ring(size: number): Point[] {
  if (size === 2) return [-150, 150].map((dx) => ({ x: MIDDLE.x + dx, y: MIDDLE.y }));
  const angles = Array.from({ length: size }, (_, index) => (2 * Math.PI * index) / size);
  const depth = Math.max(...angles.map((angle) => 1 - Math.cos(angle)));
  return angles.map((angle) => ({
    x: MIDDLE.x + 255 * Math.sin(angle),
    y: TOP + ((BOTTOM - TOP) * (1 - Math.cos(angle))) / depth,
  }));
}
