import type { Language } from '../../agent/mind/mind.ts';
import { MAX_SEATS } from '../../env/actions.ts';
import { pick, type Random } from '../../env/random.ts';
import {
  type Formation,
  KITCHEN_ROLES,
  type Link,
  type Member,
  SOCIAL_ROLES,
  TEAM_LIMITS,
  TEAM_ROLES,
} from '../../env/team/formation.ts';
import { STRUCTURES, type Structure } from '../../env/team/structure.ts';
import { shuffled } from './persona.ts';
import { TEAM_WORDS } from './team-words.ts';

/** These are chosen for variety, and not fitted to data. */
const CHANCE = { change: 0.5, onlyManages: 0.3, extraRole: 0.25, socialRole: 0.6, personaField: 0.5 } as const;

/** A valid team. A revision keeps the name and the personas, and changes some of the size, links and roles. */
export function designTeam(before: Formation, isRevision: boolean, language: Language, random: Random): Formation {
  const words = (kind: keyof typeof TEAM_WORDS): string => pick<string>(TEAM_WORDS[kind][language], random());
  const changes = (): boolean => !isRevision || random() < CHANCE.change;
  const { leastFormed } = TEAM_LIMITS;
  const size = changes() ? leastFormed + Math.floor(random() * (MAX_SEATS - leastFormed + 1)) : before.members.length;
  const isResized = size !== before.members.length;
  const freeNames = TEAM_WORDS.memberName[language].filter((name) => before.members.every((one) => one.name !== name));
  const members = Array.from({ length: size }, (_, index): Member => {
    const known = before.members[index];
    if (known && (isRevision || index === 0)) return known;
    const fields = (['occupation', 'personality', 'likes'] as const).filter(() => random() < CHANCE.personaField);
    const persona = Object.fromEntries(fields.map((field) => [field, words(field)]));
    return { name: known?.name ?? freeNames.shift() ?? '', roles: [], persona };
  });
  return {
    name: before.name || words('teamName'),
    members: isResized || changes() ? withRoles(members, random) : members,
    links: isResized || changes() ? linksFor(pick(STRUCTURES, random()), size, random) : before.links,
    sharedModel: changes() ? { task: words('task'), team: words('team') } : before.sharedModel,
  };
}

/** The same team with a slip that the server must refuse. */
export function withNobodyServing(team: Formation): Formation {
  const members = team.members.map((member) => ({ ...member, roles: member.roles.filter((role) => role !== 'serve') }));
  return { ...team, members };
}

/** The kitchen's roles are dealt round the cooks until both have run out, so that nobody and nothing is left over. */
function withRoles(members: readonly Member[], random: Random): Member[] {
  const onlyManages = random() < CHANCE.onlyManages;
  const cooks = shuffled([...members.keys()].slice(onlyManages ? 1 : 0), random);
  const dealt = Array.from({ length: Math.max(cooks.length, KITCHEN_ROLES.length) }, (_, turn) => ({
    cook: cooks[turn % cooks.length],
    role: KITCHEN_ROLES[turn % KITCHEN_ROLES.length],
  }));
  return members.map((member, index) => {
    if (!cooks.includes(index)) return { ...member, roles: SOCIAL_ROLES };
    const roles = TEAM_ROLES.filter((role) => {
      const chance = SOCIAL_ROLES.some((social) => social === role) ? CHANCE.socialRole : CHANCE.extraRole;
      return random() < chance || dealt.some((one) => one.cook === index && one.role === role);
    });
    return { ...member, roles };
  });
}

function linksFor(structure: Structure, size: number, random: Random): Link[] {
  const seats = Array.from({ length: size }, (_, index) => index + 1);
  if (structure === 'flat')
    return seats.flatMap((from) => seats.slice(from).map((to): Link => ({ kind: 'peer', from, to })));
  const [head = 1, deputy = 2, ...rest] = random() < CHANCE.change ? seats : shuffled(seats, random);
  const from = structure === 'singleTier' ? head : deputy;
  return [{ kind: 'superior', from: head, to: deputy }, ...rest.map((to): Link => ({ kind: 'superior', from, to }))];
}
