import { describe, expect, test } from 'vitest';
import { INTERACTIONS } from '../../env/interactions.ts';
import { ITEM_NAMES } from '../../env/item-names.ts';
import { scenario } from '../support/scenario.ts';

const KINDS = { '#': 'counter', C: 'board', P: 'pan' };

/** One chef, facing one tile. */
function facing(symbol, content, held) {
  const tiles = content ? [{ x: 0, y: 1, kind: KINDS[symbol], ...content }] : [];
  return scenario(['###', `${symbol}1#`, '###'], { held: [held], tiles });
}

function press(symbol, content, held) {
  const game = facing(symbol, content, held);
  game.play('interact');
  const { x, y, kind, ...left } = game.tile(0, 1) ?? {};
  return { held: game.chef().held, left: kind ? left : null, events: game.eventTypes() };
}

const on = (item) => ({ item });

describe('the interaction table', () => {
  test.each([
    ['B', null, null, 'bread', null, 'took'],
    ['L', null, null, 'lettuce_raw', null, 'took'],
    ['M', null, null, 'beef_raw', null, 'took'],
    ['D', null, null, 'plate', null, 'took'],
    ['#', null, 'extinguisher', null, on('extinguisher'), 'putDown'],
    ['#', on('plate:burnt'), null, 'plate:burnt', null, 'pickedUp'],
    ['#', on('plate:beef'), 'bread', null, on('plate:beef+bread'), 'plated'],
    ['#', on('lettuce_chopped'), 'plate:bread', 'plate:bread+lettuce', null, 'plated'],
    ['#', on('plate:beef'), 'plate', 'plate:beef', on('plate'), 'merged'],
    ['#', on('plate:burnt'), 'plate', 'plate:burnt', on('plate'), 'merged'],
    ['#', on('plate:beef+lettuce'), 'plate:bread', 'plate:beef+bread+lettuce', on('plate'), 'merged'],
    ['C', null, 'lettuce_raw', null, { chops: 0 }, 'putDown'],
    ['C', null, 'lettuce_chopped', null, { chops: 8 }, 'putDown'],
    ['C', { chops: 7 }, null, null, { chops: 8 }, 'chopped'],
    ['C', { chops: 8 }, null, 'lettuce_chopped', null, 'pickedUp'],
    ['C', { chops: 8 }, 'plate:beef', 'plate:beef+lettuce', null, 'plated'],
    ['P', null, 'beef_raw', null, { cook: 1, fire: 0 }, 'cookingStarted'],
    ['P', { cook: 30, fire: 0 }, 'plate:bread', 'plate:beef+bread', null, 'plated'],
    ['P', { cook: 70, fire: 5 }, 'extinguisher', 'extinguisher', { cook: 70, fire: 4 }, 'doused'],
    ['P', { cook: 70, fire: 0 }, 'plate', 'plate:burnt', null, 'plated'],
    ['X', null, 'lettuce_chopped', null, null, 'discarded'],
    ['X', null, 'plate:burnt', 'plate', null, 'discarded'],
    ['S', null, 'plate:beef+bread', null, null, 'served'],
    ['S', null, 'plate:burnt', null, null, 'wrongServe'],
  ])('at %s with %j, holding %s', (symbol, content, before, held, left, event) => {
    expect(press(symbol, content, before)).toEqual({ held, left, events: [event] });
  });

  test.each([
    ['a plate held to a station', 'B', null, 'plate'],
    ['two loose parts meeting', '#', on('bread'), 'lettuce_chopped'],
    ['raw lettuce on a plate', '#', on('plate'), 'lettuce_raw'],
    ['a part that the plate has', '#', on('plate:bread'), 'bread'],
    ['a part on a burnt plate', '#', on('plate:burnt'), 'bread'],
    ['a loaded plate held to an empty one', '#', on('plate'), 'plate:bread'],
    ['plates that share a part', '#', on('plate:beef+bread'), 'plate:bread'],
    ['burnt beef onto a loaded plate', '#', on('plate:burnt'), 'plate:bread'],
    ['bread on a board', 'C', null, 'bread'],
    ['plating half-chopped lettuce', 'C', { chops: 7 }, 'plate'],
    ['plating beef that is not done', 'P', { cook: 10, fire: 0 }, 'plate'],
    ['taking done beef by hand', 'P', { cook: 40, fire: 0 }, null],
    ['plating beef that is on fire', 'P', { cook: 70, fire: 2 }, 'plate'],
    ['binning the extinguisher', 'X', null, 'extinguisher'],
    ['an empty plate at the window', 'S', null, 'plate'],
    ['loose food at the window', 'S', null, 'bread'],
  ])('nothing comes of %s', (_, symbol, content, held) => {
    expect(press(symbol, content, held)).toMatchObject({ held, events: [] });
  });

  test('at most one row applies to any touch', () => {
    const contents = {
      '#': [null, ...ITEM_NAMES.map(on)],
      C: [null, { chops: 0 }, { chops: 8 }],
      P: [
        null,
        ...[
          [5, 0],
          [30, 0],
          [70, 3],
          [70, 0],
        ].map(([cook, fire]) => ({ cook, fire })),
      ],
      X: [null],
    };
    const matches = Object.entries(contents).flatMap(([symbol, options]) =>
      options.flatMap((content) =>
        [null, ...ITEM_NAMES].map((held) => {
          const { layout, surfaces, chefs, rules } = facing(symbol, content, held).kitchen;
          const touch = { seat: 1, cell: 3, held: chefs[0].held, surface: surfaces[3], rules, freshId: 99 };
          return INTERACTIONS[layout.tiles[3]].filter((row) => row(touch)).length;
        }),
      ),
    );
    expect(new Set(matches)).toEqual(new Set([0, 1]));
  });

  test('chefs interact in seat order, and each sees the earlier result', () => {
    const game = scenario(['#####', '#2#1#', '#####'], { held: ['bread', null] });
    game.play('stay+right interact+interact');
    expect([game.chef(1).held, game.chef(2).held]).toEqual([null, 'bread']);
  });

  test('nothing passes from hand to hand', () => {
    const game = scenario(['####', '#21#', '####'], { held: ['bread', null] });
    game.play('interact+right interact+interact');
    expect([game.chef(1).held, game.chef(2).held]).toEqual(['bread', null]);
  });

  test('two chefs can add to the same chops', () => {
    const game = scenario(['#####', '#2C1#', '#####'], { held: ['lettuce_raw'] });
    game.play(`interact+right ${'interact+interact '.repeat(4)}`);
    expect(game.tile(2, 1)).toMatchObject({ chops: 8 });
  });
});
