import type { Formation, Link, TeamRole } from '../../env/team/formation.ts';

/** `teamOf(['serve request', 'beef'], '1>2 2-3')`: each seat's roles, then superior (`>`) and peer (`-`) links. */
export function teamOf(roles: readonly string[], links = ''): Formation {
  return {
    name: 'Test team',
    members: roles.map((list, index) => ({
      name: `Chef ${index + 1}`,
      roles: (list.match(/\w+/g) ?? []) as TeamRole[],
      persona: {},
    })),
    links: [...links.matchAll(/(\d)([>-])(\d)/g)].map(
      ([, from, kind, to]): Link => ({ kind: kind === '>' ? 'superior' : 'peer', from: Number(from), to: Number(to) }),
    ),
    sharedModel: { task: '', team: '' },
  };
}
