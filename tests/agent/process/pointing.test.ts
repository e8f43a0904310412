import { expect, test } from 'vitest';
import { board, counter, order, pan } from '../../support/cooking.ts';
import { CHOP, COOK, directedGame, hand } from './directed-game.ts';

const at = (x, y) => ({ x, y });
const open = [order('LettuceBurger')];
const told = (item, setUp) =>
  directedGame({ open, latency: 1, ...setUp })
    .tell('instead', item)
    .untilReport();
const doing = (macro, x, y) => ({ do: macro, at: at(x, y) });

test.each([1, 3])('lettuce is chopped on the board at x = %i, though the other is half done', (x) => {
  const game = told({ ...CHOP, at: at(x, 6) }, { tiles: [board(6, 4 - x)] });
  expect(new Set(game.deeds('chopped').map(({ cell }) => cell))).toEqual(new Set([game.cell(x, 6)]));
});

test.each([5, 6])('beef goes into, and comes out of, the pan at x = %i', (x) => {
  const cooking = told({ ...COOK, at: at(x, 6) });
  expect(cooking.deeds('cookingStarted')[0].cell).toBe(cooking.cell(x, 6));
  const plating = told(doing({ macro: 'plateBeef' }, x, 6), { tiles: [pan(10, 0, x), pan(15, 0, 11 - x)] });
  expect(plating.deeds('plated')[0].cell).toBe(plating.cell(x, 6));
});

test('a thing is left on the counter pointed to', () => {
  expect(told(hand('plate', at(0, 4))).game.tile(0, 4)).toMatchObject({ item: 'plate' });
});

test('the very item pointed to is used, though another lies nearer', () => {
  const burgers = [counter(5, 3, 'plate:bread+lettuce'), counter(0, 5, 'plate:bread+lettuce')];
  const serving = told(doing({ macro: 'serve', burger: 'LettuceBurger' }, 0, 5), { tiles: burgers });
  expect([serving.game.tile(0, 5), serving.deeds('served').length]).toEqual([undefined, 1]);
  const chopping = told({ ...CHOP, at: at(7, 5) }, { tiles: [counter(7, 5, 'lettuce_raw')] });
  expect(chopping.deeds()[0]).toMatchObject({ type: 'pickedUp', cell: chopping.cell(7, 5) });
  expect(chopping.steps()).toEqual(['Chop lettuce: done']);
});

test('the counter pointed to is cleared, and no other', () => {
  const tiles = [counter(2, 3, 'plate'), counter(0, 4, 'bread')];
  const { game } = told(doing({ macro: 'clearCounter' }, 0, 4), { tiles });
  expect([game.tile(0, 4), game.tile(2, 3).item]).toEqual([undefined, 'plate']);
});

test('a burger for an order that has gone is not made', () => {
  const game = told({ make: 'LettuceBurger', serve: true, order: 7 });
  expect(game.steps().filter((step) => !step.endsWith('dropped'))).toEqual([]);
});

test('a point on the floor or outside the kitchen is passed over', () => {
  for (const point of [at(2, 2), at(9, 5), at(1, 400)])
    expect(told({ ...CHOP, at: point }).steps()).toEqual(['Chop lettuce: done']);
});
