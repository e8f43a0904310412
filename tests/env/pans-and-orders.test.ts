import { describe, expect, test } from 'vitest';
import { BURGERS } from '../../env/items.ts';
import { seededOrders } from '../../env/orders.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import { scenario } from '../support/scenario.ts';

const STOVE = ['#D##', 'P1.E', '####'];
const WINDOWS = ['####', 'S1.#', 'S2.#', '####'];
const LONG_ORDER = [{ type: 'BeefBurger', left: 500 }];

describe('pans', () => {
  test('beef is done on its 30th tick and catches fire on its 70th, which costs no points', () => {
    const game = scenario(STOVE, { held: ['beef_raw'] });
    game.play('interact');
    game.wait(28);
    expect(game.eventTypes()).toEqual(['cookingStarted']);
    game.wait(1);
    expect(game.eventTypes()).toEqual(['cookingStarted', 'beefCooked']);
    game.wait(39);
    expect(game.tile(0, 1)).toMatchObject({ cook: 69, fire: 0 });
    game.wait(50);
    expect(game.tile(0, 1)).toMatchObject({ cook: 70, fire: 5 });
    expect(game.eventTypes()).toEqual(['cookingStarted', 'beefCooked', 'fireStarted']);
    expect(game.snapshot().score).toBe(0);
  });

  test('a rescue on the last tick beats the fire', () => {
    const game = scenario(STOVE, { held: ['plate'], tiles: [{ x: 0, y: 1, kind: 'pan', cook: 69, fire: 0 }] });
    game.play('interact');
    expect(game.eventTypes()).toEqual(['plated']);
  });

  test('five presses put a fire out and leave the burnt beef', () => {
    const game = scenario(STOVE, { tiles: [{ x: 0, y: 1, kind: 'pan', cook: 70, fire: 5 }] });
    game.play(`right interact left ${'interact '.repeat(6)}`);
    expect(game.eventTypes().filter((type) => type === 'doused')).toHaveLength(5);
    expect(game.tile(0, 1)).toMatchObject({ cook: 70, fire: 0 });
  });
});

describe('orders', () => {
  test('one more opens every 25 ticks, up to four', () => {
    const game = scenario(STOVE);
    const counts = [24, 1, 25, 25, 100].map((ticks) => {
      game.wait(ticks);
      return game.snapshot().orders.length;
    });
    expect(counts).toEqual([1, 2, 3, 4, 4]);
  });

  test('a missed order costs 10, is replaced at once, and takes no tick from the next', () => {
    const open = [
      { type: 'LettuceBurger', left: 1 },
      { type: 'BeefBurger', left: 9 },
    ];
    const game = scenario(STOVE, { open, rules: { orderRampTicks: 1, maxOrders: 2 }, orders: ['BeefLettuceBurger'] });
    game.wait(1);
    expect(game.snapshot()).toMatchObject({
      orders: [
        { type: 'BeefBurger', left: 8 },
        { type: 'BeefLettuceBurger', left: 300 },
      ],
      reward: -10,
      score: -10,
    });
  });

  test('a burger fulfils the oldest order of its type', () => {
    const open = [
      { type: 'LettuceBurger', left: 50 },
      { type: 'BeefBurger', left: 90 },
      { type: 'BeefBurger', left: 40 },
    ];
    const game = scenario(WINDOWS, { open, held: ['plate:beef+bread'] });
    game.play('interact');
    expect(game.snapshot()).toMatchObject({ orders: [{ left: 49 }, { left: 39 }], reward: 20 });
  });

  test('a burger served on the tick that its order lapses is too late', () => {
    const game = scenario(WINDOWS, { open: [{ type: 'LettuceBurger', left: 1 }], held: ['plate:bread+lettuce'] });
    game.play('interact');
    expect(game.eventTypes()).toEqual(['orderMissed', 'wrongServe']);
    expect(game.snapshot().score).toBe(-20);
  });

  test.each([
    ['two different burgers', ['plate:bread+lettuce', 'plate:beef+bread'], ['BeefBurger', 'LettuceBurger'], 35],
    ['two equal burgers', ['plate:beef+bread', 'plate:beef+bread'], ['BeefBurger', 'BeefBurger'], 40],
    ['two burgers for one order', ['plate:beef+bread', 'plate:beef+bread'], ['BeefBurger'], 10],
  ])('%s served on one tick are each scored', (_, held, types, score) => {
    const game = scenario(WINDOWS, { held, open: types.map((type) => ({ type, left: 99 })) });
    game.play('interact+interact');
    expect(game.snapshot().score).toBe(score);
  });

  test('seeded orders are uniform, repeatable, and differ between seeds', () => {
    const draw = (seed) => Array.from({ length: 9000 }, (_, index) => seededOrders(seed)(index));
    for (const burger of BURGERS)
      expect(draw(1).filter((type) => type === burger).length / 9000).toBeCloseTo(1 / 3, 1.5);
    expect(draw(1)).toEqual(draw(1));
    expect(draw(1).slice(0, 20)).not.toEqual(draw(2).slice(0, 20));
  });
});

describe('rules as settings', () => {
  test('with no overrides they are the defaults', () => {
    expect(rulesSchema.parse({})).toEqual(DEFAULT_RULES);
  });

  test('overrides change the game and leave the rest alone', () => {
    const rules = { cookTicks: 3, rewards: { BeefBurger: 99 } };
    const game = scenario(['#D#', 'P1S', '###'], { rules, held: ['beef_raw'], open: LONG_ORDER });
    game.play('interact up interact left interact right interact');
    expect(game.eventTypes()).toEqual(['cookingStarted', 'took', 'beefCooked', 'plated', 'wrongServe']);
    expect(game.kitchen.rules.rewards).toEqual({ LettuceBurger: 15, BeefBurger: 99, BeefLettuceBurger: 25 });
  });

  test.each([{ cookTicks: 0 }, { cooktime: 5 }, { gameTicks: 1e9 }, { rewards: { Pizza: 5 } }])(
    '%j is refused',
    (bad) => {
      expect(rulesSchema.safeParse(bad).success).toBe(false);
    },
  );
});
