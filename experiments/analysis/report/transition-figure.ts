import * as Plot from '@observablehq/plot';
import { INK, plotSvg } from '../plot-svg.ts';
import { FONT, LINE, legendOf, lookOf, pinFor, TITLE, textAt, WIDTH, widthOf } from './figure-style.ts';
import { percent, whole } from './numbers.ts';

const ROW = 34;
const MARGIN_RIGHT = 72;
/** At this much of the colour, the ink on it still has a contrast of over 4.5 to 1. */
const DEEPEST = 0.65;

export interface Transitions {
  /** Of the rows, and of the columns. */
  readonly names: readonly string[];
  /** By row and then column. */
  readonly counts: readonly (readonly number[])[];
  /** What each row's counts are shares of. */
  readonly totals: readonly number[];
  readonly rowAxis: string;
  readonly columnAxis: string;
}

/** A matrix: of those in a row's category, the share whose next is in a column's. */
export function transitionFigure(
  { names, counts, totals, rowAxis, columnAxis }: Transitions,
  stamp: string | null,
): string {
  const marginLeft = 36 + Math.max(...names.map((name) => widthOf(name)));
  const legend = legendOf([], stamp, marginLeft);
  const marginTop = legend.height + 2 * LINE + 4;
  const cells = names.flatMap((from, row) => {
    const total = totals[row] ?? 0;
    return names.map((to, column) => ({ from, to, share: total > 0 ? (counts[row]?.[column] ?? 0) / total : null }));
  });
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
        totals.map((total, row) => textAt(pin(right + 6, marginTop + (row + 0.5) * ROW), `n = ${whole(total)}`)),
        textAt(pin((marginLeft + right) / 2, marginTop - 2 * LINE - 12), columnAxis, TITLE),
        textAt(pin(12, marginTop + (names.length * ROW) / 2), rowAxis, { ...TITLE, rotate: -90 }),
        legend.marks(pin),
      ],
    },
    FONT,
  );
}
