import { figure, table } from '../../dist/cli/table.js';
import { TEAM_RULES } from '../../dist/env/team/team-rules.js';
import { mean, standardDeviation, sum } from '../../dist/experiments/analysis/descriptives.js';
import { loadLayout, TEAM_LAYOUTS } from '../../dist/experiments/layouts.js';
import { loadTeam } from '../../dist/experiments/teams/team-file.js';
import { startTrial } from '../../dist/experiments/trial/start-trial.js';
import { FORMATIONS, playToEnd, randomFormation } from '../support/crews.ts';
import { seeds } from '../support/games.ts';
import { FRESH_SEED, gain, scoresOf } from './series.ts';

const GAMES = { ofSix: 500, bySize: 30, sweep: 50, examples: 20 };
const SIZES = [2, 3, 4, 5, 6];
const EXAMPLES = ['pair', 'flat-four', 'hierarchy-six'];
const FIRST_SEATS = ['tom', 'novice', 'random', 'idle'];

/** `ms` is processor time for each tick, which a busy machine disturbs less than it does the clock. */
function play(layout, count, settingsOf) {
  const before = process.cpuUsage();
  const games = seeds(count, FRESH_SEED).map((seed) =>
    playToEnd(startTrial({ layout: loadLayout(layout), seed, rules: TEAM_RULES, ...settingsOf(seed) })),
  );
  const { user, system } = process.cpuUsage(before);
  return { games, ms: (user + system) / 1000 / count / TEAM_RULES.gameTicks };
}

const seated = (team, first = 'tom') => ({ team, players: team.members.map((_, index) => (index ? 'tom' : first)) });
const scoreOf = (games) => `${figure(mean(scoresOf(games)))} (${figure(standardDeviation(scoresOf(games)), 0)})`;

const HEADINGS = ['Games', 'Score (SD)', 'Stalls', 'Outside roles', 'Wrong serves', 'Fires', 'Drought', 'ms a tick'];

/** Seats that do not cook, such as `random`, are left out of the counts. */
function row(name, { games, ms }) {
  const overCooks = (count) =>
    sum(
      games.flatMap((game) =>
        game.seats.map((seat, index) => (seat.stalled === null ? 0 : count(seat, game, index + 1))),
      ),
    );
  for (const [index, { seats }] of games.entries())
    if (seats.some(({ stalled }) => stalled)) console.log(`A stall in ${name}, with seed ${FRESH_SEED + index}`);
  return [
    name,
    games.length,
    scoreOf(games),
    overCooks(({ stalled }) => Number(stalled)),
    overCooks((_, { outsideRole }, seat) => outsideRole.filter((refused) => refused === seat).length),
    overCooks(({ wrongServes }) => wrongServes),
    sum(games.map(({ fires }) => fires)),
    Math.max(...games.map(({ drought }) => drought)),
    figure(ms, 2),
  ];
}

function bySize(layout) {
  const gamesOf = (settings) => play(layout, GAMES.bySize, () => settings).games;
  const rows = Object.entries(FORMATIONS).map(([name, form]) => ({
    name,
    sizes: SIZES.map((size) => gamesOf(seated(form(size)))),
  }));
  // Two chefs can also play with no team, as they do in the other studies.
  const pairs = [
    ...rows.map(({ name, sizes }) => ({ name, games: sizes[0] })),
    ...['rules', 'expert', 'tom', { name: 'tom', skill: 'expert' }].map((player) => ({
      name: `${player.skill ? 'tom:skill=expert' : player} with no team`,
      games: gamesOf({ players: [player, player] }),
    })),
  ].sort((one, other) => mean(scoresOf(other.games)) - mean(scoresOf(one.games)));
  console.log(`\nMean score (SD) by size on ${layout}, over ${GAMES.bySize} games.`);
  console.log(table([['', ...SIZES], ...rows.map(({ name, sizes }) => [name, ...sizes.map(scoreOf)])]));
  console.log(`Pairs: ${pairs.map(({ name, games }) => `${name} ${scoreOf(games)}`).join('; ')}.`);
  for (const { name, sizes } of rows)
    console.log(
      `Four, ${name}, less the best pair: ${gain(scoresOf(sizes[SIZES.indexOf(4)]), scoresOf(pairs[0].games))}`,
    );
}

function sixOf(name) {
  return (layout) => {
    const played = play(layout, GAMES.ofSix, () => seated(FORMATIONS[name](6)));
    console.log(table([[layout, ...HEADINGS], row(`six, ${name}`, played)]));
  };
}

function sweep(layout) {
  const rows = FIRST_SEATS.map((first) =>
    row(
      `random teams, ${first} in seat 1`,
      play(layout, GAMES.sweep, (seed) => seated(randomFormation(seed), first)),
    ),
  );
  console.log(table([[layout, ...HEADINGS], ...rows]));
}

function examples(layout) {
  const [pair, four, six] = EXAMPLES.map((name) => loadTeam(`examples/teams/${name}.yaml`));
  const teams = [pair, four, six, { ...six, links: [] }];
  const played = teams.map((team) => play(layout, GAMES.examples, () => seated(team)).games);
  const callsIn = ({ seats }) =>
    sum(seats.flatMap(({ receipt }) => Object.values(receipt.modules).map(({ sent }) => sent)));
  const names = [...EXAMPLES, 'the same six with no links'];
  const rows = played.map((games, index) => [names[index], scoreOf(games), figure(mean(games.map(callsIn)), 0)]);
  console.log(table([[`${layout}, ${GAMES.examples} games`, 'Score (SD)', 'Calls a game'], ...rows]));
  console.log(`With links less without: ${gain(scoresOf(played[2]), scoresOf(played[3]))}`);
}

const PARTS = { specialised: sixOf('specialised'), 'all-round': sixOf('all-round'), sizes: bySize, sweep, examples };

export function run({ layouts = TEAM_LAYOUTS, parts = Object.keys(PARTS) }) {
  const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown) throw new Error(`There is no part "${unknown}". Use any of: ${Object.keys(PARTS).join(', ')}.`);
  console.log('A drought is the most ticks in any game for which nothing was served.');
  for (const layout of layouts) for (const part of parts) PARTS[part](layout);
}
