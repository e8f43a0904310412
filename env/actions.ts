export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const ACTIONS = [...DIRECTIONS, 'interact', 'stay'] as const;
export type Action = (typeof ACTIONS)[number];

export const MAX_SEATS = 6;
/** 1 to 6, as drawn in layouts. A list "by seat" holds seat `n` at index `n - 1`. */
export type Seat = number;
export type BySeat<T> = readonly T[];

export function isDirection(action: Action): action is Direction {
  return action !== 'interact' && action !== 'stay';
}
