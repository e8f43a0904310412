import { describe, expect, test } from 'vitest';
import { EXPERT } from '../../agent/expert/expert.ts';
import { STANDARD } from '../../agent/hands/standard.ts';
import { board, circuit, cook, counter, handsFor, hasHappened, order, pan } from '../support/cooking.ts';
import { scenario } from '../support/scenario.ts';

const servedTypes = (game) => game.events.filter(({ type }) => type === 'served').map((event) => event.order.type);

function firstMacro(setUp, machine = STANDARD, tasks = []) {
  const hands = handsFor(1, machine);
  hands.advise(tasks, 50);
  cook(circuit({ chefs: 1, ...setUp }), [hands], () => true);
  return hands.macro;
}

describe('at skill standard', () => {
  const open = [order('BeefBurger', 240), order('LettuceBurger', 120)];

  test.each([
    ['prepares what is missing', [], { macro: 'prepare', item: 'lettuce' }],
    ['assembles it if its parts are ready', [board(8)], { macro: 'assemble', burger: 'LettuceBurger' }],
    ['serves it if it is made', [counter(4, 3, 'plate:bread+lettuce')], { macro: 'serve', burger: 'LettuceBurger' }],
  ])('it takes the order with the least time left and %s', (_, tiles, macro) => {
    expect(firstMacro({ open, tiles })).toEqual(macro);
  });

  test('it passes over an order that cannot be finished in time', () => {
    expect(firstMacro({ open: [order('LettuceBurger', 12), order('BeefBurger')] })).toEqual({
      macro: 'prepare',
      item: 'beef',
    });
  });

  test("it does not guess from a partner's hands, where the expert does", () => {
    const setUp = { chefs: 2, held: [null, 'beef_raw'], open: [order('BeefLettuceBurger')] };
    expect(firstMacro(setUp)).toEqual({ macro: 'prepare', item: 'beef' });
    expect(firstMacro(setUp, EXPERT)).toEqual({ macro: 'prepare', item: 'lettuce' });
  });
});

describe.each([
  ['standard', STANDARD],
  ['expert', EXPERT],
])('at skill %s', (_, machine) => {
  test('it rescues beef that nobody has ordered before it burns', () => {
    const game = circuit({
      chefs: 1,
      tiles: [pan(20), pan(25, 0, 6)],
      open: [order('LettuceBurger')],
      orders: ['LettuceBurger'],
    });
    cook(game, [handsFor(1, machine)], (ticks) => ticks === 80);
    expect(game.eventTypes()).not.toContain('fireStarted');
  });

  test('it fights a fire, clears the pans and cooks on', () => {
    const game = circuit({ chefs: 1, tiles: [pan(70, 5), pan(70, 5, 6)], open: [order('BeefBurger', 300)] });
    cook(game, [handsFor(1, machine)], hasHappened(game, 'served'));
    expect(game.eventTypes().filter((type) => type === 'doused')).toHaveLength(10);
  });

  test.each([
    ['is not on order', 'plate:bread+lettuce', [order('BeefBurger')]],
    ['would arrive as its order lapses', 'plate:beef+bread', [order('BeefBurger', 7)]],
  ])('it does not serve a burger that %s', (_, held, open) => {
    const game = circuit({ chefs: 1, held: [held], open, orders: ['BeefLettuceBurger'] });
    cook(game, [handsFor(1, machine)], (ticks) => ticks === 20);
    expect(game.eventTypes()).not.toContain('wrongServe');
  });

  test('of two chefs at two windows with the one burger ordered, only one serves', () => {
    const setUp = {
      held: ['plate:beef+bread', 'plate:beef+bread'],
      open: [order('BeefBurger')],
      orders: ['LettuceBurger'],
    };
    const game = scenario(['####', 'S1.#', 'S2.#', '####'], setUp);
    cook(game, [handsFor(1, machine), handsFor(2, machine)], (ticks) => ticks === 5);
    expect(game.snapshot().score).toBe(20);
  });
});

describe('advice', () => {
  const bread = { macro: 'passOn', item: 'bread' };
  const ifFire = { when: [{ fact: 'fires', is: '>', value: 0 }], do: { macro: 'passOn', item: 'plate' } };

  test('a task outranks the default order, and one whose condition fails is passed over', () => {
    expect(firstMacro({}, STANDARD, [ifFire, { when: [], do: bread }])).toEqual(bread);
  });

  test('a priority changes which order is served first, and ends when it is served', () => {
    const game = circuit({ chefs: 1, open: [order('BeefBurger', 200), order('LettuceBurger', 250)] });
    const hands = handsFor(1);
    hands.advise([{ prioritise: 'LettuceBurger' }], 100);
    cook(game, [hands], hasHappened(game, 'served'));
    expect([servedTypes(game), hands.tasks]).toEqual([['LettuceBurger'], []]);
  });

  test('a new list replaces the old one, an empty list changes nothing, and tasks expire', () => {
    const game = circuit({ chefs: 1 });
    const hands = handsFor(1);
    hands.advise([{ prioritise: 'LettuceBurger' }], 5);
    hands.advise([ifFire], 50);
    hands.advise([], 500);
    cook(game, [hands], (ticks) => ticks === 49);
    expect(hands.tasks).toEqual([ifFire]);
    cook(game, [hands], (ticks) => ticks === 1);
    expect(hands.tasks).toEqual([]);
  });

  test('it waits until the hands are free, and runs once', () => {
    const game = circuit({ chefs: 1, open: [order('LettuceBurger')] });
    const hands = handsFor(1);
    cook(game, [hands], hasHappened(game, 'chopped'));
    hands.advise([{ when: [], do: { macro: 'prepare', item: 'beef' } }], 200);
    cook(game, [hands], hasHappened(game, 'served'));
    const deeds = game.eventTypes().filter((type) => type === 'chopped' || type === 'cookingStarted');
    expect(deeds).toEqual([...Array(8).fill('chopped'), 'cookingStarted']);
  });

  test('what it passes on is left for the partner, even if it needs one itself', () => {
    const game = circuit({ chefs: 1, tiles: [pan(30)] });
    const hands = handsFor(1);
    hands.advise([{ when: [], do: bread }], 50);
    cook(game, [hands], hasHappened(game, 'served'));
    expect(game.snapshot().tiles.filter(({ item }) => item === 'bread')).toHaveLength(1);
  });
});

test.each([1, 0.5, 0.25])('at pace %d a job takes that much longer', (pace) => {
  const game = circuit({ chefs: 1 });
  expect(cook(game, [handsFor(1, STANDARD, pace)], hasHappened(game, 'cookingStarted'))).toBe(11 / pace);
});
