// Small panels, two abreast, each with the cycles along its foot. Everything is placed in px.
import * as Plot from '@observablehq/plot';
import { mean, sum } from '../descriptives.ts';
import { INK, plotSvg } from '../plot-svg.ts';
import {
  FONT,
  GRID,
  jitter,
  type LegendEntry,
  legendOf,
  lookOf,
  pinFor,
  pointStyle,
  TITLE,
  textAt,
  tickOf,
  WIDTH,
} from './figure-style.ts';
import { percent } from './numbers.ts';

/** `look` is an index for `lookOf`. The values are by cycle. */
interface Series<Values> {
  readonly look: number;
  readonly byCycle: readonly Values[];
}

export type Panel = { readonly title: string } & (
  | { readonly points: readonly Series<readonly number[]>[]; readonly covers: readonly number[] }
  | { readonly stacks: readonly Series<number>[] }
);

interface Frame {
  /** Of the middle of a cycle's slot, by its index. */
  readonly x: (index: number) => number;
  readonly y: (value: number) => number;
  readonly slot: number;
}

const PANEL = { width: WIDTH / 2, height: 200, left: 48, right: 14, top: 30, bottom: 42 } as const;
/** So that equal values do not hide each other. */
const LIFT = 3;
const pin = pinFor(0, 0);

/** `keys` name the looks, in their order. */
export function cycleFigure(
  cycles: readonly number[],
  panels: readonly Panel[],
  keys: readonly (readonly [look: number, label: string])[],
  stamp: string | null,
): string {
  const hasStacks = panels.some((panel) => 'stacks' in panel);
  const entries = keys.map(([look, label]): LegendEntry => {
    const { colour, edge, symbol } = lookOf(look);
    const shape = hasStacks ? { symbol: 'square' as const, r: 6 } : { symbol, r: 4 };
    return { label, key: (at) => Plot.dot([0], { ...at(0), ...shape, fill: colour, stroke: edge, strokeWidth: 0.8 }) };
  });
  const legend = legendOf(entries, stamp, PANEL.left);
  const height = legend.height + PANEL.height * Math.ceil(panels.length / 2);
  const marks = panels.map((panel, index) =>
    panelMarks(panel, cycles, (index % 2) * PANEL.width, legend.height + Math.floor(index / 2) * PANEL.height),
  );
  return plotSvg(
    {
      ...{ width: WIDTH, height, margin: 0 },
      x: { domain: [0, WIDTH], axis: null },
      y: { domain: [height, 0], axis: null },
      marks: [marks, legend.marks(pin)],
    },
    FONT,
  );
}

function panelMarks(panel: Panel, cycles: readonly number[], originX: number, originY: number): Plot.Markish {
  const [left, right] = [originX + PANEL.left, originX + PANEL.width - PANEL.right];
  const [top, bottom] = [originY + PANEL.top, originY + PANEL.height - PANEL.bottom];
  const isShare = 'stacks' in panel;
  const ticks = isShare
    ? [0, 0.5, 1]
    : ticksOver([...panel.covers, ...panel.points.flatMap((one) => one.byCycle.flat())]);
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  const [slot, inset] = [(right - left) / cycles.length, isShare ? 0 : 2 * LIFT];
  const frame: Frame = {
    x: (index) => left + (index + 0.5) * slot,
    y: (value) => bottom - inset - ((bottom - top - inset) * (value - least)) / (most - least),
    slot,
  };
  return [
    textAt(pin((left + right) / 2, originY + 12), panel.title, TITLE),
    Plot.ruleY(ticks.map(frame.y), { ...GRID, x1: left, x2: right }),
    Plot.text(ticks, { x: left - 6, y: frame.y, text: isShare ? percent : tickOf, textAnchor: 'end', fill: INK }),
    isShare
      ? stackMarks(panel.stacks, frame)
      : panel.points.map((one, at) => pointMarks(one, at, panel.points.length, frame)),
    Plot.link([0], { x1: left, x2: right, y1: bottom, y2: bottom, stroke: INK, strokeWidth: 1 }),
    Plot.text(cycles, { x: (_, index) => frame.x(index), y: bottom + 11, text: String, fill: INK }),
    textAt(pin((left + right) / 2, bottom + 27), 'Cycle', { textAnchor: 'middle' }),
  ];
}

/** Whole steps of 1, 2 or 5 times a power of ten. */
function ticksOver(values: readonly number[]): number[] {
  const [least, most] = values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)] as const, [
    Infinity,
    -Infinity,
  ] as readonly [number, number]);
  const rough = Math.max(1, (most - least) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.max(1, Math.ceil(most / step) - first) + 1 }, (_, index) => (first + index) * step);
}

function pointMarks(
  { look, byCycle }: Series<readonly number[]>,
  place: number,
  of: number,
  frame: Frame,
): Plot.Markish {
  const { colour, edge, symbol } = lookOf(look);
  const width = Math.min(40, (0.7 * frame.slot) / of);
  const centre = (index: number): number => frame.x(index) + width * (place - (of - 1) / 2);
  const points = byCycle.flatMap((values, index) =>
    values.map((value, at) => [centre(index) + 0.4 * width * jitter(at, 'x'), frame.y(value) + LIFT * jitter(at, 'y')]),
  );
  const means = byCycle.flatMap((values, index) => (values.length > 0 ? [[centre(index), frame.y(mean(values))]] : []));
  return [
    Plot.dot(points, { symbol, fill: colour, stroke: edge, ...pointStyle(points.length / byCycle.length) }),
    Plot.line(means, { stroke: of > 1 ? edge : INK, strokeWidth: 1.5 }),
    Plot.dot(means, { symbol: 'diamond2', r: 3.6, fill: INK, stroke: 'white', strokeWidth: 0.8 }),
  ];
}

function stackMarks(stacks: readonly Series<number>[], frame: Frame): Plot.Markish {
  const half = Math.min(26, 0.35 * frame.slot);
  return stacks.map(({ look, byCycle }, layer) => {
    const shareUpTo = (end: number, index: number): number => {
      const counts = stacks.map((stack) => stack.byCycle[index] ?? 0);
      return sum(counts.slice(0, end)) / sum(counts);
    };
    const bars = byCycle.flatMap((count, index) =>
      count > 0
        ? { x: frame.x(index), y1: frame.y(shareUpTo(layer, index)), y2: frame.y(shareUpTo(layer + 1, index)) }
        : [],
    );
    const { colour: fill, edge: stroke } = lookOf(look);
    const across: Plot.RectOptions = { x1: ({ x }) => x - half, x2: ({ x }) => x + half };
    return Plot.rect(bars, { ...across, y1: 'y1', y2: 'y2', fill, stroke, strokeWidth: 0.8 });
  });
}
