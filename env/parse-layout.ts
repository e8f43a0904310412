import { MAX_SEATS } from './actions.ts';
import { InputError, type Place } from './input-error.ts';
import { type Cell, type Layout, TILES, type Tile } from './layout.ts';
import { reachFrom } from './reach.ts';

/** Tiles along either side. */
export const MAX_LAYOUT_SIDE = 40;

const SEAT_SYMBOLS = Array.from({ length: MAX_SEATS }, (_, index) => String(index + 1));

const LEGEND = new Map<string, { readonly tile: Tile; readonly name: string }>([
  ['.', { tile: 'floor', name: 'floor' }],
  ['#', { tile: 'counter', name: 'counter' }],
  ['=', { tile: 'counter', name: 'centre counter' }],
  ['E', { tile: 'counter', name: 'extinguisher' }],
  ['B', { tile: 'breadStation', name: 'bread station' }],
  ['L', { tile: 'lettuceStation', name: 'lettuce station' }],
  ['M', { tile: 'beefStation', name: 'beef station' }],
  ['D', { tile: 'plateStation', name: 'plate station' }],
  ['C', { tile: 'board', name: 'cutting board' }],
  ['P', { tile: 'pan', name: 'pan' }],
  ['S', { tile: 'window', name: 'serving window' }],
  ['X', { tile: 'bin', name: 'bin' }],
  ...SEAT_SYMBOLS.map((symbol) => [symbol, { tile: 'floor', name: 'start' }] as const),
]);

/** A tile as written, with its place in the file for error messages. */
interface Mark {
  readonly symbol: string;
  readonly tile: Tile;
  readonly name: string;
  readonly place: Place;
}

/** Reads a grid. A BOM, any line ending, indentation, blank lines, lower case and `//` comments make no difference. */
export function parseLayout(source: string | readonly string[], file?: string): Layout {
  const rows = readRows(typeof source === 'string' ? source.split(/\r\n|\r|\n/) : source, file);
  const marks = rows.flat();
  const cellsWhere = (test: (mark: Mark) => boolean): Cell[] => marks.flatMap((mark, cell) => (test(mark) ? cell : []));
  checkBorder(rows);
  const layout: Layout = {
    rows: rows.map((row) => row.map((mark) => mark.symbol).join('')),
    width: marks.length / rows.length,
    height: rows.length,
    tiles: marks.map((mark) => mark.tile),
    cells: Object.fromEntries(TILES.map((tile) => [tile, cellsWhere((mark) => mark.tile === tile)])) as Record<
      Tile,
      Cell[]
    >,
    starts: findStarts(marks),
    centres: cellsWhere((mark) => mark.symbol === '='),
    extinguishers: cellsWhere((mark) => mark.symbol === 'E'),
  };
  checkReach(layout, marks);
  return layout;
}

function readRows(lines: readonly string[], file: string | undefined): Mark[][] {
  const rows: Mark[][] = [];
  for (const [index, written] of lines.entries()) {
    const uncommented = written.replace(/^\uFEFF/, '').split('//', 1)[0] ?? '';
    const text = uncommented.trim();
    if (text === '') continue;
    const indent = uncommented.length - uncommented.trimStart().length;
    const at = (x: number): Place => ({ file, line: index + 1, column: indent + x + 1 });
    const symbols = [...text.slice(0, 2 * MAX_LAYOUT_SIDE + 2)];
    const row = symbols.map((symbol, x) => readMark(symbol, at(x)));
    if (row.length > MAX_LAYOUT_SIDE || rows.length === MAX_LAYOUT_SIDE) {
      const limit = `a layout is at most ${MAX_LAYOUT_SIDE} tiles wide and ${MAX_LAYOUT_SIDE} high. Make it smaller.`;
      throw new InputError(limit, at(row.length > MAX_LAYOUT_SIDE ? MAX_LAYOUT_SIDE : 0));
    }
    const width = rows[0]?.length ?? row.length;
    if (row.length !== width) {
      const problem = `this row has ${row.length} tiles but the first has ${width}. Make all rows the same length.`;
      throw new InputError(problem, at(Math.min(width, row.length)));
    }
    rows.push(row);
  }
  if (rows.length === 0)
    throw new InputError('the layout is empty. Write one row of tiles per line.', { file, line: 1, column: 1 });
  return rows;
}

function readMark(written: string, place: Place): Mark {
  const symbol = written.toUpperCase();
  const meaning = LEGEND.get(symbol);
  if (meaning) return { symbol, ...meaning, place };
  const symbols = [...LEGEND.keys()].join(' ');
  throw new InputError(`unknown symbol ${JSON.stringify(written)}. Use one of ${symbols}`, place);
}

function checkBorder(rows: readonly Mark[][]): void {
  for (const [y, row] of rows.entries()) {
    const isEdgeRow = y === 0 || y === rows.length - 1;
    const gap = row.find((mark, x) => mark.tile === 'floor' && (isEdgeRow || x === 0 || x === row.length - 1));
    if (gap) throw new InputError('the border is open here. Close it with a counter (#) or a station.', gap.place);
  }
}

function findStarts(marks: readonly Mark[]): Cell[] {
  const starts: Cell[] = [];
  for (const [index, symbol] of SEAT_SYMBOLS.entries()) {
    const [first, second] = marks.filter((mark) => mark.symbol === symbol);
    if (!first) continue;
    if (second) throw new InputError(`seat ${symbol} has a second start. Give each seat one.`, second.place);
    if (starts.length < index) {
      const problem = `seat ${symbol} has a start but seat ${starts.length + 1} has none. Number the starts from 1.`;
      throw new InputError(problem, first.place);
    }
    starts.push(marks.indexOf(first));
  }
  if (starts.length > 0) return starts;
  const suggestion = marks.find((mark) => mark.tile === 'floor') ?? marks[0];
  throw new InputError('no chef has a start. Write 1 on a floor tile.', suggestion?.place);
}

function checkReach(layout: Layout, marks: readonly Mark[]): void {
  const reaches = layout.starts.map((start) => reachFrom(layout, start));
  for (const [cell, { symbol, tile, name, place }] of marks.entries()) {
    const mustBeReached = symbol === 'E' || (tile !== 'floor' && tile !== 'counter');
    if (mustBeReached && !reaches.some((reach) => reach.has(cell))) {
      throw new InputError(`no chef can reach this ${name}. Put it beside floor that leads to a start.`, place);
    }
  }
}
