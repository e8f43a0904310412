import { describe, expect, test } from 'vitest';
import { nameOfPlayer, PLAYER_NAMES, parsePlayer } from '../../agent/player-spec.ts';
import { switcherRoles } from '../../agent/players.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { PAIR_LAYOUTS } from '../../experiments/layouts.ts';
import { AWKWARD_PARTNERS } from '../support/awkward-partners.ts';
import { average, playOut, seeds } from '../support/games.ts';

/** `players` may be a function of the seed. Seat 2 must never stall or serve wrongly. */
function soundMean(players, games, settings = {}) {
  const played = seeds(games).map(
    (seed) => playOut(typeof players === 'function' ? players(seed) : players, { seed, ...settings }).metrics,
  );
  expect(played.map(({ seats }) => [seats[1].stalled, seats[1].wrongServes])).toEqual(Array(games).fill([false, 0]));
  return average(played.map(({ score }) => score));
}

test.each([
  ['idle', 'rules', 100],
  ['beef', 'rules', 120],
  ['lettuce', 'rules', 120],
  ['assembler', 'rules', 120],
  ['rules', 'rules', 150],
  ['idle', 'expert', 160],
  ['expert', 'expert', 290],
])('%s with %s averages at least %i over 200 games', (partner, cook, least) => {
  expect(soundMean([partner, cook], 200)).toBeGreaterThanOrEqual(least);
});

describe.each(['rules', 'expert'])('%s', (cook) => {
  test('cooks in forced-coordination by passing food both ways', () => {
    expect(soundMean([cook, cook], 10, { layout: 'forced-coordination' })).toBeGreaterThan(180);
  });

  test('feeds a room that has nothing but the window', () => {
    const rows = ['#BLMD#####', 'C....=...#', 'P.1..=.2.S', 'E....=...#', '##X#######'];
    expect(soundMean([cook, cook], 5, { layout: { name: 'hatch', layout: parseLayout(rows) } })).toBeGreaterThan(100);
  });

  test.each(Object.keys(AWKWARD_PARTNERS))('still scores beside a %s', (name) => {
    expect(soundMean((seed) => [AWKWARD_PARTNERS[name](seed), cook], 10)).toBeGreaterThan(90);
  });

  test('shares a kitchen with five more of its kind', () => {
    const rows = [
      '###BLMD####',
      '#.........#',
      'C.1..2..3.P',
      'C..=====..P',
      'C.4..5..6.P',
      '#.........E',
      '##X##SS####',
    ];
    const { metrics } = playOut(Array(6).fill(cook), { layout: { name: 'hall', layout: parseLayout(rows) } });
    expect(metrics.score).toBeGreaterThan(250);
    expect(metrics.wrongServes).toBe(0);
  });
});

test('two chefs never fall into setting things down and taking them up in step', () => {
  const game = playOut(['rules', 'rules'], { seed: 7, rules: { ...DEFAULT_RULES, gameTicks: 20_000 } });
  for (const seat of [1, 2]) {
    const deeds = game.events().filter((event) => event.seat === seat);
    const undoesItself = (deed, index) =>
      [1, 2, 3].every(
        (back) => deed.item && deeds[index - back]?.item === deed.item && deeds[index - back].cell === deed.cell,
      );
    expect(deeds.filter(undoesItself)).toEqual([]);
  }
});

test.each(PAIR_LAYOUTS)('on %s every player finishes a game, and the same seed repeats it', (layout) => {
  for (const name of PLAYER_NAMES) {
    const [first, second] = [1, 2].map(() => playOut(['novice', name], { layout, seed: 9 }).text());
    expect(first).toBe(second);
    expect(first).toContain('"ending":"finished"');
  }
});

describe('the specialists keep to their work', () => {
  const deedsOf = (game, isInTime = () => true) => {
    const own = game.events().filter(({ seat, t }) => seat === 1 && isInTime(t));
    const roles = { cookingStarted: 'beef', chopped: 'lettuce', served: 'assembler' };
    return [...new Set(own.flatMap(({ type }) => roles[type] ?? []))];
  };

  test.each(['beef', 'lettuce', 'assembler'])('%s', (name) => {
    expect(deedsOf(playOut([name, 'rules']))).toEqual([name]);
  });

  test.each([
    ['beef', 'plate:beef', 2],
    ['lettuce', 'plate:lettuce', 3],
  ])('%s plates what the orders need, passes it on, and then rests', (name, plate, seed) => {
    const { kitchen } = playOut([name, 'idle'], { seed }).reports[190];
    const needed = kitchen.orders.filter(({ type }) => type.toLowerCase().includes(name)).length;
    const passed = kitchen.layout.centres.flatMap((cell) => kitchen.surfaces[cell]?.item.contents ?? []);
    expect(needed).toBeGreaterThan(0);
    expect(passed.map(({ kind }) => `plate:${kind}`)).toEqual(Array(needed).fill(plate));
  });

  test.each(seeds(4))('the switcher changes role at tick 250, with seed %i', (seed) => {
    const game = playOut(['switcher', 'rules'], { seed });
    const [first, second] = switcherRoles(seed, 1);
    expect(first).not.toBe(second);
    expect([deedsOf(game, (t) => t <= 250), deedsOf(game, (t) => t > 275)]).toEqual([[first], [second]]);
  });
});

test('a novice and a slowed player score less than rules, but still cook', () => {
  const mean = (player) => average(seeds(10).map((seed) => playOut([player], { seed }).metrics.score));
  const full = mean('rules');
  for (const weaker of [mean('novice'), mean({ name: 'rules', pace: 0.7 })]) {
    expect(weaker).toBeLessThan(full - 30);
    expect(weaker).toBeGreaterThan(30);
  }
});

test('a player is named with its settings', () => {
  expect(parsePlayer(' TOM : skill=Expert : pace=0.5')).toEqual({ name: 'tom', skill: 'expert', pace: 0.5 });
  expect(nameOfPlayer({ name: 'tom', skill: 'expert', pace: 0.5 })).toBe('tom:skill=expert:pace=0.5');
  for (const bad of ['rules:pace=2', 'rules:pace=', 'rules:skill=expert', 'idle:pace=1'])
    expect(() => parsePlayer(bad)).toThrow('is no setting for');
});
