import { MAX_SEATS } from '../../env/actions.ts';
import { type Formation, KITCHEN_ROLES, type Link, SOCIAL_ROLES } from '../../env/team/formation.ts';
import { type PlannedStep, teamNameAt } from '../../experiments/design/plan.ts';
import type { Study } from '../../experiments/design/study.ts';
import { FORMED, fixedTeam } from '../../experiments/design/study-teams.ts';

/** The team whose model use is estimated for a game. Where people form their own, it is a full and talkative one. */
export function sampleTeam(study: Study, planned: PlannedStep): Formation | undefined {
  const name = teamNameAt(study, planned);
  if (name !== FORMED) return fixedTeam(study, name) ?? undefined;
  const seats = Array.from({ length: MAX_SEATS }, (_, index) => index + 1);
  return {
    name: 'Sample team',
    members: seats.map((seat) => ({
      name: `Chef ${seat}`,
      // With one kitchen role each, agents have something to ask of each other.
      roles: [
        ...KITCHEN_ROLES.filter((_, index) => seat === 1 || index === (seat - 2) % KITCHEN_ROLES.length),
        ...SOCIAL_ROLES,
      ],
      persona: {},
    })),
    links: seats.flatMap((from) => seats.slice(from).map((to): Link => ({ kind: 'peer', from, to }))),
    sharedModel: { task: '', team: '' },
  };
}
