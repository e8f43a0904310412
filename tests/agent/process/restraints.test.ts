import { expect, test } from 'vitest';
import { KEEP_OFF_TICKS, STAND_BY_TICKS } from '../../../agent/process/restraints.ts';
import { counter, order } from '../../support/cooking.ts';
import { CHOP, COOK, directedGame, hand } from './directed-game.ts';

const STOP = { kind: 'stop' };
const open = [order('BeefBurger', 200), order('LettuceBurger', 240)];

test('stop ends the task on the tick that it is seen; the teammate stands by, then takes other work', () => {
  const game = directedGame({ open }).play(4).direct(STOP);
  expect(game.process).toMatchObject({ status: 'standingBy', task: { outcome: 'stopped' }, target: null });
  expect(game.notes('ended')).toMatchObject([{ t: 4 }]);
  expect(game.play(STAND_BY_TICKS - 1).deeds()).toEqual([]);
  expect(game.play(1).process.status).toBe('working');
  game.play(KEEP_OFF_TICKS - STAND_BY_TICKS - 1);
  expect(game.notes('started').map(({ burger }) => burger)).toEqual(['BeefBurger', 'LettuceBurger']);
  expect(game.deeds('cookingStarted')).toEqual([]);
  game.until(() => game.deeds('served').length === 2);
});

test('a stopped teammate sets down what it holds, for the person to take over', () => {
  const game = directedGame();
  game
    .until(() => game.game.chef(2).held === 'beef_raw')
    .direct(STOP)
    .play(8);
  expect(game.deeds().map(({ type }) => type)).toEqual(['took', 'putDown']);
});

test('stop voids a plan in flight, a direction queued behind it, and a check', () => {
  const game = directedGame({ latency: 8 }).play(4).tell('instead', CHOP).tell('after', CHOP).direct(STOP).play(20);
  expect([game.replies(), game.deeds('chopped')]).toEqual([['stopped'], []]);
  game.tell('instead', hand('plate')).until(() => game.process.status === 'checking');
  expect(game.direct(STOP).play(20).replies()).toEqual(['stopped', 'plan', 'stopped']);
  expect(game.outcomes()).toEqual(['stopped', 'stopped']);
});

test('a direction or "carry on" ends the standing by at once, and only "carry on" goes back to the task', () => {
  const stopped = () => directedGame({ open }).play(4).direct(STOP);
  const carriedOn = stopped().tell('carryOn').play(6);
  expect([carriedOn.process.status, carriedOn.notes('started').at(-1).burger]).toEqual(['working', 'BeefBurger']);
  const directed = stopped().tell('first', hand('plate')).untilReport().play(8);
  expect(directed.notes('started').map(({ burger }) => burger)).toEqual(['BeefBurger', null, 'LettuceBurger']);
});

test('"stop" in words stops too, but keeps a direction that came after it', () => {
  const game = directedGame().play(4).tell('stop').tell('first', CHOP).untilReport();
  expect(game.outcomes()).toEqual(['stopped', 'done']);
});

test('work that is left to the person is shown, done only when asked for by name, and taken up when lifted', () => {
  const game = directedGame({ open }).play(4).tell('first', { leave: 'beef' }).play(100);
  expect(game.process.standing).toEqual(['I leave the beef to you']);
  expect([game.deeds('cookingStarted').length, game.deeds('served').length]).toEqual([0, 1]);
  expect(game.tell('first', COOK).untilReport().deeds('cookingStarted')).toHaveLength(1);
  expect(game.process.standing).toHaveLength(1);
  expect(game.tell('carryOn').play(2).process.standing).toEqual([]);
});

test('with the serving left to the person, finished burgers wait on a counter', () => {
  const game = directedGame({ open }).tell('first', { leave: 'serve' }).play(150);
  expect(game.deeds('served')).toEqual([]);
  expect(game.game.snapshot().tiles.map(({ item }) => item)).toEqual(
    expect.arrayContaining(['plate:beef+bread', 'plate:bread+lettuce']),
  );
});

test('a share that it is to keep doing comes first, and replaces the opposite direction', () => {
  const lettuces = [order('BeefBurger', 150), order('LettuceBurger'), order('LettuceBurger')];
  const game = directedGame({ open: lettuces, latency: 1, language: 'zh' });
  game
    .tell('first', { leave: 'lettuce' }, { keepDoing: 'lettuce' })
    .until(() => game.deeds('cookingStarted').length > 0);
  expect(game.deeds('chopped')).toHaveLength(16);
  expect(game.process.standing).toEqual(['我负责切生菜']);
});

test('a tile that is to be left alone is not touched until that is lifted', () => {
  const game = directedGame({ tiles: [counter(2, 3, 'plate:beef+bread')], latency: 1 });
  game.tell('first', { leaveAlone: { x: 2, y: 3 } }).until(() => game.deeds('served').length > 0);
  expect([game.game.tile(2, 3).item, game.process.standing]).toEqual([
    'plate:beef+bread',
    ['I leave that counter alone'],
  ]);
  game.tell('carryOn').until(() => !game.game.tile(2, 3));
});
