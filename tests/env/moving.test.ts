import { describe, expect, test } from 'vitest';
import { scenario } from '../support/scenario.ts';

const AISLE = `
  ######
  #1.2.#
  #....#
  ######`;

describe('turning and moving', () => {
  test('chefs start facing left with empty hands', () => {
    expect(scenario(AISLE).snapshot().chefs).toEqual([
      { x: 1, y: 1, facing: 'left', held: null },
      { x: 3, y: 1, facing: 'left', held: null },
    ]);
  });

  test('a direction turns the chef even when a counter stops the step', () => {
    const game = scenario(AISLE);
    game.play('up+down');
    expect(game.chef(1)).toMatchObject({ x: 1, y: 1, facing: 'up' });
    expect(game.chef(2)).toMatchObject({ x: 3, y: 2, facing: 'down' });
  });

  test('the lower seat takes a tile that two want', () => {
    const game = scenario(AISLE);
    game.play('right+left');
    expect([game.chef(1).x, game.chef(2).x]).toEqual([2, 3]);
  });

  test('chefs cannot swap places', () => {
    const game = scenario(AISLE);
    game.play('right+stay right+left');
    expect([game.chef(1).x, game.chef(2).x]).toEqual([2, 3]);
  });

  test.each([
    ['a higher seat', 'right+stay right+right', [2, 4]],
    ['a lower seat', 'right+stay down+left', [2, 3]],
  ])('a chef cannot follow into the tile that %s is leaving', (_, keys, xs) => {
    const game = scenario(AISLE);
    game.play(keys);
    expect([game.chef(1).x, game.chef(2).x]).toEqual(xs);
  });

  test('six chefs move at once', () => {
    const game = scenario(['########', '#123456#', '#......#', '########']);
    game.play('down+down+down+down+down+down');
    expect(game.snapshot().chefs.map(({ y }) => y)).toEqual([2, 2, 2, 2, 2, 2]);
  });

  test('a layout may have more starts than the game has chefs, but not fewer', () => {
    expect(scenario(AISLE, { chefs: 1 }).snapshot().chefs).toHaveLength(1);
    expect(() => scenario(AISLE, { chefs: 3 })).toThrow('starts for 1 to 2 chefs, not 3');
  });
});
