import { expect, test } from 'vitest';
import { PASSABLE } from '../../../agent/macros.ts';
import { parsePlayer } from '../../../agent/player-spec.ts';
import { burgerSummary, spareLine, stepLine } from '../../../agent/process/lines.ts';
import { BURGERS, PARTS } from '../../../env/items.ts';
import { cellOf } from '../../../env/layout.ts';
import { order, pan } from '../../support/cooking.ts';
import { playOut } from '../../support/games.ts';
import { directedGame } from './directed-game.ts';
import { tasksIn } from './task-history.ts';

const LAYOUTS = ['counter-circuit', 'asymmetric-advantages', 'forced-coordination'];
const play = (teammate, layout) => playOut(['novice', parsePlayer(teammate)], { layout, communication: 'bi' });

test('an order is one task, whose steps tick off in order', () => {
  const game = directedGame({ open: [order('BeefLettuceBurger')] });
  game.until(() => game.outcomes().length > 0);
  expect(game.notes('started')).toMatchObject([{ origin: 'own', burger: 'BeefLettuceBurger', order: 0 }]);
  expect(game.notes('plan').map(({ steps }) => steps.map(({ status }) => status[0]).join(''))).toEqual([
    'appp',
    'dapp',
    'ddap',
    'ddda',
    'dddd',
  ]);
});

test('a fire is a task of its own', () => {
  const game = directedGame({ tiles: [pan(70, 5)] });
  game.until(() => game.outcomes().length > 0);
  expect(game.steps(1)).toEqual(['Put out the fire: done', 'Clear the burnt pan: done']);
  expect([game.notes('started')[0].burger, game.outcomes()]).toEqual([null, ['done']]);
});

test.each(LAYOUTS.flatMap((layout) => ['standard', 'expert'].map((skill) => [layout, skill])))(
  'on %s at skill %s, showing the process changes no key, tasks are steady, and the route is the one walked',
  (layout, skill) => {
    const plain = play(`tom:skill=${skill}`, layout);
    const shown = play(`tom:skill=${skill}:process=shown:directions=on`, layout);
    expect(shown.records.slice(1).filter(({ note }) => note?.kind !== 'process')).toEqual(plain.records.slice(1));
    expect(shown.text().length).toBeLessThan(2 * plain.text().length);

    const lengths = tasksIn(shown.notes('process')).map(({ from, to }) => to - from);
    expect(lengths.length).toBeGreaterThanOrEqual(8);
    expect(lengths.length).toBeLessThanOrEqual(25);
    expect(lengths.slice(0, -1).filter((ticks) => ticks < 4).length).toBeLessThanOrEqual(1);
    expect(lengths.reduce((total, ticks) => total + ticks)).toBeGreaterThan(400);

    const routes = shown.notes('process').filter(({ event }) => event === 'route');
    let offRoute = 0;
    for (const { kitchen, events } of shown.reports) {
      const { target, route } = routes.findLast(({ t }) => t <= kitchen.t) ?? {};
      const cells = route?.map((point) => cellOf(kitchen.layout, point));
      if (target && !cells.includes(kitchen.chefs[1].cell)) offRoute++;
      for (const { seat, cell } of events) if (seat === 2) expect(cell).toBe(cellOf(kitchen.layout, target));
    }
    // Only a step aside for the partner leaves it.
    expect(offRoute).toBeLessThan(15);
  },
);

test('every line is under 10 words, in both languages', () => {
  const macros = [
    ...PARTS.map((item) => ({ macro: 'prepare', item })),
    ...PASSABLE.map((item) => ({ macro: 'passOn', item })),
    ...BURGERS.flatMap((burger) => ['assemble', 'serve'].map((macro) => ({ macro, burger }))),
    ...['plateBeef', 'putOutFire', 'clearPan', 'clearCounter'].map((macro) => ({ macro })),
  ];
  const words = new Intl.Segmenter('zh', { granularity: 'word' });
  for (const { en, zh } of [...macros.map(stepLine), ...macros.map(spareLine), ...BURGERS.map(burgerSummary)]) {
    expect(en.split(' ').length).toBeLessThan(10);
    expect([...words.segment(zh)].length, zh).toBeLessThan(10);
    expect(zh).toMatch(/^\p{Script=Han}+$/u);
  }
});
