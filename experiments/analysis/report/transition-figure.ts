import * as Plot from '@observablehq/plot';
import { CATEGORIES } from '../../turns/vocabulary.ts';
import { INK, plotSvg } from '../plot-svg.ts';
import type { TurnCounts } from '../turn-findings.ts';
import { FONT, LINE, legendOf, lookOf, pinFor, TITLE, textAt, WIDTH, widthOf } from './figure-style.ts';
import { percent, whole } from './numbers.ts';
import { categoryName } from './turn-names.ts';

const ROW = 34;
const MARGIN_RIGHT = 72;
/** At this much of the colour, the ink on it still has a contrast of over 4.5 to 1. */
const DEEPEST = 0.65;

/** A matrix: of the turns in a row's category, the share whose next turn is in a column's. */
export function transitionFigure({ followed, transitions }: TurnCounts, stamp: string | null): string {
  const names = CATEGORIES.map(categoryName);
  const marginLeft = 36 + Math.max(...names.map((name) => widthOf(name)));
  const legend = legendOf([], stamp, marginLeft);
  const marginTop = legend.height + 2 * LINE + 4;
  const cells = CATEGORIES.flatMap((from) =>
    CATEGORIES.map((to) => ({
      from: categoryName(from),
      to: categoryName(to),
      share: followed[from] > 0 ? transitions[from][to] / followed[from] : null,
    })),
  );
  const pin = pinFor(marginLeft, marginTop);
  const right = WIDTH - MARGIN_RIGHT;
  const height = marginTop + names.length * ROW + 8;
  return plotSvg(
    {
      ...{ width: WIDTH, height, marginLeft, marginTop, marginRight: MARGIN_RIGHT, marginBottom: 8 },
      x: { domain: names, padding: 0, round: false },
      y: { domain: names, padding: 0, round: false },
      opacity: { type: 'identity' },
      marks: [
        Plot.cell(cells, {
          ...{ x: 'to', y: 'from', fill: lookOf(0).colour, stroke: '#d0d4d9', strokeWidth: 0.8 },
          fillOpacity: ({ share }) => DEEPEST * (share ?? 0),
        }),
        Plot.text(cells, { x: 'to', y: 'from', text: ({ share }) => percent(share), fill: INK }),
        Plot.axisX({ anchor: 'top', label: null, tickSize: 0, tickFormat: (name) => name.replace(' (', '\n(') }),
        Plot.axisY({ label: null, tickSize: 0 }),
        CATEGORIES.map((from, row) =>
          textAt(pin(right + 6, marginTop + (row + 0.5) * ROW), `n = ${whole(followed[from])}`),
        ),
        textAt(pin((marginLeft + right) / 2, marginTop - 2 * LINE - 12), 'Next turn', TITLE),
        textAt(pin(12, marginTop + (names.length * ROW) / 2), 'This turn', { ...TITLE, rotate: -90 }),
        legend.marks(pin),
      ],
    },
    FONT,
  );
}
