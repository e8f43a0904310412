import type { Direction } from '../../env/actions.ts';
import { box, type Drawing, flat, frill, line, oval, placed, solid } from './drawing.ts';

/** Its base is at 0, 0. */
export const FLAME: Drawing = [
  solid(
    'M0 2C-26 2-27-20-17-33Q-15-25-10-24C-14-38-5-50 5-57C3-44 13-40 15-30Q19-33 19-38C31-20 24 2 0 2z',
    '#f4472b',
    '#a11d12',
  ),
  flat('M0 0C-17 0-18-14-12-21Q-8-15-4-17C-6-27-2-33 2-38C4-27 17-22 15-10Q12 0 0 0z', '#ff9f24'),
  flat('M0 0C-11-1-8-12 1-20C3-12 13-3 0 0z', '#fff1a3'),
];

export const SHADOW: Drawing = flat(oval(0, 0, 27, 9), 'rgba(60, 30, 20, 0.25)');

export const FOAM: Drawing = solid(frill(0, 0, 11, 10, 6), '#ffffff', '#b9dcf0');
export const STEAM: Drawing = line('M0 12q-7-6 0-12t0-12', 'rgba(255, 255, 255, 0.9)', 4);
export const LEAF_FLECK: Drawing = solid('M-6 0Q0-7 6 0Q0 5-6 0z', '#bdf07a', '#2f8a2e');
export const SPARKLE: Drawing = solid('M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10z', '#ffe066', '#c98200');

export const READY_BADGE: Drawing = [solid(oval(0, 0, 12), '#27a347'), line('M-6 0l4 5 8-9', '#ffffff', 3.6)];
export const WARNING_BADGE: Drawing = [
  solid('M0-15L16 12H-16z', '#ffd34d'),
  line('M0-5V3', '#33222b', 3.6),
  flat(oval(0, 8, 1.9), '#33222b'),
];

const CORNER = 'M-46-26V-38Q-46-46-38-46H-26';
const corners = (colour: string, width: number): Drawing =>
  [0, 90, 180, 270].map((degrees) => placed(0, 0, 1, line(CORNER, colour, width), degrees));

/** Marks the tile that the person faces. */
export const TARGET: Drawing = [
  flat(box(-46, -46, 92, 92, 8), 'rgba(255, 244, 170, 0.22)'),
  corners('#33222b', 9),
  corners('#ffe066', 5),
];

export const GOAL_COLOUR = '#e0218a';

/** Marks the tile that a tutorial sends the person to. A whole frame, so that it is not taken for `TARGET`. */
export const GOAL: Drawing = [
  line(box(-49, -49, 98, 98, 14), '#ffffff', 12),
  line(box(-49, -49, 98, 98, 14), GOAL_COLOUR, 7),
];

/** It points up. */
export const POINTER: Drawing = {
  ...solid('M0-27L25 1H11V25H-11V1H-25z', GOAL_COLOUR, '#ffffff'),
  width: 4.5,
};

const FOOTPRINT = flat(oval(0, -8, 9, 14) + oval(0, 16, 7, 7), GOAL_COLOUR);
export const FOOTPRINTS: Drawing = [placed(-13, 0, 1, FOOTPRINT, -10), placed(13, 0, 1, FOOTPRINT, 10)];

/** Degrees by which to turn a drawing that points up. */
export const TURNS: Readonly<Record<Direction, number>> = { up: 0, right: 90, down: 180, left: 270 };

/** As printed on an arrow key. */
export function keyArrow(direction: Direction, colour: string): Drawing {
  return placed(0, 0, 1, line('M0 24V-24M-20-4L0-24L20-4', colour, 10), TURNS[direction]);
}

export const THUMB_UP: Drawing = [
  solid('M-11-4L-2-16Q0-29 7-26T9-9H22Q30-8 27 1L23 18Q21 24 14 24H-11z', '#ffd34d'),
  line('M16 2H26M15 12H24', '#33222b', 2),
  solid(box(-26, -7, 15, 33, 3), '#27a347'),
];
export const THUMB_DOWN: Drawing = placed(0, -2, 1, [THUMB_UP, solid(box(-26, -7, 15, 33, 3), '#ec3b34')], 180);
