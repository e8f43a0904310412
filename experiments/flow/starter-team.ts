import { type Formation, TEAM_ROLES } from '../../env/team/formation.ts';
import { mindLanguageOf } from '../design/text.ts';

/** The person's is one that hints at no rank, and does not invite their real name. */
const NAMES = [
  { en: 'Player', zh: '玩家' },
  { en: 'Pico', zh: '皮可' },
  { en: 'Juno', zh: '朱诺' },
];

/** What the builder opens with at first: the smallest team, with no link or role that could suggest a structure. */
export function starterTeam(language: string): Formation {
  return {
    name: '',
    members: NAMES.map((name) => ({ name: name[mindLanguageOf(language)], roles: [], persona: {} })),
    links: [],
    sharedModel: { task: '', team: '' },
  };
}

/** Plays where no team was formed, as in a preview that starts at the game: all are peers, with every role. */
export function standInTeam(language: string): Formation {
  const starter = starterTeam(language);
  return {
    ...starter,
    name: { en: 'The team', zh: '团队' }[mindLanguageOf(language)],
    members: starter.members.map((member) => ({ ...member, roles: TEAM_ROLES })),
    links: [
      { kind: 'peer', from: 1, to: 2 },
      { kind: 'peer', from: 1, to: 3 },
      { kind: 'peer', from: 2, to: 3 },
    ],
  };
}
