import { MAX_SEATS, type Seat } from '../actions.ts';
import { oneLine } from '../messages.ts';
import { type Formation, KITCHEN_ROLES, type KitchenRole, TEAM_LIMITS } from './formation.ts';

/** Why a team may not play. It is data, so that each page can word it in its own language. */
export type Flaw =
  | { readonly flaw: 'noName' }
  | { readonly flaw: 'size'; readonly least: number; readonly most: number }
  | { readonly flaw: 'unnamed' | 'sameName' | 'noRole' | 'ownSuperior'; readonly seat: Seat }
  /** `link` is an index. A bad link names a seat that is empty, or joins a seat to itself. */
  | { readonly flaw: 'badLink' | 'doubleLink'; readonly link: number }
  | { readonly flaw: 'nobodyFor'; readonly role: KitchenRole };

/** Orders are for every kind of burger, so each of the kitchen's four roles needs somebody. */
export function flawsOf(team: Formation, least: number = TEAM_LIMITS.leastFormed): Flaw[] {
  const { members } = team;
  const flaws: Flaw[] = oneLine(team.name) ? [] : [{ flaw: 'noName' }];
  if (members.length < least || members.length > MAX_SEATS) flaws.push({ flaw: 'size', least, most: MAX_SEATS });
  const names = members.map(({ name }) => oneLine(name).toLowerCase());
  for (const [index, name] of names.entries()) {
    if (!name) flaws.push({ flaw: 'unnamed', seat: index + 1 });
    else if (names.indexOf(name) < index) flaws.push({ flaw: 'sameName', seat: index + 1 });
  }
  flaws.push(...linkFlaws(team));
  for (const [index, { roles }] of members.entries())
    if (roles.length === 0) flaws.push({ flaw: 'noRole', seat: index + 1 });
  for (const role of KITCHEN_ROLES)
    if (!members.some(({ roles }) => roles.includes(role))) flaws.push({ flaw: 'nobodyFor', role });
  return flaws;
}

function linkFlaws(team: Formation): Flaw[] {
  const pairs = team.links.map(({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`);
  const flaws = team.links.flatMap(({ from, to }, link): Flaw[] => {
    if (from === to || Math.max(from, to) > team.members.length) return [{ flaw: 'badLink', link }];
    return pairs.indexOf(pairs[link] ?? '') < link ? [{ flaw: 'doubleLink', link }] : [];
  });
  if (flaws.length > 0) return flaws;
  const circling = team.links.find(({ kind, from, to }) => kind === 'superior' && leadsTo(team, to, from));
  return circling ? [{ flaw: 'ownSuperior', seat: circling.from }] : [];
}

function leadsTo(team: Formation, seat: Seat, goal: Seat, passed: readonly Seat[] = []): boolean {
  if (seat === goal) return true;
  const below = team.links.filter(({ kind, from, to }) => kind === 'superior' && from === seat && !passed.includes(to));
  return below.some(({ to }) => leadsTo(team, to, goal, [...passed, seat]));
}

const UNFINISHED: Readonly<Record<KitchenRole, string>> = {
  beef: 'nobody cooks beef, so no burger with beef could be finished',
  lettuce: 'nobody chops lettuce, so no burger with lettuce could be finished',
  assemble: 'nobody assembles, so no burger could be finished',
  serve: 'nobody serves, so no burger could be finished',
};

/** The problem and its fix, in English, for files and requests. */
export function describeFlaw(flaw: Flaw, { members }: Formation): readonly [problem: string, fix: string] {
  const who = 'seat' in flaw ? JSON.stringify(members[flaw.seat - 1]?.name ?? '') : '';
  switch (flaw.flaw) {
    case 'noName':
      return ['the team has no name.', 'Give it one.'];
    case 'size':
      return [`a team has ${flaw.least} to ${flaw.most} members, not ${members.length}.`, 'Add or remove some.'];
    case 'unnamed':
      return [`member ${flaw.seat} has no name.`, 'Give them one.'];
    case 'sameName':
      return [`two members are called ${who}.`, 'Rename one.'];
    case 'noRole':
      return [`${who} has no role.`, 'Give them at least one.'];
    case 'ownSuperior':
      return [`the superiors go round in a circle, back to ${who}.`, 'Make one of those links a link of peers.'];
    case 'badLink':
      return [`link ${flaw.link + 1} does not join two different members.`, 'Correct or remove it.'];
    case 'doubleLink':
      return [`link ${flaw.link + 1} joins two members who are linked already.`, 'Keep one link for each pair.'];
    case 'nobodyFor':
      return [`${UNFINISHED[flaw.role]}.`, `Give somebody the role ${flaw.role}.`];
  }
}
