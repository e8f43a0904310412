import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS } from '../../env/actions.ts';
import { seededOrders } from '../../env/orders.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import { MAX_SEED } from '../../env/random.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import { restoreKitchen, snapshotOf } from '../../env/snapshot.ts';
import { step } from '../../env/step.ts';
import { BUNDLED_LAYOUTS, loadLayout } from '../../experiments/layouts.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { playOut } from '../support/games.ts';

/** So cramped that six chefs pressing keys at random touch everything. */
const CROWDED = { name: 'crowded', layout: parseLayout(['#BLMD#', 'C123.P', 'E456.S', '#X=PC#']) };
const QUICK_RULES = rulesSchema.parse({
  gameTicks: 300,
  orderTicks: { LettuceBurger: 60 },
  cookTicks: 4,
  burnTicks: 30,
  chopsPerLettuce: 2,
  firePresses: 1,
});

const anyGame = fc
  .record({
    layout: fc.constantFrom(CROWDED, CROWDED, ...BUNDLED_LAYOUTS.map((name) => loadLayout(name))),
    players: fc.array(fc.constantFrom('random', 'random', 'novice'), { minLength: 1, maxLength: 6, size: 'max' }),
    seed: fc.integer({ min: 0, max: MAX_SEED }),
  })
  .map(({ layout, players, seed }) => ({
    players: players.slice(0, layout.layout.starts.length),
    settings: { layout, seed, rules: QUICK_RULES },
  }));

function holdsInRandomPlay(check) {
  fc.assert(
    fc.property(anyGame, ({ players, settings }) => void check(playOut(players, settings))),
    { seed: 7, numRuns: 40 },
  );
}

const idsOf = (item) => (item ? [item.id, ...(item.contents ?? []).map(({ id }) => id)] : []);
const idsIn = ({ chefs, surfaces }) => [
  ...chefs.flatMap(({ held }) => idsOf(held)),
  ...surfaces.flatMap((surface) => idsOf(surface?.item)),
];
const sorted = (ids) => [...ids].sort((one, other) => one - other).join();

test('no two chefs share a tile, and all stand on floor', () => {
  holdsInRandomPlay(({ reports }) => {
    const isSound = ({ kitchen: { chefs, layout } }) =>
      new Set(chefs.map(({ cell }) => cell)).size === chefs.length &&
      chefs.every(({ cell }) => layout.tiles[cell] === 'floor');
    expect(reports.every(isSound)).toBe(true);
  });
});

test('items appear only at stations, and vanish only at the bin and the window', () => {
  const seen = new Set();
  holdsInRandomPlay(({ start, reports }) => {
    const expected = new Set(idsIn(start));
    for (const { kitchen, events } of reports) {
      for (const event of events) {
        seen.add(event.type);
        if (event.type === 'took') expected.add(event.item.id);
        if (event.type === 'discarded') for (const { id } of event.foods) expected.delete(id);
        if (event.type === 'served' || event.type === 'wrongServe')
          for (const id of idsOf(event.plate)) expected.delete(id);
      }
      expect(sorted(idsIn(kitchen))).toBe(sorted(expected));
    }
  });
  expect(seen.size, 'the games reach every kind of event').toBe(15);
});

test('the score is the sum of the rewards, and of the points in events', () => {
  holdsInRandomPlay(({ reports, events, metrics }) => {
    expect(reports.reduce((total, { kitchen }) => total + kitchen.reward, 0)).toBe(metrics.score);
    expect(events().reduce((total, { points = 0 }) => total + points, 0)).toBe(metrics.score);
  });
});

test('replay equals play, tick for tick', () => {
  holdsInRandomPlay(({ reports, text, metrics }) => {
    const replayed = [];
    const result = replay(parseLog(text()), undefined, ({ kitchen }) => replayed.push(snapshotOf(kitchen)));
    expect(JSON.stringify(replayed)).toBe(JSON.stringify(reports.map(({ kitchen }) => snapshotOf(kitchen))));
    expect(result.metrics).toEqual(metrics);
  });
});

test('a step never changes the kitchen that it is given', () => {
  holdsInRandomPlay(({ reports }) => {
    const { kitchen } = reports[200];
    const before = structuredClone(kitchen);
    for (const action of ACTIONS)
      step(
        kitchen,
        kitchen.chefs.map(() => action),
        seededOrders(1),
      );
    expect(kitchen).toEqual(before);
  });
});

test('a kitchen restored from a snapshot has the same snapshot', () => {
  holdsInRandomPlay(({ reports }) => {
    const { kitchen } = reports.at(-1);
    const snapshot = snapshotOf(kitchen);
    expect(snapshotOf(restoreKitchen(kitchen.layout, kitchen.rules, snapshot))).toEqual(snapshot);
  });
});
