import type { Layout, Tile } from './layout.ts';

const NEEDS: readonly (readonly [Tile, string])[] = [
  ['window', 'there is no serving window (S), so nothing can be served'],
  ['plateStation', 'there is no plate station (D), so no burger can be made'],
  ['breadStation', 'there is no bread station (B), so no burger can be made'],
  ['beefStation', 'there is no beef station (M), so beef orders will be missed'],
  ['pan', 'there is no pan (P), so beef orders will be missed'],
  ['lettuceStation', 'there is no lettuce station (L), so lettuce orders will be missed'],
  ['board', 'there is no cutting board (C), so lettuce orders will be missed'],
  ['bin', 'there is no bin (X), so mistakes cannot be thrown away'],
];

/** What a playable layout lacks. These are no errors, since a tutorial or a test may want a partial kitchen. */
export function layoutWarnings({ cells, extinguishers }: Layout): string[] {
  const warnings = NEEDS.filter(([tile]) => cells[tile].length === 0).map(([, warning]) => warning);
  const hasNoExtinguisher = cells.pan.length > 0 && extinguishers.length === 0;
  return hasNoExtinguisher
    ? [...warnings, 'there is no extinguisher (E), so a fire blocks its pan for good']
    : warnings;
}
