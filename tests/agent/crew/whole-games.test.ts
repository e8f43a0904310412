import { expect, test } from 'vitest';
import { layoutWarnings } from '../../../env/layout-warnings.ts';
import { flawsOf } from '../../../env/team/flaws.ts';
import { TEAM_RULES } from '../../../env/team/team-rules.ts';
import { loadLayout, TEAM_LAYOUTS } from '../../../experiments/layouts.ts';
import { startTrial } from '../../../experiments/trial/start-trial.ts';
import { FORMATIONS, playToEnd, randomFormation } from '../../support/crews.ts';
import { seeds } from '../../support/games.ts';
import { teamOf } from '../../support/teams.ts';

function play(layout, team, seed, first = 'tom') {
  const players = team.members.map((_, index) => (index === 0 ? first : 'tom'));
  return playToEnd(startTrial({ layout: loadLayout(layout), seed, team, players }));
}

function expectCleanPlay({ seats, outsideRole }) {
  const cooks = seats.flatMap(({ stalled, wrongServes }, index) =>
    stalled === null ? [] : { stalled, wrongServes, isRefused: outsideRole.includes(index + 1) },
  );
  expect(cooks.length).toBeGreaterThanOrEqual(seats.length - 1);
  expect(cooks).toEqual(cooks.map(() => ({ stalled: false, wrongServes: 0, isRefused: false })));
}

test.each(TEAM_LAYOUTS)('%s has six starts, every station and no dead end', (name) => {
  const { layout } = loadLayout(name);
  const ways = (cell) => [1, -1, layout.width, -layout.width].filter((step) => layout.tiles[cell + step] === 'floor');
  expect(layout.starts).toHaveLength(6);
  expect(layoutWarnings(layout)).toEqual([]);
  expect(layout.cells.floor.filter((cell) => ways(cell).length < 2)).toEqual([]);
});

test.each([
  ['brigade', 'specialised'],
  ['banquet-hall', 'all-round'],
])('on %s six who are %s keep serving, and four clearly outscore two', (layout, name) => {
  const six = play(layout, FORMATIONS[name](6), 1);
  expectCleanPlay(six);
  expect(six.drought).toBeLessThan(80);
  const pair = playToEnd(
    startTrial({ layout: loadLayout(layout), seed: 1, rules: TEAM_RULES, players: ['expert', 'expert'] }),
  );
  expect(play(layout, FORMATIONS[name](4), 1).score).toBeGreaterThan(1.5 * pair.score);
});

test.each(seeds(8, 1))('random team %i keeps to its roles and never stalls, whoever has seat 1', (seed) => {
  const team = randomFormation(seed);
  expect(flawsOf(team)).toEqual([]);
  const first = ['tom', 'novice', 'random', 'idle'][(seed >> 1) % 4];
  expectCleanPlay(play(TEAM_LAYOUTS[seed % 2], team, seed, first));
});

test('a team in two rooms passes raw food across', () => {
  const game = play('forced-coordination', FORMATIONS['all-round'](2), 1);
  expectCleanPlay(game);
  expect(game.score).toBeGreaterThan(150);
});

test.each([
  ['beef', true],
  ['lettuce', true],
  ['assemble', true],
  ['serve', true],
  ['feedback', false],
])('a member who has the role %s and does nothing is judged stalled: %s', (role, stalled) => {
  const others = ['beef', 'lettuce', 'assemble', 'serve'].filter((other) => other !== role).join(' ');
  const players = [{ name: 'rules', pace: 0.001 }, 'rules'];
  const trial = startTrial({
    layout: loadLayout('brigade'),
    seed: 1,
    team: teamOf([role, others]),
    players,
    rules: { ...TEAM_RULES, gameTicks: 250 },
  });
  expect(playToEnd(trial).seats.map((seat) => seat.stalled)).toEqual([stalled, false]);
});
