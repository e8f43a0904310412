import { availableParallelism } from 'node:os';
import { builtinMind } from '../../dist/agent/builtin/builtin-mind.js';
import { llmMind } from '../../dist/agent/llm/llm-mind.js';
import { thinkingSchema } from '../../dist/agent/mind/settings.js';
import { seatPlayer } from '../../dist/agent/players.js';
import { table } from '../../dist/cli/table.js';
import { createKitchen } from '../../dist/env/kitchen.js';
import { seededOrders } from '../../dist/env/orders.js';
import { DEFAULT_RULES } from '../../dist/env/rules.js';
import { step } from '../../dist/env/step.js';
import { playMatch } from '../../dist/experiments/headless/match.js';
import { loadLayout } from '../../dist/experiments/layouts.js';
import { playHeadless } from '../../dist/experiments/trial/play-headless.js';
import { startTrial } from '../../dist/experiments/trial/start-trial.js';
import { FRESH_SEED, series } from './series.ts';

const layout = loadLayout('counter-circuit');
const thinking = thinkingSchema.parse({});

function match(players, games, { jobs = 1, gameTicks = 500 } = {}) {
  const rules = { ...DEFAULT_RULES, gameTicks };
  const settings = { layout, players: players.map((name) => ({ name })), rules, communication: 'none', thinking };
  return playMatch(settings, { seed: FRESH_SEED, games, jobs });
}

/** Replays a real game's keys, so that the steps include cooking and serving. */
function stepsPerSecond() {
  const trial = startTrial({ layout, seed: FRESH_SEED, players: ['rules', 'rules'] });
  const actions = Array.from({ length: 500 }, () => trial.advance().actions);
  const orders = seededOrders(FRESH_SEED);
  const games = 4000;
  const started = performance.now();
  for (let game = 0; game < games; game++) {
    let kitchen = createKitchen(layout.layout, DEFAULT_RULES, 2, orders);
    for (const joint of actions) kitchen = step(kitchen, joint, orders).kitchen;
  }
  return (games * actions.length * 1000) / (performance.now() - started);
}

/** The 99th percentile of one player's time per tick, hands and mind together, in ms. */
function tickP99(name) {
  const times = [];
  function timed(seed) {
    const { player } = seatPlayer(
      { name },
      { seat: 2, seed, maySpeak: true, mayHear: true, mind: builtinMind, thinking },
    );
    function act(view) {
      const started = performance.now();
      const move = player.act(view);
      times.push(performance.now() - started);
      return move;
    }
    return ['rules', { name, player: { act } }];
  }
  series(timed, 200, { communication: 'bi' });
  return times.sort((one, other) => one - other)[Math.floor(0.99 * times.length)];
}

/** The longest prompt of a game, in characters. The model never answers, so only the history can grow. */
async function longestPrompt(gameTicks) {
  let longest = 0;
  async function ask({ prompt }) {
    longest = Math.max(longest, prompt.map(({ content }) => content).join('').length);
    return { answer: { kind: 'silent', reason: 'This model only listens' } };
  }
  const settings = { layout, seed: FRESH_SEED, rules: { ...DEFAULT_RULES, gameTicks }, communication: 'bi' };
  await playHeadless(startTrial({ ...settings, players: ['rules', 'tom'], mind: llmMind({ name: 'listener', ask }) }));
  return longest;
}

function heapMegabytes() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

export async function run() {
  await match(['rules', 'tom'], 50);
  const seconds = async (games, options) => games / (await match(['rules', 'tom'], games, options)).gamesPerSecond;
  const jobs = availableParallelism();
  const alone = await match(['rules', 'rules'], 3000);
  const pooled = await match(['rules', 'rules'], 3000, { jobs });
  const base = await seconds(100);
  const heapBefore = heapMegabytes();
  const tenfoldGames = await seconds(1000);
  const heapGrowth = heapMegabytes() - heapBefore;
  console.log(
    table([
      ['', 'measured', 'target'],
      ['Kitchen alone, steps/s', Math.round(stepsPerSecond()), 'at least 500000'],
      ['rules + rules, games/s, one job', Math.round(alone.gamesPerSecond), 'at least 100'],
      [`rules + rules, games/s, ${jobs} jobs`, Math.round(pooled.gamesPerSecond), 'more'],
      ['Same scores with one job and several', String(alone.scores.join() === pooled.scores.join()), 'true'],
      ['rules + tom, games/s, one job', Math.round(1000 / tenfoldGames), ''],
      ['expert, ms per tick at p99', tickP99('expert').toFixed(3), 'under 1'],
      ['tom with the builtin mind, ms per tick at p99', tickP99('tom').toFixed(3), 'under 1'],
      ['Time for ten times the games', `${(tenfoldGames / base).toFixed(1)}x`, 'about 10x'],
      [
        'Time for ten times the ticks',
        `${((await seconds(100, { gameTicks: 5000 })) / base).toFixed(1)}x`,
        'about 10x',
      ],
      ['Longest prompt in 500 ticks, characters', await longestPrompt(500), ''],
      ['Longest prompt in 5000 ticks', await longestPrompt(5000), 'about the same'],
      ['Heap growth over 1000 games, MB', heapGrowth.toFixed(2), 'about 0'],
    ]),
  );
}
