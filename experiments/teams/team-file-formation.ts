import { oneLine } from '../../env/messages.ts';
import { describeFlaw, type Flaw, flawsOf } from '../../env/team/flaws.ts';
import { type Formation, SOCIAL_ROLES, TEAM_LIMITS, TEAM_ROLES } from '../../env/team/formation.ts';
import { linkedTo } from '../../env/team/structure.ts';
import { type Finding, mistake, type Path, warning } from '../design/findings.ts';
import { quoted } from '../design/suggestions.ts';
import { parseLink } from './team-file-links.ts';
import type { WrittenTeam } from './team-file-schema.ts';

/** Participants see a team's name, so it never falls back on a study's key, which could name their condition. */
const DEFAULT_NAME = 'Team';

/** A link that cannot be read is left out: `teamFindings` tells of it. */
export function formationOf({ name, members, links = [], sharedModel }: WrittenTeam): Formation {
  const names = namesOf(members);
  return {
    name: oneLine(name ?? '') || DEFAULT_NAME,
    members: members.map(({ roles, persona = {} }, index) => ({
      name: names[index] ?? '',
      roles: TEAM_ROLES.filter((role) => roles.includes(role)),
      persona,
    })),
    links: links.map((text) => parseLink(oneLine(text), names)).filter((link) => 'kind' in link),
    sharedModel: { task: sharedModel?.task ?? '', team: sharedModel?.team ?? '' },
  };
}

/** Why the team that is written at `path` may not play, and what in it will have no effect. */
export function teamFindings(written: WrittenTeam, path: Path = []): Finding[] {
  const team = formationOf(written);
  const unread = (written.links ?? []).flatMap((text, index) => {
    const link = parseLink(oneLine(text), namesOf(written.members));
    return 'problem' in link ? mistake([...path, 'links', index], link.problem, link.suggestion) : [];
  });
  // With a link left out, the others' numbers would be wrong.
  const flaws = flawsOf(unread.length > 0 ? { ...team, links: [] } : team, TEAM_LIMITS.leastFixed);
  const mistakes = flaws.map((flaw) => mistake([...path, ...pathOf(flaw)], ...describeFlaw(flaw, team), 'key'));
  return [...unread, ...mistakes, ...(unread.length > 0 ? [] : idleRoles(team, path))];
}

function namesOf(members: WrittenTeam['members']): string[] {
  return members.map(({ name }) => oneLine(name));
}

function pathOf(flaw: Flaw): Path {
  if ('link' in flaw) return ['links', flaw.link];
  if (flaw.flaw === 'ownSuperior') return ['links'];
  return 'seat' in flaw ? ['members', flaw.seat - 1, flaw.flaw === 'noRole' ? 'roles' : 'name'] : ['members'];
}

function idleRoles(team: Formation, path: Path): Finding[] {
  return team.members.flatMap(({ name, roles }, index) => {
    const role = SOCIAL_ROLES.find((social) => roles.includes(social));
    if (!role || linkedTo(team, index + 1).length > 0) return [];
    const problem = `${quoted(name)} has the role ${role}, but no link to anyone.`;
    return warning([...path, 'members', index, 'roles'], problem, 'Add a link: only linked members can talk.');
  });
}
