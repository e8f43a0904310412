import { tinyStudyText } from '../../support/studies.ts';

export const GAME_TICKS = 50;
const CONSENT = { type: 'consent', id: 'consent', title: 'Consent', body: 'We record your play.' };
export const GAME = { type: 'game', id: 'game', title: 'Cook' };
export const FORM = {
  type: 'questionnaire',
  id: 'form',
  title: 'Questions',
  questions: ['a', 'b', 'c', 'd'].map((id) => ({ type: 'likert', id, scale: 'agreement', text: `Item ${id}` })),
};

/** Consent, `steps` and a debrief, with games of 2.5 s beside a teammate who talks. */
export function crashStudy(steps: object[], changes = {}) {
  return tinyStudyText({
    title: 'Cooking together',
    languages: ['en'],
    scales: { agreement: ['Disagree', 'Neither', 'Agree'] },
    factors: null,
    teammates: null,
    device: { maxRoundTripMs: 60_000 },
    game: { communication: 'bi', rules: { gameTicks: GAME_TICKS, tickMs: 50 } },
    timeline: [CONSENT, ...steps, { type: 'debrief', id: 'debrief', title: 'Thank you', body: 'That is all.' }],
    ...changes,
  });
}
