import { expect, test } from 'vitest';
import { MAX_OPEN_STEPS } from '../../../agent/process/directions.ts';
import { MAX_PLAN_ROUNDS } from '../../../agent/process/plan.ts';
import { BLOCKED_TICKS } from '../../../agent/process/task-runner.ts';
import { order, pan } from '../../support/cooking.ts';
import { CHOP, COOK, directedGame, hand, valid } from './directed-game.ts';

const chopped = (game) => game.deeds('chopped').filter(({ food }) => food.stage === 'chopped');

test('a direction shows as planning at once, while the hands cook on, and is then done, checked and reported', () => {
  const game = directedGame({ latency: 12 }).play(5);
  expect(game.tell('instead', CHOP, hand('plate')).process.status).toBe('planning');
  const before = game.deeds().length;
  expect(game.play(11).deeds().length).toBeGreaterThan(before);
  game.untilReport();
  expect(game.notes('status').map(({ status }) => status)).toEqual(['planning', 'working', 'checking', 'working']);
  expect(game.notes('reply')).toMatchObject([
    { topic: 'plan', text: 'plan instead', directed: [5] },
    { topic: 'report', text: 'report', directed: [5] },
  ]);
  expect(game.notes('started').map(({ origin }) => origin)).toEqual(expect.arrayContaining(['own', 'directed']));
  expect(game.outcomes()).toEqual(['replaced', 'done']);
  expect(game.steps(2)).toEqual(['Chop lettuce: done', 'Leave a plate for you: done']);
});

test('`first` joins the task under way after the step in hand, and that task then goes on', () => {
  const game = directedGame();
  game.until(() => game.game.chef(2).held === 'beef_raw').tell('first', hand('plate'));
  game.until(() => game.outcomes().length > 0);
  expect(game.outcomes()).toEqual(['done']);
  expect(game.steps(1)).toEqual([
    'Put beef in a pan: done',
    'Leave a plate for you: done',
    'Assemble a beef burger: done',
    'Serve a beef burger: done',
  ]);
  expect(game.replies()).toEqual(['plan', 'report']);
});

test('`after` shows at the end of the plan, and becomes a task of its own when the order is served', () => {
  const game = directedGame().play(6).tell('after', CHOP).play(3);
  expect(game.steps().at(-1)).toBe('Chop lettuce: pending');
  game.untilReport();
  expect(game.outcomes()).toEqual(['done', 'done']);
  expect(game.steps(2)).toEqual(['Chop lettuce: done']);
});

test('a second direction joins a directed task without undoing its chops, and one check covers both', () => {
  const asked = [];
  const check = (briefing) => asked.push(briefing) && valid({ check: 'done', text: 'both', items: [] });
  const game = directedGame({ modules: { check } }).play(1).tell('instead', CHOP, hand('bread'));
  game.until(() => game.deeds('chopped').length === 2).tell('first', hand('plate'));
  game.untilReport();
  expect(game.notes('started').filter(({ origin }) => origin === 'directed')).toHaveLength(1);
  expect(game.steps()).toEqual(['Chop lettuce: done', 'Leave a plate for you: done', 'Leave bread for you: done']);
  expect(game.deeds('chopped')).toHaveLength(8);
  expect(asked).toMatchObject([{ round: 1, items: { length: 3 }, instructions: { length: 2 } }]);
});

test('directions that arrive during a call are all answered by the next', () => {
  const game = directedGame({ latency: 6 }).play(1).tell('instead', CHOP).tell('after', hand('plate'));
  game.tell('after', hand('bread')).untilReport();
  expect(game.notes('reply').map(({ directed }) => directed)).toEqual([[1], [2, 3], [1, 2, 3]]);
  expect(game.steps()).toEqual(['Chop lettuce: done', 'Leave a plate for you: done', 'Leave bread for you: done']);
});

test('a burger is made from nothing and served, or is left on a counter whether or not it is on order', () => {
  const open = [order('BeefBurger'), order('BeefLettuceBurger', 290)];
  const served = directedGame({ open }).play(1).tell('instead', { make: 'BeefLettuceBurger', serve: true, order: 1 });
  expect(served.untilReport().deeds('served')[0].order.type).toBe('BeefLettuceBurger');
  expect(served.notes('started').at(-1)).toMatchObject({ origin: 'directed', burger: 'BeefLettuceBurger', order: 1 });
  const left = directedGame().play(1).tell('instead', { make: 'LettuceBurger', serve: false }).untilReport();
  expect(left.game.snapshot().tiles.map(({ item }) => item)).toContain('plate:bread+lettuce');
  expect(left.steps()).toEqual(['Chop lettuce: done', 'Leave a lettuce burger for you: done']);
});

test('what a step lacks is made first', () => {
  const game = directedGame().play(1).tell('instead', hand('lettuce')).untilReport();
  expect(game.deeds('putDown').at(-1).item).toMatchObject({ kind: 'lettuce', stage: 'chopped' });
});

test('a check may ask for more, but for no more than 10 rounds', () => {
  const rounds = [];
  const again = valid({ check: 'again', text: 'more', items: [hand('bread')] });
  const check = ({ round }) => rounds.push(round) && again;
  const game = directedGame({ modules: { check } }).play(1).tell('instead', CHOP).untilReport();
  expect(rounds).toEqual(Array.from({ length: MAX_PLAN_ROUNDS }, (_, index) => index + 1));
  expect(game.notes('plan').findLast(({ summary }) => summary === 'plan instead').round).toBe(MAX_PLAN_ROUNDS);
  expect(game.replies()).toEqual(['plan', 'plan', 'report']);
  expect(game.outcomes().at(-1)).toBe('gaveUp');
  expect(chopped(game)).toHaveLength(1);
});

test('a step that cannot go on times out, and the hands cook meanwhile', () => {
  const game = directedGame()
    .play(1)
    .tell('instead', { do: { macro: 'putOutFire' } }, CHOP);
  expect(game.play(BLOCKED_TICKS).deeds('cookingStarted')).toHaveLength(1);
  expect(game.untilReport().steps()).toEqual(
    expect.arrayContaining(['Put out the fire: dropped', 'Chop lettuce: done']),
  );
});

test('beef about to burn and a fire break into a directed task, which then goes on', () => {
  for (const [tile, aside] of [
    [pan(45), 'Take beef out of the pan: done'],
    [pan(70, 5), 'Put out the fire: done'],
  ]) {
    const game = directedGame({ tiles: [tile], open: [order('LettuceBurger')], latency: 1 });
    game.tell('instead', CHOP, CHOP).untilReport();
    expect(game.steps()).toEqual(expect.arrayContaining([aside]));
    expect(game.steps().filter((step) => step === 'Chop lettuce: done')).toHaveLength(2);
    expect(game.game.eventTypes()).not.toContain('fireStarted');
  }
});

test.each(['failed', 'invalid'])('a call that ends %s is owned up to, and leaves no task hanging', (status) => {
  const fail = () => ({ status, reason: 'no' });
  const unplanned = directedGame({ modules: { direction: fail } })
    .play(5)
    .tell('instead', CHOP)
    .untilReport();
  expect(unplanned.notes('reply')).toMatchObject([{ topic: 'failed', text: expect.stringContaining('say it again') }]);
  expect(unplanned.process).toMatchObject({ status: 'working', task: { id: 1, outcome: null } });
  const unchecked = directedGame({ modules: { check: fail }, language: 'zh' })
    .play(5)
    .tell('instead', CHOP);
  expect(unchecked.untilReport().notes('reply').at(-1)).toMatchObject({ topic: 'failed', text: /没能检查/ });
  expect(unchecked.outcomes()).toEqual(['replaced', 'done']);
});

test('words that are not understood change nothing, and work past the limit is refused', () => {
  const game = directedGame().play(5).tell('notUnderstood').play(3);
  expect([game.replies(), game.outcomes()]).toEqual([['notUnderstood'], []]);
  const many = Array(MAX_OPEN_STEPS / 2).fill(COOK);
  for (let times = 0; times < 3; times++) game.tell('after', ...many).play(2);
  expect(game.replies()).toEqual(['notUnderstood', 'plan', 'plan', 'failed']);
});
