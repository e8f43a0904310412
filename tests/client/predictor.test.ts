import { expect, test } from 'vitest';
import { Predictor } from '../../client/play/predictor.ts';
import { firstBulletin } from '../../server/bulletin.ts';
import type { RoomState } from '../../server/protocol.ts';
import { scenario } from '../support/scenario.ts';
import { teamOf } from '../support/teams.ts';

function predicted(picture: string, scene = {}) {
  const game = scenario(picture, scene);
  const state = (ack: number): RoomState => {
    return { phase: 'playing', countdown: 0, ending: '', ack, queued: 0, ...firstBulletin(game.kitchen).kitchen };
  };
  const predictor = new Predictor(game.kitchen.layout, game.kitchen.rules, 1, state(0));
  return {
    predictor,
    own: () => ({ ...predictor.prediction.state.chefs[0], leaning: predictor.prediction.leaning }),
    serverPlays(words: string, ack: number) {
      game.play(words);
      predictor.confirm(state(ack));
    },
  };
}

test('presses show at once, and stay as they were while the server catches up', () => {
  const { predictor, own, serverPlays } = predicted(`
    #M###
    #.1.#
    #####`);
  for (const action of ['left', 'up', 'interact'] as const) predictor.add(action, 1);
  const shown = { x: 1, facing: 'up', held: 'beef_raw' };
  expect(own()).toMatchObject(shown);
  for (const [ack, action] of ['stay', 'left', 'up', 'interact'].entries()) {
    serverPlays(action, ack);
    expect(own()).toMatchObject(shown);
  }
  expect(predictor.unconfirmed).toBe(0);
});

test('clocks, the score and untouched pans are never predicted', () => {
  const tiles = [{ x: 2, y: 0, kind: 'pan', cook: 69, fire: 0 }];
  const { predictor, own } = predicted('##P#\nS1.#\n####', { held: ['plate:beef+bread'], tiles });
  predictor.add('interact', 0);
  expect(own().held).toBe('');
  expect(predictor.prediction.state).toMatchObject({ t: 0, score: 0, tiles, orders: [{ left: 250 }] });
});

test.each([
  { unseenTicks: 0, expected: { x: 2, leaning: null } },
  { unseenTicks: 1, expected: { x: 1, leaning: 'right' } },
])('a step next to the teammate, $unseenTicks ticks unseen, shows as $expected', ({ unseenTicks, expected }) => {
  const { predictor, own } = predicted('#####\n#1.2#\n#####');
  predictor.add('right', unseenTicks);
  expect(own()).toMatchObject({ ...expected, facing: 'right' });
});

test.each([
  ['takes the tile first', 'stay+left right+stay', 1],
  ['leaves it free', 'stay+stay right+stay', 2],
])('a lean is settled by the server when the teammate %s', (_, ticks, x) => {
  const { predictor, own, serverPlays } = predicted('#####\n#1.2#\n#####');
  predictor.add('right', 1);
  serverPlays(ticks, 1);
  expect(own()).toMatchObject({ x, leaning: null });
});

test('a teammate behind a counter contests nothing', () => {
  const { predictor, own } = predicted('######\n#1.#2#\n######');
  predictor.add('right', 3);
  expect(own()).toMatchObject({ x: 2, leaning: null });
});

test('what the teammate took first is taken back', () => {
  const tiles = [{ x: 2, y: 1, kind: 'counter', item: 'bread' }];
  const { predictor, own, serverPlays } = predicted('#####\n#1#2#\n#####', { tiles });
  serverPlays('right+stay', 0);
  predictor.add('interact', 1);
  expect([own().held, predictor.prediction.state.tiles]).toEqual(['bread', []]);
  serverPlays('stay+interact', 0);
  expect(own().held).toBe('');
});

test('a held Space chops until the lettuce is done, and does not pick it up', () => {
  const { predictor } = predicted('####\nC1.#\n####', { tiles: [{ x: 0, y: 1, kind: 'board', chops: 7 }] });
  expect(predictor.isWorthRepeating('interact')).toBe(true);
  predictor.add('interact', 0);
  expect(predictor.isWorthRepeating('interact')).toBe(false);
  expect([predictor.isWorthRepeating('left'), predictor.isWorthRepeating('right')]).toEqual([false, true]);
});

test('a press outside the person’s roles is never drawn', () => {
  const { kitchen } = scenario(`
    #M#
    B1#
    ###`);
  const state = { phase: 'playing', countdown: 0, ending: '', ack: 0, queued: 0, ...firstBulletin(kitchen).kitchen };
  const heldAfter = (roles: string, direction: string) => {
    const predictor = new Predictor(kitchen.layout, kitchen.rules, 1, state, teamOf([roles]));
    for (const action of [direction, 'interact']) predictor.add(action, 1);
    return predictor.prediction.state.chefs[0].held;
  };
  expect([heldAfter('serve', 'up'), heldAfter('beef', 'up'), heldAfter('serve', 'left')]).toEqual([
    '',
    'beef_raw',
    'bread',
  ]);
});
