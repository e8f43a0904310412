import { figure, table } from '../../dist/cli/table.js';
import { mean, standardDeviation, sum } from '../../dist/experiments/analysis/descriptives.js';
import { PAIR_LAYOUTS } from '../../dist/experiments/layouts.js';
import { scoresOf, series } from './series.ts';

const GAMES = 200;
const PARTNERS = ['idle', 'random', 'novice', 'beef', 'lettuce', 'assembler', 'switcher', 'rules', 'expert'];

export function run() {
  const tally = { stalls: 0, wrongServes: 0 };
  function cell(players, layout) {
    const games = series(players, GAMES, { layout });
    tally.stalls += games.filter(({ seats }) => seats[1].stalled).length;
    tally.wrongServes += sum(games.map(({ seats }) => seats[1].wrongServes));
    return `${figure(mean(scoresOf(games)))} (${figure(standardDeviation(scoresOf(games)), 0)})`;
  }
  const both = (partner, layout) => ['rules', 'expert'].map((name) => cell([partner ?? name, name], layout));
  console.log(`Mean score (SD) over ${GAMES} games.`);
  console.log(
    table([
      ['Seat 1 \\ seat 2', 'rules', 'expert'],
      ...PARTNERS.map((partner) => [partner, ...both(partner)]),
      ...PAIR_LAYOUTS.slice(1).map((layout) => [`itself, on ${layout}`, ...both(null, layout)]),
    ]),
  );
  console.log(`Seat 2 in all these games: ${tally.stalls} stalls, ${tally.wrongServes} wrong serves.`);
}
