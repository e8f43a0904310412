import { describe, expect, test } from 'vitest';
import { board, counter } from '../../support/cooking.ts';
import { scenario } from '../../support/scenario.ts';
import { AT, alongside } from './alongside.ts';

const BEEF = { orders: ['BeefBurger'] };
const LETTUCE = { orders: ['LettuceBurger'] };
const prepare = (item) => ({ macro: 'prepare', item });
const idsOn = ({ plate }) => plate.contents.map(({ id }) => id);
const keys = (deeds) => deeds.map(({ type, cell, t }) => [type, cell, t]);

test('it keeps its plan, and says nothing, while the person does something else', () => {
  const { transparent, aware } = alongside({
    scene: BEEF,
    visits: [
      [7, 2],
      [7, 1],
    ],
    ticks: 50,
  });
  expect([aware.theirs().length, aware.own('served').length]).toEqual([2, 1]);
  expect(keys(aware.own())).toEqual(keys(transparent.own()));
  expect(aware.said).toEqual([]);
});

describe('a subtask that the person takes over', () => {
  test('is dropped when they fetch the raw beef', () => {
    const { transparent, aware } = alongside({ scene: BEEF, visits: [AT.beef, AT.pan], ticks: 50 });
    expect([transparent, aware].map(({ own }) => own('cookingStarted').length)).toEqual([1, 0]);
    expect(aware.statusesOf(prepare('beef'))).toEqual(['active', 'byPartner']);
    expect(transparent.statusesOf(prepare('beef'))).toEqual(['active', 'done']);
    expect([transparent.said, aware.said]).toEqual([[], ["I'll leave that beef to you."]]);
    expect(idsOn(aware.own('served')[0])).toContain(aware.theirs('cookingStarted')[0].food.id);
  });

  test('is dropped when they chop the lettuce, even with another in hand', () => {
    const scene = { ...LETTUCE, held: [null, 'lettuce_raw'], tiles: [board(0)] };
    const { transparent, aware } = alongside({ scene, visits: [AT.board], ticks: 45 });
    expect([transparent, aware].map(({ own }) => own('chopped').length)).toEqual([8, 0]);
    expect(aware.statusesOf(prepare('lettuce'))).toEqual(['active', 'byPartner']);
  });

  test('is dropped when they carry off the plate', () => {
    const scene = { ...LETTUCE, tiles: [counter(2, 3, 'plate:bread'), board(8)] };
    const { transparent, aware } = alongside({ scene, visits: [AT.centre(1), AT.board, AT.window], ticks: 18 });
    const fetched = ({ own }) => own('took').map(({ item }) => item.kind);
    expect(aware.theirs('served')).toHaveLength(1);
    // One makes the same burger over again. The other gets ahead with something else.
    expect([fetched(transparent), fetched(aware)]).toEqual([['bread', 'lettuce'], ['beef']]);
  });

  test.each([
    ['stand about with the beef', AT.window],
    ['set the beef down', AT.centre(1)],
  ])('is taken back when they %s', (_, tile) => {
    const { aware } = alongside({ scene: BEEF, visits: [AT.beef, tile], ticks: 90 });
    expect(aware.statusesOf(prepare('beef'))).toContain('byPartner');
    expect(aware.own('cookingStarted')[0].t).toBeLessThan(45);
    expect(aware.own('served')).toHaveLength(1);
  });
});

test.each([
  ['en', "I'll use the lettuce that you prepared."],
  ['zh', '我来用你备好的生菜。'],
])('a new task builds on what the person made in between, and says so in %s', (language, words) => {
  const visits = [AT.lettuce, AT.board, AT.board];
  const { transparent, aware } = alongside({ scene: LETTUCE, visits, ticks: 50, language });
  expect([transparent, aware].map(({ own }) => own('chopped').length)).toEqual([8, 0]);
  expect(idsOn(aware.own('served')[0])).toContain(aware.theirs('chopped')[0].food.id);
  expect(aware.said).toEqual([words]);
});

describe('independent work', () => {
  const scene = { ...LETTUCE, tiles: [board(8)], held: ['plate:bread'] };

  test('a plate that they are filling is left alone, with the lettuce for it', () => {
    const visits = [AT.centre(3), AT.board, AT.centre(3), AT.centre(3), AT.window];
    const { transparent, aware } = alongside({ scene, visits, ticks: 25 });
    expect([transparent.own('merged').length, transparent.theirs('served').length]).toEqual([1, 0]);
    expect(aware.theirs('served')).toHaveLength(1);
    expect(aware.own().map(({ type }) => type)).toEqual(['took', 'cookingStarted']);
  });

  test('a plate that they have given up is finished for them', () => {
    const { aware } = alongside({ scene, visits: [AT.centre(3)], ticks: 40 });
    expect(aware.own('served')[0].plate.id).toBe(aware.theirs('putDown')[0].item.id);
  });

  test('a plate handed across from a room with no window is not theirs any more', () => {
    const kitchen = (setUp) => scenario(['#BD#CS#', '#1.=.2L', '#PM####'], setUp);
    const handed = { ...LETTUCE, held: ['plate:bread'], tiles: [{ x: 4, y: 0, kind: 'board', chops: 8 }] };
    const { transparent, aware } = alongside({ kitchen, scene: handed, visits: [[3, 1]], ticks: 14 });
    expect(aware.own('served')).toHaveLength(1);
    expect(keys(aware.own())).toEqual(keys(transparent.own()));
  });

  test('lettuce that they are chopping is left alone, though the board can be worked from both sides', () => {
    const picture = `
      #BD#PS#
      #1.C.2M
      #.....L
      #######`;
    const kitchen = (setUp) => scenario(picture, setUp);
    const shared = { ...LETTUCE, tiles: [{ x: 3, y: 1, kind: 'board', chops: 0 }] };
    const { transparent, aware } = alongside({ kitchen, scene: shared, visits: [[3, 1]], from: 2, ticks: 9 });
    expect(transparent.own('chopped').length).toBeGreaterThan(0);
    expect([aware.own('chopped').length, aware.theirs('chopped').length]).toEqual([0, 8]);
  });
});

describe('a demonstration', () => {
  const origins = ({ started }) => started.map(({ origin }) => origin);

  test('of passing lettuce on is followed, but one example is not', () => {
    const visits = [AT.lettuce, AT.centre(1), AT.lettuce, AT.centre(2)];
    const { transparent, aware } = alongside({ scene: BEEF, visits, ticks: 80 });
    const passed = ({ own, game }) =>
      own('putDown').filter(({ item, cell }) => item.kind === 'lettuce' && game.kitchen.layout.centres.includes(cell));
    expect([passed(transparent).length, passed(aware).length]).toEqual([0, 1]);
    expect(origins(aware)).toContain('demonstrated');
    expect(aware.said).toContain("I'll pass on whole lettuce too.");
    expect(passed(alongside({ scene: BEEF, visits: visits.slice(0, 2), ticks: 80 }).aware)).toEqual([]);
  });

  test('of chopping ahead of the orders is followed', () => {
    const chop = [AT.lettuce, AT.board, AT.board];
    const { transparent, aware } = alongside({ scene: BEEF, visits: [...chop, AT.board, [0, 5], ...chop], ticks: 100 });
    expect([transparent, aware].map(({ own }) => own('chopped').length)).toEqual([0, 8]);
    expect(origins(aware)).toContain('demonstrated');
  });
});

test("short of room, it does not bin the person's things", () => {
  const picture = `
    #XDSP#
    L1...M
    #...2C
    #B##B#`;
  const visits = [
    [0, 1],
    [0, 2],
    [0, 1],
    [2, 3],
  ];
  const { transparent, aware } = alongside({ kitchen: (setUp) => scenario(picture, setUp), scene: BEEF, visits });
  const binned = ({ own }) => own('discarded').filter(({ foods }) => foods[0].kind === 'lettuce');
  expect([binned(transparent).length > 0, binned(aware).length]).toEqual([true, 0]);
  expect(aware.own('served').length).toBeGreaterThan(0);
});
