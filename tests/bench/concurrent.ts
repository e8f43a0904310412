import { figure, table } from '../../dist/cli/table.js';
import { mean } from '../../dist/experiments/analysis/descriptives.js';
import { gain, series } from './series.ts';

const GAMES = 400;
const TRANSPARENT = { name: 'tom', process: 'shown', directions: true };
const PAIRINGS = [
  ['interferer', 'counter-circuit'],
  ['rules', 'counter-circuit'],
  ['novice', 'counter-circuit'],
  ['interferer', 'asymmetric-advantages'],
  ['interferer', 'forced-coordination'],
];
const MEASURES = [
  ['duplicatedWork', 'Duplicated work', 2],
  ['agentDuplicatedWork', "The teammate's part of it", 2],
  ['score', 'Score', 1],
];

export function run() {
  const played = PAIRINGS.map(([partner, layout]) => ({
    label: `${partner}, on ${layout}`,
    arms: [false, true].map((aware) => series([partner, { ...TRANSPARENT, aware }], GAMES, { layout })),
  }));
  console.log(`Means per game over ${GAMES} paired seeds, and differences with 95% intervals.`);
  for (const [key, title, decimals] of MEASURES) {
    const rows = played.map(({ label, arms }) => {
      const [transparent, aware] = arms.map((games) => games.map((game) => game[key]));
      const means = [transparent, aware].map((values) => figure(mean(values), decimals));
      return [label, ...means, gain(aware, transparent, decimals)];
    });
    console.log(`\n${table([[title, 'transparent', 'aware', 'aware - transparent'], ...rows])}`);
  }
  const stalls = (arm) => played.flatMap(({ arms }) => arms[arm]).filter(({ seats }) => seats[1].stalled).length;
  console.log(`\nThe teammate stalled in ${stalls(0)} transparent games and ${stalls(1)} aware ones.`);
}
