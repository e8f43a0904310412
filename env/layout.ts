import type { BySeat, Direction } from './actions.ts';

/** A tile's index: `y * width + x`, from the top left. */
export type Cell = number;

export const STATIONS = ['breadStation', 'lettuceStation', 'beefStation', 'plateStation'] as const;
export type Station = (typeof STATIONS)[number];
export const TILES = ['floor', 'counter', ...STATIONS, 'board', 'pan', 'window', 'bin'] as const;
export type Tile = (typeof TILES)[number];

export interface Layout {
  /** The grid as written, in upper case: enough to rebuild everything else. */
  readonly rows: readonly string[];
  readonly width: number;
  readonly height: number;
  /** By cell. */
  readonly tiles: readonly Tile[];
  /** The cells of each kind of tile, in reading order. */
  readonly cells: Readonly<Record<Tile, readonly Cell[]>>;
  readonly starts: BySeat<Cell>;
  /** The counters that "pass on" aims for. */
  readonly centres: readonly Cell[];
  /** The counters on which an extinguisher starts. */
  readonly extinguishers: readonly Cell[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pointOf({ width }: Layout, cell: Cell): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function cellOf({ width }: Layout, { x, y }: Point): Cell {
  return y * width + x;
}

/** Borders are closed, so every neighbour of a floor cell is on the grid. */
export function neighbour({ width }: Layout, cell: Cell, direction: Direction): Cell {
  switch (direction) {
    case 'up':
      return cell - width;
    case 'down':
      return cell + width;
    case 'left':
      return cell - 1;
    case 'right':
      return cell + 1;
  }
}
