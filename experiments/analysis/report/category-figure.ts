import * as Plot from '@observablehq/plot';
import { CATEGORIES } from '../../turns/vocabulary.ts';
import { INK, plotSvg } from '../plot-svg.ts';
import type { TurnCounts } from '../turn-findings.ts';
import { FONT, GRID, legendOf, lookOf, pinFor, TITLE, textAt, WIDTH, widthOf } from './figure-style.ts';
import { percent } from './numbers.ts';
import { CLEO_SHARES, categoryName } from './turn-names.ts';

/** The turns of one condition. */
export interface TurnSeries {
  readonly title: string;
  readonly counts: TurnCounts;
}

const BAR = 14;
const MARGIN_BOTTOM = 44;

/** For each category, a bar for each condition and a hollow one for CLEO, always in the legend's order. */
export function categoryFigure(series: readonly TurnSeries[], stamp: string | null): string {
  const looks = [
    ...series.map(({ title, counts }, index) => ({
      label: title,
      fill: lookOf(index).colour,
      stroke: lookOf(index).edge,
      shares: CATEGORIES.map((category) => counts.categories[category] / counts.turns),
    })),
    { label: 'CLEO (another task)', fill: 'white', stroke: INK, shares: CATEGORIES.map((one) => CLEO_SHARES[one]) },
  ];
  const marginLeft = 16 + Math.max(...CATEGORIES.map((category) => widthOf(categoryName(category))));
  const legend = legendOf(
    looks.map(({ label, fill, stroke }) => ({
      label,
      key: (at) => Plot.dot([0], { ...at(0), symbol: 'square', r: 6, fill, stroke, strokeWidth: 0.8 }),
    })),
    stamp,
    marginLeft,
  );
  const band = looks.length + 1;
  const bars = looks.flatMap(({ shares, fill, stroke }, place) =>
    shares.map((share, row) => ({ share, fill, stroke, y: row * band + place + 1 })),
  );
  const height = legend.height + CATEGORIES.length * band * BAR + MARGIN_BOTTOM;
  const pin = pinFor(marginLeft, legend.height);
  return plotSvg(
    {
      ...{ width: WIDTH, height, marginLeft, marginTop: legend.height, marginRight: 44, marginBottom: MARGIN_BOTTOM },
      x: { domain: [0, 1] },
      y: { domain: [CATEGORIES.length * band, 0] },
      color: { type: 'identity' },
      marks: [
        Plot.gridX({ ...GRID, ticks: 5 }),
        Plot.rect(bars, {
          ...{ x1: 0, x2: 'share', fill: 'fill', stroke: 'stroke', strokeWidth: 0.8 },
          y1: ({ y }) => y - 0.4,
          y2: ({ y }) => y + 0.4,
        }),
        Plot.text(bars, { x: 'share', y: 'y', text: ({ share }) => percent(share), textAnchor: 'start', dx: 4 }),
        Plot.axisX({ label: null, tickSize: 4, ticks: 5, tickFormat: percent }),
        Plot.axisY(
          CATEGORIES.map((_, row) => (row + 0.5) * band),
          { label: null, tickSize: 0, tickFormat: (_, row) => CATEGORIES.map(categoryName)[row] },
        ),
        textAt(pin((marginLeft + WIDTH - 44) / 2, height - 12), 'Share of turns', TITLE),
        legend.marks(pin),
      ],
    },
    FONT,
  );
}
