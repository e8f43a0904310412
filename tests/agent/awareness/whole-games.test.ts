import { expect, test } from 'vitest';
import { parseLayout } from '../../../env/parse-layout.ts';
import { PAIR_LAYOUTS } from '../../../experiments/layouts.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { turnsOf } from '../../../experiments/turns/turns.ts';
import { AWKWARD_PARTNERS } from '../../support/awkward-partners.ts';
import { average, playOut, seeds } from '../../support/games.ts';
import { undoings } from './undoings.ts';

const CRAMPED = { name: 'cramped', layout: parseLayout(['#XDSPE#', 'L1....M', '#....2C', '##B#=##']) };
const LAYOUTS = [...PAIR_LAYOUTS, CRAMPED];

function play(partner, aware, settings) {
  const teammate = { name: 'tom', process: 'shown', directions: true, aware };
  return playOut([AWKWARD_PARTNERS[partner]?.(settings.seed) ?? partner, teammate], settings);
}

test.each(LAYOUTS.map((layout) => [layout.name ?? layout, layout]))(
  'on %s it undoes nothing and never stalls',
  (_, layout) => {
    for (const [index, partner] of ['idle', 'random', 'novice', 'interferer', 'hoarder', 'plateThief'].entries()) {
      const game = play(partner, true, { layout, seed: index + 1 });
      expect(undoings(game), partner).toEqual([]);
      if (!AWKWARD_PARTNERS[partner]) expect(game.metrics.seats[1].stalled, partner).toBe(false);
    }
  },
);

test('the same check finds a transparent teammate binning and clearing away', () => {
  const found = undoings(play('hoarder', false, { layout: CRAMPED, seed: 1 }));
  expect(found.map(({ how }) => how)).toEqual(expect.arrayContaining(['binned', 'cleared away']));
});

// On the study's kitchen the interferer gives under one duplicate a game, which only the benchmark has the games for.
test.each([
  ['interferer', 'asymmetric-advantages', 10],
  ['rules', 'counter-circuit', 6],
])('beside %s on %s it duplicates less work than a transparent teammate', (partner, layout, games) => {
  const [transparent, aware] = [false, true].map((isAware) =>
    average(seeds(games).map((seed) => play(partner, isAware, { layout, seed }).metrics.duplicatedWork)),
  );
  expect(aware).toBeLessThan(transparent);
});

test('the interferer starts the same subtask, uses results and takes over plates', () => {
  const turns = seeds(4).flatMap((seed) => turnsOf(parseLog(play('interferer', false, { seed }).text())));
  expect(turns.flatMap(({ codes }) => codes)).toEqual(
    expect.arrayContaining(['sameSubtask', 'intermediateResult', 'artifactTakeover']),
  );
});
