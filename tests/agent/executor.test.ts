import { describe, expect, test } from 'vitest';
import { board, circuit, cook, counter, doing, order, pan } from '../support/cooking.ts';
import { scenario } from '../support/scenario.ts';

function carryOut(macro, setUp = {}) {
  const game = circuit({ chefs: 1, ...setUp });
  const hands = doing(macro);
  const ticks = cook(game, [hands], () => hands.isDone);
  const lying = game.snapshot().tiles.filter(({ item }) => item !== 'extinguisher');
  return { game, ticks, lying, held: game.chef().held };
}

describe('every macro', () => {
  test('prepare beef takes the shortest way, turns included', () => {
    // Two steps and a turn to the beef, a press, five steps across and down, a press.
    expect(carryOut({ macro: 'prepare', item: 'beef' })).toMatchObject({
      ticks: 11,
      lying: [{ kind: 'pan', cook: 1 }],
    });
  });

  test('prepare lettuce chops one, or finishes one that was left', () => {
    expect(carryOut({ macro: 'prepare', item: 'lettuce' }).lying).toEqual([board(8)]);
    expect(carryOut({ macro: 'prepare', item: 'lettuce' }, { tiles: [board(5, 3)] }).lying).toEqual([board(8, 3)]);
  });

  test('prepare lettuce makes room when both boards are full', () => {
    const { lying } = carryOut({ macro: 'prepare', item: 'lettuce' }, { tiles: [board(8), board(8, 3)] });
    expect(lying.map(({ item, chops }) => item ?? chops).sort()).toEqual([8, 8, 'lettuce_chopped']);
  });

  test('prepare bread puts it on a plate that needs it', () => {
    const { lying } = carryOut({ macro: 'prepare', item: 'bread' }, { tiles: [counter(5, 3, 'plate:beef')] });
    expect(lying).toEqual([counter(5, 3, 'plate:beef+bread')]);
  });

  test.each([
    ['a board and a pan', [board(8), pan(5)], null],
    ['two plates', [counter(2, 3, 'plate:beef'), counter(5, 3, 'plate:lettuce')], null],
    ['counters, while holding something else', [counter(4, 3, 'lettuce_chopped'), pan(30)], 'beef_raw'],
    ['a pan, with the lettuce in hand', [pan(30)], 'lettuce_chopped'],
  ])('assemble collects the parts from %s', (_, tiles, inHand) => {
    const setUp = { tiles, held: [inHand], open: [order('BeefLettuceBurger')] };
    expect(carryOut({ macro: 'assemble', burger: 'BeefLettuceBurger' }, setUp).held).toBe('plate:beef+bread+lettuce');
  });

  test('serve fetches the burger and delivers it', () => {
    const { game } = carryOut({ macro: 'serve', burger: 'BeefBurger' }, { tiles: [counter(2, 3, 'plate:beef+bread')] });
    expect(game.snapshot().score).toBe(20);
  });

  test.each([
    ['bread', 'bread', []],
    ['plate', 'plate', []],
    ['rawBeef', 'beef_raw', []],
    ['rawLettuce', 'lettuce_raw', []],
    ['extinguisher', 'extinguisher', []],
    ['lettuce', 'lettuce_chopped', [board(8)]],
    ['platedLettuce', 'plate:lettuce', [board(8)]],
    ['beef', 'plate:beef', [pan(10)]],
    ['BeefBurger', 'plate:beef+bread', [pan(30)]],
  ])('pass on %s leaves it on a centre counter', (item, name, tiles) => {
    const { game } = carryOut({ macro: 'passOn', item }, { tiles });
    expect(game.snapshot().tiles.filter(({ x, y }) => y === 3 && x > 1 && x < 6)).toMatchObject([{ item: name }]);
  });

  test('plate beef goes for the pan that will burn first', () => {
    const { held, lying } = carryOut({ macro: 'plateBeef' }, { tiles: [pan(31), pan(45, 0, 6)] });
    expect([held, lying.map(({ x }) => x)]).toEqual(['plate:beef', [5]]);
  });

  test('put out fire and clear pan leave the pan ready for use', () => {
    expect(carryOut({ macro: 'putOutFire' }, { tiles: [pan(70, 5)] }).lying).toEqual([pan(70)]);
    expect(carryOut({ macro: 'clearPan' }, { tiles: [pan(70)] })).toMatchObject({ lying: [], held: 'plate' });
  });

  test('clear counter frees a centre counter and wastes no food', () => {
    const { lying } = carryOut({ macro: 'clearCounter' }, { tiles: [counter(3, 3, 'beef_raw')] });
    expect(lying).toMatchObject([{ item: 'beef_raw' }]);
    expect(lying[0].y).not.toBe(3);
  });

  test.each([
    ['serve what is not on order', { macro: 'serve', burger: 'LettuceBurger' }, [counter(2, 3, 'plate:bread+lettuce')]],
    ['assemble without the parts', { macro: 'assemble', burger: 'BeefBurger' }, []],
    ['put out no fire', { macro: 'putOutFire' }, []],
    ['cook with both pans in use', { macro: 'prepare', item: 'beef' }, [pan(1), pan(1, 0, 6)]],
  ])('it does not try to %s', (_, macro, tiles) => {
    const game = circuit({ chefs: 1, tiles });
    cook(game, [doing(macro)], (ticks) => ticks === 20);
    expect(game.eventTypes()).toEqual([]);
  });
});

describe('among other chefs', () => {
  const RING = ['#########', 'B.2...1.#', '#.#####.#', '#.......#', '#########'];

  test('it goes round the other way when a chef stands in the aisle', () => {
    const game = scenario(RING);
    cook(game, [doing({ macro: 'prepare', item: 'bread' })], () => game.chef().held === 'bread', 30);
    expect(game.chef(2)).toMatchObject({ x: 2, y: 1 });
  });

  test('it picks another station when one is taken', () => {
    const game = scenario(['######', 'B2.1.#', '#....#', '#....#', '####B#']);
    cook(game, [doing({ macro: 'prepare', item: 'bread' })], () => game.chef().held === 'bread', 30);
    expect(game.chef()).toMatchObject({ x: 4, y: 3 });
  });

  test.each([
    ['a corridor with one bay', ['#######', 'L2...1B', '###.###', '#######']],
    ['two tiles that each is standing on', ['####', 'L21B', '#..#', '####']],
    ['a ring', ['#######', 'L.2.1.B', '#.###.#', '#.....#', '#######']],
  ])('two chefs who must pass each other in %s both get there', (_, rows) => {
    const game = scenario(rows);
    const players = [doing({ macro: 'passOn', item: 'rawLettuce' }, 1), doing({ macro: 'passOn', item: 'bread' }, 2)];
    cook(game, players, () => players.every(({ isDone }) => isDone), 40);
    expect(
      game
        .snapshot()
        .tiles.map(({ item }) => item)
        .sort(),
    ).toEqual(['bread', 'lettuce_raw']);
  });

  test('with nothing to do it leaves the workplaces, and then stands still', () => {
    const game = circuit({ chefs: 1 });
    const hands = doing({ macro: 'prepare', item: 'beef' });
    cook(game, [hands], (ticks) => ticks === 25);
    const resting = game.chef();
    expect(resting.y).toBe(1);
    expect(resting.x).toBeGreaterThan(3);
    cook(game, [hands], (ticks) => ticks === 7);
    expect(game.chef()).toEqual(resting);
  });
});
