import { figure, percent, table } from '../../dist/cli/table.js';
import { mean, sum } from '../../dist/experiments/analysis/descriptives.js';
import { seeds } from '../support/games.ts';
import { mindWithHistoryOf, subtaskGuesses } from '../support/mind-probes.ts';
import { FRESH_SEED, gain, scoresOf, series } from './series.ts';

const GAMES = 200;
const DONORS = ['rules', 'beef', 'lettuce', 'assembler'];
const PARTNERS = [...DONORS, 'switcher', 'novice', 'idle'];

function accuracy(partner) {
  const guesses = seeds(40, FRESH_SEED).flatMap((seed) => subtaskGuesses(partner, seed));
  const counts = new Map();
  for (const { truth } of guesses) counts.set(truth, (counts.get(truth) ?? 0) + 1);
  const right = guesses.filter(({ truth, guess }) => truth === guess).length;
  return [right, Math.max(...counts.values())].map((count) => percent(count / guesses.length));
}

export function run() {
  const play = (partner, name, settings) => scoresOf(series([partner, name], GAMES, settings));
  const without = Object.fromEntries(PARTNERS.map((partner) => [partner, play(partner, 'no-tom')]));
  const rows = PARTNERS.map((partner) => {
    const [rules, noTom, tom] = [play(partner, 'rules'), without[partner], play(partner, 'tom')];
    const means = [rules, noTom, tom].map((scores) => figure(mean(scores)));
    return [partner, ...means, gain(noTom, rules), gain(tom, noTom), figure(mean(tom) / mean(noTom), 3)];
  });
  console.log(`Mean scores over ${GAMES} paired seeds, and differences with 95% intervals.`);
  console.log(table([['Partner', 'rules', 'no-tom', 'tom', 'no-tom - rules', 'tom - no-tom', 'ratio'], ...rows]));

  const misled = (partner, donor) => play(partner, 'tom', (seed) => ({ mind: mindWithHistoryOf(donor, seed + GAMES) }));
  console.log('\ntom - no-tom, when theory of mind is fed the history of another game.');
  console.log(
    table([
      ['Partner \\ history of', ...DONORS, 'idle'],
      ...DONORS.map((partner) => [
        partner,
        ...[...DONORS, 'idle'].map((donor) => gain(misled(partner, donor), without[partner])),
      ]),
    ]),
  );

  console.log("\nTicks on which the likeliest subtask was the partner's true one, over 40 games.");
  console.log(
    table([
      ['Partner', 'inferred', 'always its commonest'],
      ...PARTNERS.map((partner) => [partner, ...accuracy(partner)]),
    ]),
  );

  const sayDo = PARTNERS.flatMap((partner) =>
    series([partner, 'tom'], 40, { communication: 'bi' }).map((game) => game.sayDo),
  );
  const [begun, announced] = ['begun', 'announced'].map((key) => sum(sayDo.map((game) => game[key])));
  console.log(
    `\nSay-do: ${begun} of ${announced} announcements (${percent(begun / announced)}), in ${sayDo.length} games.`,
  );
}
