import { table } from '../../dist/cli/table.js';
import { PAIR_LAYOUTS } from '../../dist/experiments/layouts.js';
import { AWKWARD_PARTNERS } from '../support/awkward-partners.ts';
import { FRESH_SEED, series } from './series.ts';

const COOKS = ['rules', 'expert', 'novice', 'beef', 'lettuce', 'assembler', 'switcher', 'no-tom', 'tom'];
const PARTNERS = ['idle', 'random', ...COOKS, ...Object.keys(AWKWARD_PARTNERS)];
const GAMES_PER_PARTNER = 70;

function stallsOf(partner, cook, layout) {
  const games = series((seed) => [AWKWARD_PARTNERS[partner]?.(seed) ?? partner, cook], GAMES_PER_PARTNER, { layout });
  return games.flatMap(({ seats }, game) =>
    seats
      .filter(({ stalled }) => stalled)
      .map(({ player }) => ({ player, layout, game: `${partner},${cook} with seed ${FRESH_SEED + game}` })),
  );
}

export function run() {
  const stalls = PAIR_LAYOUTS.flatMap((layout) =>
    COOKS.flatMap((cook) => PARTNERS.flatMap((partner) => stallsOf(partner, cook, layout))),
  );
  const count = (cook, name) => stalls.filter(({ player, layout }) => player === cook && layout === name).length;
  const [second, first] = [PARTNERS, COOKS].map(({ length }) => length * GAMES_PER_PARTNER);
  console.log(`Stalls. Per layout, each plays ${second} games in seat 2 and ${first} in seat 1.`);
  console.log(
    table([['', ...PAIR_LAYOUTS], ...COOKS.map((cook) => [cook, ...PAIR_LAYOUTS.map((name) => count(cook, name))])]),
  );
  for (const { player, layout, game } of stalls) console.log(`${player} stalled in ${game} on ${layout}`);
}
