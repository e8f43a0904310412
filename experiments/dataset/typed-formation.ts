// The words in a team that a person formed. They are free text.
import { type Formation, TEAM_LIMITS } from '../../env/team/formation.ts';
import { type Clean, cutTo, WITHHELD } from './log-prose.ts';

/** Stands for a member's name wherever that is withheld, so that talk can still be followed. */
export const pseudonymOf = (seat: number): string => `Member ${seat}`;

/** All but the members' names. */
export function proseIn({ name, members, sharedModel }: Formation): string[] {
  const personas = members.flatMap(({ persona }) => Object.values(persona));
  return [name, ...personas, sharedModel.task, sharedModel.team].flatMap((text) => text || []);
}

export function withCleanWords(team: Formation, clean: Clean): Formation {
  const within = (limit: number, text = ''): string => cutTo(limit)(clean(text));
  return {
    name: within(TEAM_LIMITS.name, team.name),
    members: team.members.map(({ name, roles, persona }) => ({
      name: within(TEAM_LIMITS.memberName, name),
      roles,
      persona: Object.fromEntries(
        Object.entries(persona).map(([field, text]) => [field, within(TEAM_LIMITS.personaField, text)]),
      ),
    })),
    links: team.links,
    sharedModel: {
      task: within(TEAM_LIMITS.sharedModel, team.sharedModel.task),
      team: within(TEAM_LIMITS.sharedModel, team.sharedModel.team),
    },
  };
}

/** A field that was left empty stays empty. */
export function withoutWords(team: Formation): Formation {
  const { members, ...rest } = withCleanWords(team, (text) => text.trim() && WITHHELD);
  return { ...rest, members: members.map((member, index) => ({ ...member, name: pseudonymOf(index + 1) })) };
}
