import type { Seat } from '../../../env/actions.ts';
import type { Formation, Link, Member } from '../../../env/team/formation.ts';
import { tierOf } from '../../../env/team/structure.ts';

export type Roster = Pick<Formation, 'members' | 'links'>;
export type Pair = readonly [Seat, Seat];

const joins = ({ from, to }: Link, pair: Pair): boolean => pair.includes(from) && pair.includes(to);

export function linkOf(links: readonly Link[], pair: Pair): Link | null {
  return links.find((link) => joins(link, pair)) ?? null;
}

/** Sets the one link that a pair may have. Null takes it away. */
export function withLink(links: readonly Link[], pair: Pair, link: Link | null): Link[] {
  const at = links.findIndex((old) => joins(old, pair));
  return links.toSpliced(at < 0 ? links.length : at, 1, ...(link ? [link] : []));
}

export function makesCircle(links: readonly Link[], link: Link): boolean {
  return tierOf({ links: withLink(links, [link.from, link.to], link) }, link.to) === Infinity;
}

export function withMember({ members }: Roster, seat: Seat, change: Partial<Member>): Pick<Formation, 'members'> {
  return { members: members.map((member, index) => (index === seat - 1 ? { ...member, ...change } : member)) };
}

/**
 * Those who no longer fit wait on the bench with their links, and come back as they were. A superior's link that would
 * by then close a circle comes back as one of peers.
 */
export function resized(team: Roster, bench: Roster, size: number, nameOf: (seat: Seat) => string) {
  const known = [...team.members, ...bench.members];
  const members = Array.from(
    { length: size },
    (_, at) => known[at] ?? { name: nameOf(at + 1), roles: [], persona: {} },
  );
  const fits = ({ from, to }: Link) => Math.max(from, to) <= size;
  const links = team.links.filter(fits);
  for (const link of bench.links.filter(fits)) links.push(makesCircle(links, link) ? { ...link, kind: 'peer' } : link);
  const benched = [...team.links, ...bench.links].filter((link) => !fits(link));
  return { team: { members, links }, bench: { members: known.slice(size), links: benched } };
}
