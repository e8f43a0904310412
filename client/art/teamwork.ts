// What shows a teammate's process, and the icons of the controls that direct it.
import { chefArt, type Figure, STANDING } from './chefs.ts';
import { box, type Drawing, flat, line, oval, placed, solid } from './drawing.ts';

const rimmed = (path: string, colour: string, width: number): Drawing => [
  line(path, '#ffffff', width + 5),
  line(path, colour, width),
];

/** One mark of a route. It points up. */
export const chevron = (colour: string): Drawing => rimmed('M-11 6L0-6L11 6', colour, 6.5);

/** Round, so that it is not taken for the corners of the person's own tile. */
export const targetRing = (colour: string): Drawing => rimmed(oval(0, 0, 44), colour, 6);

/** Says whose ring it is, with the hat's shape as well as its colour. */
export function ownerBadge(figure: Figure, colour: string): Drawing {
  return [{ ...solid(oval(0, 0, 16), '#ffffff', colour), width: 3 }, placed(0, 4, 0.29, chefArt(figure, STANDING))];
}

const stroke = (path: string): Drawing => line(path, 'currentColor', 9);

export const ICONS = {
  tick: stroke('M-20 1L-6 15L21-15'),
  cross: stroke('M-15-15L15 15M15-15L-15 15'),
  play: flat('M-13-22L23 0L-13 22z', 'currentColor'),
  stop: flat(box(-24, -24, 48, 48, 8), 'currentColor'),
  send: stroke('M0 24V-22M-20-4L0-24L20-4'),
  aim: line(`${oval(0, 0, 19)}M0-31v18M0 31v-18M-31 0h18M31 0h-18`, 'currentColor', 7),
  microphone: [
    flat(box(-11, -32, 22, 40, 11), 'currentColor'),
    line('M-21-3a21 21 0 0 0 42 0M0 19V30M-11 30H11', 'currentColor', 6),
  ],
} as const satisfies Record<string, Drawing>;
