import type { PersonaField, TeamRole } from '../../../env/team/formation.ts';
import type { Relation, Structure } from '../../../env/team/structure.ts';

export const FORMATION_EN = {
  roles: {
    beef: { name: 'Beef', does: 'Fetches beef and fries it.' },
    lettuce: { name: 'Lettuce', does: 'Fetches lettuce and chops it.' },
    assemble: { name: 'Assemble', does: 'Puts the parts on a plate.' },
    serve: { name: 'Serve', does: 'Takes burgers to the bell.' },
    evaluate: { name: 'Evaluate', does: 'Rates others’ work, 1 to 7.' },
    feedback: { name: 'Feedback', does: 'Starts a one-to-one talk.' },
    request: { name: 'Request', does: 'Asks others to do a job.' },
  } satisfies Record<TeamRole, { name: string; does: string }>,
  anyone: 'Anyone may fetch bread and plates, clear up and fight fire.',
  relations: { superior: 'Superior', peer: 'Peer', subordinate: 'Subordinate' } satisfies Record<Relation, string>,
  structures: { flat: 'Flat', singleTier: 'Single-tier', multiTier: 'Multi-tier' } satisfies Record<Structure, string>,
  /** `tag` is written on the line. */
  links: {
    peer: { tag: 'peers', said: (one: string, other: string) => `${one} and ${other} are peers` },
    superior: { tag: 'leads', said: (above: string, below: string) => `${above} leads ${below}` },
  },
  graph: 'The team’s structure',
  you: 'you',
  comma: ', ',
  persona: {
    age: 'Age',
    gender: 'Gender',
    education: 'Education',
    occupation: 'Occupation',
    personality: 'Personality',
    skills: 'Skills',
    workStyle: 'Work style',
    likes: 'Likes',
    dislikes: 'Dislikes',
  } satisfies Record<PersonaField, string>,
  sharedModel: { title: 'Shared mental model', task: 'About the task', team: 'About the team' },
};
