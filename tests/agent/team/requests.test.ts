import { expect, test } from 'vitest';
import { MAX_QUEUED_REQUESTS } from '../../../agent/team/request-queue.ts';
import { statusOf } from '../../../env/team/talk.ts';
import { teamOf } from '../../support/teams.ts';
import { COOK, played, request, speaker, watchedMind } from './member-game.ts';

const PAIR = teamOf(['request assemble serve', 'beef lettuce'], '1>2');
const answersIn = (game) => game.said(2, 'answer').map(({ status, text }) => `${status}: ${text}`);

test('a request is accepted at once, comes before other work, and is reported when really done', () => {
  for (const [work, deed] of [
    ['beef', 'cookingStarted'],
    ['lettuce', 'chopped'],
  ]) {
    const game = played(PAIR, [speaker({ 1: request(2, work) })], { ticks: 70 });
    const [accepted, done] = game.said(2, 'answer');
    expect([accepted, done]).toMatchObject([{ t: 2, status: 'accepted', request: 1 }, { status: 'done' }]);
    const steps = game.events.filter(({ type }) => type === 'cookingStarted' || type === 'chopped');
    expect(steps[0].type).toBe(deed);
    expect(steps[0].t).toBeLessThan(done.t);
    if (work === 'lettuce') expect(game.states().map(({ doing }) => doing)).toContain('Chop lettuce for Chef 1');
  }
});

test("a superior's request goes before a peer's, a peer's before a subordinate's, and then the oldest", () => {
  const team = teamOf(['request', COOK, 'request', 'request'], '2>1 2-3 4>2');
  const players = [
    speaker({ 1: request(2, 'bread') }),
    'tom',
    speaker({ 2: request(2, 'lettuce'), 3: request(2, 'beef') }),
    speaker({ 4: request(2, 'beef') }),
  ];
  const game = played(team, players, { ticks: 130 });
  const ended = game.said(2, 'answer').filter(({ status }) => status !== 'accepted');
  expect(ended.map((answer) => answer.request)).toEqual([4, 2, 3, 1]);
  expect(ended[0].status).toBe('done');
  expect(game.states().map(({ queued }) => queued)).toContain(4);
});

test('work outside its roles, or a fire that is not there, is declined with the reason in the language of the game', () => {
  const told = [speaker({ 1: request(2, 'serve'), 3: request(2, 'fire') })];
  expect(answersIn(played(PAIR, told, { ticks: 20 }))).toEqual([
    "declined: Sorry, it's not my role to serve a burger.",
    'declined: Nothing is on fire.',
  ]);
  expect(answersIn(played(PAIR, told, { ticks: 20, language: 'zh' }))[0]).toBe('declined: 抱歉，出餐不是我的职责。');
});

test('a request in words is read by the mind, and then treated like any other', () => {
  const asked = (text) => played(PAIR, [speaker({ 1: request(2, null, text) })], { ticks: 90 }).said(2, 'answer');
  expect(asked('please chop some lettuce')).toMatchObject([{ text: "OK, I'll chop lettuce." }, { status: 'done' }]);
  expect(asked('serve a burger')).toMatchObject([{ status: 'declined', text: expect.stringContaining('not my role') }]);
  expect(asked('sing a song')).toMatchObject([{ status: 'declined', text: expect.stringMatching(/\w/) }]);
});

test('what cannot be done in time is dropped, and the next request gets its turn', () => {
  const team = teamOf(['request beef lettuce assemble', 'serve'], '1-2');
  const game = played(team, [speaker({ 1: request(2, 'serve'), 70: request(2, 'plate') })]);
  const [serve, plate] = game.talk().requests;
  expect([statusOf(serve), statusOf(plate)]).toEqual(['dropped', 'done']);
  expect(serve.answers.at(-1).t).toBeLessThanOrEqual(125);
});

test('a flood is declined past the length of the queue, and nothing is left open when the game ends', () => {
  const flood = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [index + 1, request(2, 'lettuce')]));
  const game = played(PAIR, [speaker({ ...flood, 57: request(2, null, 'beef') })], { ticks: 60 });
  expect(Math.max(...game.states().map(({ queued }) => queued))).toBe(MAX_QUEUED_REQUESTS);
  expect(answersIn(game)).toContain('declined: Sorry, I have too many requests already.');
  expect(answersIn(game)).toContain('dropped: Sorry, time is up.');
  const statuses = game.talk().requests.map(statusOf);
  expect(statuses).toHaveLength(21);
  expect(statuses.filter((status) => status === 'pending' || status === 'accepted')).toEqual([]);
});

test('a member that waits asks a linked member who can do the work, and does not nag', () => {
  const team = teamOf(['feedback', 'assemble serve request', 'beef', 'lettuce'], '2>3');
  const game = played(team, ['idle', 'tom', 'idle', 'idle'], { ticks: 200 });
  expect(game.said(2, 'request')).toMatchObject([{ to: 3, work: 'beef' }]);
  expect(game.states().at(-1)).toMatchObject({ phase: 'wait', doing: expect.stringMatching(/^Waiting for/) });
});

test('a superior can hand down its own work, in plain words if its mind gives none, and it gets done', () => {
  const mind = watchedMind({ teamPlan: () => ({ ask: { to: 3, work: 'lettuce', text: '' } }) });
  const game = played(teamOf(['serve', `${COOK} request`, 'lettuce'], '2>3'), ['idle'], { ticks: 70, mind });
  expect(game.talk().requests).toMatchObject([
    { request: { text: 'Please chop lettuce.' }, answers: [{ status: 'accepted' }, { status: 'done' }] },
  ]);
});

test.each([
  ['a member with no link', { to: 3, work: 'beef' }],
  ['work outside their roles', { to: 4, work: 'beef' }],
  ['its own work of a peer', { to: 4, work: 'assemble' }],
])('a plan that asks for %s is left unsaid', (_, ask) => {
  const team = teamOf(['serve', 'assemble request', 'beef', 'lettuce assemble'], '2-4');
  const mind = watchedMind({ teamPlan: () => ({ ask: { ...ask, text: 'Now.' } }) });
  const game = played(team, ['idle', 'tom', 'idle', 'idle'], { ticks: 60, mind });
  expect(game.records.filter(({ type }) => type === 'teamAct')).toEqual([]);
  expect(game.calls(2)).toMatchObject([{ module: 'teamPlan', verdict: 'applied' }]);
});
