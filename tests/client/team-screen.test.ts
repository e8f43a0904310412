import { expect, test } from 'vitest';
import { viewOf } from '../../client/kitchen/view-of.ts';
import { withTeam } from '../../client/kitchen/with-team.ts';
import { digestOf } from '../../client/panel/team/digest.ts';
import { afterSending, givenBack, TEAM_SHELF } from '../../client/play/team-drafts.ts';
import { GAME_EN } from '../../client/text/en/game.ts';
import { GAME_ZH } from '../../client/text/zh/game.ts';
import type { GivenAct } from '../../env/team/acts.ts';
import { firstBulletin } from '../../server/bulletin.ts';
import { scenario } from '../support/scenario.ts';
import { teamOf } from '../support/teams.ts';

const TEAM = teamOf(['serve', 'beef', 'lettuce', 'assemble'], '1>2 2-3 3-4');
const ACTS: GivenAct[] = [
  { t: 3, seat: 3, kind: 'request', to: 2, work: 'beef', text: 'Some beef, please.' },
  { t: 4, seat: 4, kind: 'feedback', to: 3, text: 'You are slow.', closes: false },
  { t: 5, seat: 2, kind: 'answer', to: 3, request: 3, status: 'accepted', text: 'On it.' },
  { t: 6, seat: 3, kind: 'feedback', to: 4, text: 'I will hurry.', closes: true },
  { t: 7, seat: 2, kind: 'rating', to: 1, rating: 6, text: 'Quick serving.' },
  { t: 8, seat: 1, kind: 'broadcast', text: 'Beef first!' },
  { t: 9, seat: 4, kind: 'request', to: 3, work: null, text: 'Chop, chop.' },
  { t: 30, seat: 2, kind: 'answer', to: 3, request: 3, status: 'done', text: '' },
];

test('the digest has one line for each exchange, which keeps its place and gathers every word', () => {
  const digest = digestOf(TEAM, ACTS, GAME_EN);
  expect(digest.map(({ from, to, gist, status }) => [from, to, gist, status])).toEqual([
    [3, 2, 'Fry beef', 'done'],
    [4, 3, 'Feedback (2): You are slow.', null],
    [2, 1, 'Rated 6 of 7', null],
    [1, null, 'Beef first!', null],
    [4, 3, 'Chop, chop.', 'pending'],
  ]);
  expect(digest[0].said.map(({ words }) => words)).toEqual(['Some beef, please.', 'On it.', 'Done']);
  expect(digest[2].said[0].words).toContain('Quick serving.');
  const early = digestOf(TEAM, ACTS.slice(0, 2), GAME_ZH);
  expect(early.map(({ key }) => key)).toEqual(digest.slice(0, 2).map(({ key }) => key));
  expect(early[0]).toMatchObject({ gist: '煎牛肉', status: 'pending' });
});

function viewAt(t: number, team = TEAM, tiles = []) {
  const { kitchen } = scenario(`
    #MPLC#
    B1234S
    #DXE=#`);
  const cast = ['You', 'Bartholomew Jr', '欧阳小小厨师', 'Bo'].map((name) => ({ name, hat: 'cap', isRobot: true }));
  const staging = { layout: kitchen.layout, rules: kitchen.rules, cast, focus: 1, text: GAME_EN };
  return withTeam(viewOf(staging, { ...firstBulletin(kitchen).kitchen, tiles }), staging, { team, acts: ACTS, t });
}

test('the stations that do nothing for the person are locked, but not a pan on fire', () => {
  const locked = (roles: string, tiles = []) => viewAt(0, teamOf([roles]), tiles).locks.map(({ x, y }) => `${x}${y}`);
  expect(locked('serve')).toEqual(['10', '20', '30', '40']);
  expect(locked('beef')).toEqual(['30', '40', '51']);
  expect(locked('assemble')).toEqual(['10', '30', '51']);
  expect(locked('beef lettuce serve')).toEqual([]);
  expect(locked('serve', [{ x: 2, y: 0, kind: 'pan', item: 'beef_burnt', cook: 70, fire: 5 }])).not.toContain('20');
});

test('two chefs at most have a bubble, briefly, and what is said to the person comes first', () => {
  const speechAt = (t: number) => viewAt(t).chefs.map(({ speech }) => speech);
  expect(speechAt(2)).toEqual([null, null, null, null]);
  expect(speechAt(9)).toEqual([null, '@You: 6/7', null, '@欧阳小小…: a request']);
  expect(speechAt(20)).toEqual([null, null, null, null]);
  expect(viewAt(0).chefs.map(({ character }) => character.name)).toEqual(['You', 'Bartholo…', '欧阳小小…', 'Bo']);
});

test('an act that did not go returns to its own box, and never over newer words', () => {
  const rating = { kind: 'rating', to: 2, rating: 3, text: 'Slow' } as const;
  const written = { ...TEAM_SHELF.blank, texts: { 'rating 2': 'Slow', 'request 2': 'Could you' }, ratings: { 2: 3 } };
  const sent = afterSending(written, rating);
  expect(sent).toEqual({ ...written, texts: { 'request 2': 'Could you' }, ratings: {} });
  expect(afterSending(sent, { kind: 'request', to: 2, work: 'beef', text: '' })).toEqual(sent);
  expect(givenBack(sent, rating)).toEqual(written);
  expect(givenBack(written, { ...rating, rating: 1, text: 'Older' })).toEqual(written);
});
