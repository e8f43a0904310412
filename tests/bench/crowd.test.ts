import { expect, test } from 'vitest';
import { searchCapacity } from './crowd/search.ts';
import { TickGrid } from './crowd/tick-grid.js';

function latenessOf(times) {
  const grid = new TickGrid(250);
  return times.map((now, t) => grid.latenessMs(t, now));
}

test('a late tick that is caught up with is late alone', () => {
  expect(latenessOf([1000, 1250, 1540, 1750])).toEqual([0, 0, 40, 0]);
});

test('a clock that slips or drifts cannot hide it', () => {
  expect(latenessOf([1000, 1250, 1900, 2150, 2400])).toEqual([0, 0, 400, 400, 400]);
  expect(latenessOf([1000, 1253, 1506, 1759])).toEqual([0, 3, 6, 9]);
});

test('a late start does not excuse later ticks', () => {
  expect(latenessOf([1030, 1250, 1520])).toEqual([0, 0, 20]);
});

test('only a slip is forgiven before a measurement, and not steady lateness', () => {
  const latenessAfter = (lateMs) => {
    const grid = new TickGrid(250);
    grid.latenessMs(0, 0);
    grid.latenessMs(1, 250 + lateMs);
    grid.forgiveSlip();
    return grid.latenessMs(2, 500 + lateMs);
  };
  expect([latenessAfter(400), latenessAfter(30)]).toEqual([0, 30]);
});

test.each([
  [800, { held: 750, failed: 875 }],
  [300, { held: 250, failed: 313 }],
  [9000, { held: 4000, failed: Number.POSITIVE_INFINITY }],
  [10, { held: 0, failed: 63 }],
])('the search brackets a capacity of %i', async (capacity, found) => {
  expect(await searchCapacity(500, 4, async (count) => count <= capacity)).toEqual(found);
});
