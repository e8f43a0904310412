import { table } from '../../dist/cli/table.js';
import { BUNDLED_LAYOUTS } from '../../dist/experiments/layouts.js';
import { AWKWARD_PARTNERS } from '../support/awkward-partners.ts';
import { FRESH_SEED, series } from './series.ts';

const COOKS = ['rules', 'expert', 'novice', 'beef', 'lettuce', 'assembler', 'switcher', 'no-tom', 'tom'];
const PARTNERS = ['idle', 'random', ...COOKS, ...Object.keys(AWKWARD_PARTNERS)];
/** Per cook and layout, shared evenly among the partners: 1,050 at the default. */
const GAMES_PER_PARTNER = Number(process.env.GAMES_PER_PARTNER ?? 70);

export function run() {
  const found = [];
  const rows = COOKS.map((cook) => [
    cook,
    ...BUNDLED_LAYOUTS.map((layout) => {
      const stalls = PARTNERS.flatMap((partner) => {
        const games = series((seed) => [AWKWARD_PARTNERS[partner]?.(seed) ?? partner, cook], GAMES_PER_PARTNER, {
          layout,
        });
        return games.flatMap(({ seats }, game) =>
          seats[1].stalled ? `${partner},${cook} ${FRESH_SEED + game} ${layout}` : [],
        );
      });
      found.push(...stalls);
      return stalls.length;
    }),
  ]);
  console.log(`Games in which seat 2 stalled, of ${GAMES_PER_PARTNER} beside each of ${PARTNERS.length} partners.`);
  console.log(table([['Seat 2', ...BUNDLED_LAYOUTS], ...rows]));
  for (const game of found) console.log(`Stalled: ${game}`);
}
