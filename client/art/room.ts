import { type Layout, pointOf } from '../../env/layout.ts';
import { box, type Drawing, flat, line, placed, TILE_UNITS } from './drawing.ts';
import { FIXTURE_ART, WORKTOP_Y } from './fixtures.ts';

const WHOLE_TILE = box(-50.5, -50.5, 101, 101);
const FLOORS = [flat(WHOLE_TILE, '#fbeed6'), flat(WHOLE_TILE, '#f2dcb6')] as const;
const SHADE = 'rgba(96, 52, 32, 0.17)';
const EDGE = '#22454f';

const worktop: Drawing = [flat(WHOLE_TILE, '#4b939b'), flat(box(-48, -48, 96, 96, 5), '#5aa8ad')];
const passingMat: Drawing = [flat(box(-41, -42, 82, 69, 9), '#8fd0cc'), line(box(-35, -36, 70, 57, 6), '#b8e6df', 2)];
const front: Drawing = [
  flat(box(-50.5, 35, 101, 15.5), '#2f6772'),
  flat(box(-50.5, 33, 101, 3), '#9adbd6'),
  line('M-9 43H9', '#7db9bd', 3),
];

/** Everything in a kitchen that never moves. Its top left corner is at 0, 0. */
export function roomArt(layout: Layout): Drawing {
  const { tiles, width } = layout;
  const isFloor = (cell: number): boolean => tiles[cell] === 'floor';
  const eachTile = (art: (cell: number) => Drawing): Drawing =>
    tiles.map((_, cell) => {
      const { x, y } = pointOf(layout, cell);
      return placed((x + 0.5) * TILE_UNITS, (y + 0.5) * TILE_UNITS, 1, art(cell));
    });
  const floor = (cell: number): Drawing => [
    FLOORS[(cell + Math.floor(cell / width) * (width + 1)) % 2] ?? [],
    isFloor(cell - width) ? [] : flat(box(-50, -50, 100, 13), SHADE),
    isFloor(cell - 1) ? [] : flat(box(-50, -50, 7, 100), SHADE),
  ];
  const counter = (cell: number): Drawing => [
    worktop,
    layout.centres.includes(cell) ? passingMat : [],
    isFloor(cell + width) || cell + width >= tiles.length ? front : [],
  ];
  const edges = (cell: number): Drawing => [
    isFloor(cell - width) ? [] : line('M-50-50H50', EDGE, 3),
    isFloor(cell + width) ? [] : line('M-50 50H50', EDGE, 3),
    isFloor(cell - 1) ? [] : line('M-50-50V50', EDGE, 3),
    isFloor(cell + 1) ? [] : line('M50-50V50', EDGE, 3),
  ];
  return [
    eachTile((cell) => (isFloor(cell) ? floor(cell) : [])),
    eachTile((cell) => (isFloor(cell) ? [] : counter(cell))),
    eachTile((cell) => (isFloor(cell) ? edges(cell) : placed(0, WORKTOP_Y, 1, FIXTURE_ART[tiles[cell] ?? 'floor']))),
  ];
}
