import { tinyStudy } from './studies.ts';
import { teamOf } from './teams.ts';

export const TRIO = teamOf(['serve request', 'beef assemble', 'lettuce feedback'], '1>2 2-3');
export const SIX = teamOf(['evaluate request', 'beef', 'lettuce', 'assemble', 'serve', 'beef'], '1>2 1>3 2>4 4-5');

export const CYCLE = [
  { type: 'form', id: 'form', title: 'Form' },
  { type: 'game', id: 'game', title: 'Cook' },
  { type: 'reflect', id: 'reflect', title: 'Look back' },
];

/** Changes for `tinyStudy`: consent, then two cycles with the team that the person forms. */
export const WITH_TEAMS = {
  game: { layout: 'brigade', team: 'formed' },
  factors: null,
  teammates: null,
  timeline: [
    { type: 'consent', id: 'consent', title: 'Consent', body: 'We record your play.' },
    { type: 'repeat', times: 2, steps: CYCLE },
  ],
};

export const teamStudy = (changes = {}) =>
  tinyStudy({ ...WITH_TEAMS, ...changes, game: { ...WITH_TEAMS.game, ...changes.game } });
