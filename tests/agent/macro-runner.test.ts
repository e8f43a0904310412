import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MacroRunner } from '../../agent/hands/macro-runner.ts';
import { PASSABLE } from '../../agent/macros.ts';
import { BURGERS, PARTS } from '../../env/items.ts';
import { randomStream } from '../../env/random.ts';
import { board, circuit, counter, order, pan } from '../support/cooking.ts';
import { playOut } from '../support/games.ts';

const PATIENCE_TICKS = 150;

function carryOut(macro, setUp = {}) {
  const game = circuit({ chefs: 1, ...setUp });
  const runner = new MacroRunner(1, randomStream(1, 'test'));
  const show = () => runner.see({ seat: 1, kitchen: game.kitchen, events: game.lastEvents, messages: [] });
  show();
  runner.run(macro);
  while (runner.progress.status === 'running' && game.kitchen.t < PATIENCE_TICKS) {
    game.tick([runner.press()]);
    show();
  }
  return { game, runner, status: runner.progress.status };
}

const burning = pan(70, 5);
const made = [counter(1, 0, 'plate:beef+bread')];

test.each([
  [{ macro: 'prepare', item: 'beef' }, {}, 'cookingStarted'],
  [{ macro: 'prepare', item: 'lettuce' }, { held: ['bread'] }, 'chopped'],
  [{ macro: 'prepare', item: 'bread' }, {}, 'putDown'],
  [
    { macro: 'assemble', burger: 'LettuceBurger' },
    { tiles: [board(8)], open: [order('LettuceBurger')] },
    /plated|pickedUp/,
  ],
  [{ macro: 'serve', burger: 'BeefBurger' }, { tiles: made }, 'served'],
  [{ macro: 'passOn', item: 'BeefBurger' }, { tiles: made }, 'putDown'],
  [{ macro: 'plateBeef' }, { tiles: [pan(1)] }, 'plated'],
  [{ macro: 'putOutFire' }, { tiles: [burning] }, /doused|fire/],
  [{ macro: 'clearPan' }, { tiles: [pan(70)] }, 'discarded'],
  [{ macro: 'clearCounter' }, { tiles: [counter(3, 3, 'plate')] }, 'putDown'],
])('%o is done, and then the chef stays', (macro, setUp, lastEvent) => {
  const { game, runner, status } = carryOut(macro, setUp);
  expect(status).toBe('done');
  expect(game.eventTypes().at(-1)).toMatch(lastEvent);
  expect(runner.press()).toBe('stay');
});

test.each([
  [{ macro: 'serve', burger: 'BeefBurger' }, 'impossible', {}],
  [{ macro: 'putOutFire' }, 'impossible', {}],
  [{ macro: 'assemble', burger: 'BeefBurger' }, 'done', { held: ['plate:beef+bread'] }],
])('%o is %s at once', (macro, status, setUp) => {
  expect(carryOut(macro, setUp)).toMatchObject({ status, game: { kitchen: { t: 0 } } });
});

test('no serve is tried for an order that will have lapsed, and no beef is rescued unasked', () => {
  const open = [{ type: 'BeefBurger', left: 3 }];
  const serving = carryOut({ macro: 'serve', burger: 'BeefBurger' }, { held: ['plate:beef+bread'], open });
  expect(serving.status).toBe('impossible');
  expect(carryOut({ macro: 'prepare', item: 'lettuce' }, { tiles: [pan(60)] }).game.eventTypes()).toContain(
    'fireStarted',
  );
});

const MACROS = [
  ...PARTS.map((item) => ({ macro: 'prepare', item })),
  ...PASSABLE.map((item) => ({ macro: 'passOn', item })),
  ...BURGERS.flatMap((burger) => ['assemble', 'serve'].map((macro) => ({ macro, burger }))),
  ...['plateBeef', 'putOutFire', 'clearPan', 'clearCounter'].map((macro) => ({ macro })),
];

test('macros in any order, beside any partner, come to an end and never serve wrongly', () => {
  const layouts = fc.constantFrom('counter-circuit', 'asymmetric-advantages', 'forced-coordination');
  const partners = fc.constantFrom('idle', 'rules', 'novice');
  const property = fc.property(layouts, partners, fc.nat(), (layout, partner, seed) => {
    const random = randomStream(seed, 'macros');
    const runner = new MacroRunner(2, random);
    let since = 0;
    const act = ({ kitchen: { t } }) => {
      if (runner.progress?.status !== 'running') {
        runner.run(MACROS[Math.floor(random() * MACROS.length)]);
        since = t;
      }
      if (t - since > PATIENCE_TICKS) throw new Error(`${JSON.stringify(runner.progress)} has run since tick ${since}`);
      return { action: runner.press() };
    };
    const player = { see: (view) => runner.see(view), act };
    expect(playOut([partner, { name: 'macros', player }], { layout, seed }).metrics.seats[1].wrongServes).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
});
