import * as Plot from '@observablehq/plot';
import { CATEGORIES } from '../../turns/vocabulary.ts';
import { INK, plotSvg } from '../plot-svg.ts';
import type { TurnSeries } from './category-figure.ts';
import { FONT, legendOf, lookOf, pinFor, TITLE, textAt, WIDTH, widthOf } from './figure-style.ts';
import { whole } from './numbers.ts';
import { categoryName } from './turn-names.ts';

/** As many as leave room for a count of five digits above each. */
export const MAX_COMBINATIONS = 12;
const BARS_HEIGHT = 170;
const ROW = 20;

/** An UpSet plot: a bar for each exact combination of categories, which the dots beneath it spell out. */
export function combinationFigure(
  combinations: readonly string[],
  series: readonly TurnSeries[],
  stamp: string | null,
): string {
  const left = 16 + Math.max(...CATEGORIES.map((category) => widthOf(categoryName(category))));
  const legend = legendOf(
    (series.length > 1 ? series : []).map(({ title }, index) => ({
      label: title,
      key: (at) => Plot.dot([0], { ...at(0), symbol: 'square', r: 6, fill: lookOf(index).colour }),
    })),
    stamp,
    left,
  );
  const step = Math.min(64, (WIDTH - left - 8) / combinations.length);
  const base = legend.height + 14 + BARS_HEIGHT;
  const height = base + 12 + CATEGORIES.length * ROW;
  const rowY = (row: number): number => base + 6 + (row + 0.5) * ROW;
  const turnsIn = (combination: string, some: readonly TurnSeries[]): number =>
    some.reduce((total, { counts }) => total + (counts.combinations[combination] ?? 0), 0);
  const most = Math.max(...combinations.map((combination) => turnsIn(combination, series)));
  const columns = combinations.map((combination, index) => ({
    x: left + (index + 0.5) * step,
    total: turnsIn(combination, series),
    topOf: (layers: number): number => base - (BARS_HEIGHT * turnsIn(combination, series.slice(0, layers))) / most,
    rows: CATEGORIES.flatMap((category, row) => (combination.split('+').includes(category) ? row : [])),
  }));
  const bars = columns.flatMap(({ x, topOf }) =>
    series.map((_, layer) => ({
      ...{ x1: x - 0.36 * step, x2: x + 0.36 * step, y1: topOf(layer), y2: topOf(layer + 1) },
      fill: lookOf(layer).colour,
    })),
  );
  const dots = columns.flatMap(({ x, rows }) =>
    CATEGORIES.map((_, row) => ({ x, y: rowY(row), fill: rows.includes(row) ? INK : '#d0d4d9' })),
  );
  const links = columns.flatMap(({ x, rows }) =>
    rows.length > 1 ? { x, y1: rowY(Math.min(...rows)), y2: rowY(Math.max(...rows)) } : [],
  );
  const stripes = [0, 2, 4].map((row) => ({ y1: rowY(row - 0.5), y2: rowY(row + 0.5) }));
  const right = left + step * combinations.length;
  const pin = pinFor(0, 0);
  return plotSvg(
    {
      ...{ width: WIDTH, height, margin: 0 },
      ...{ x: { type: 'identity', axis: null }, y: { type: 'identity', axis: null }, color: { type: 'identity' } },
      marks: [
        Plot.rect(stripes, { x1: 4, x2: right, y1: 'y1', y2: 'y2', fill: '#f3f4f6' }),
        Plot.rect(bars, { x1: 'x1', x2: 'x2', y1: 'y1', y2: 'y2', fill: 'fill' }),
        Plot.ruleY([base], { x1: left, x2: right, strokeWidth: 0.8 }),
        Plot.dot(dots, { x: 'x', y: 'y', fill: 'fill', r: 4.5 }),
        Plot.ruleX(links, { x: 'x', y1: 'y1', y2: 'y2', strokeWidth: 1.5 }),
        columns.map(({ x, total, topOf }) =>
          textAt(pin(x, topOf(series.length) - 8), whole(total), { textAnchor: 'middle' }),
        ),
        CATEGORIES.map((category, row) =>
          textAt(pin(left - 6, rowY(row)), categoryName(category), { textAnchor: 'end' }),
        ),
        textAt(pin(left - 16, base - BARS_HEIGHT / 2), 'Turns', { ...TITLE, rotate: -90 }),
        legend.marks(pin),
      ],
    },
    FONT,
  );
}
