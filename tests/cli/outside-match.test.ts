import { once } from 'node:events';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { crossLines } from '../../cli/cross-table.ts';
import { MatchTally } from '../../experiments/headless/match-tally.ts';
import { labelsOf } from '../../experiments/headless/player-labels.ts';
import { startModelServer } from '../support/model-server.ts';
import { workspace } from './mtom.ts';

/** `fail-on` lists the starts, counted over all processes, on which it crashes. With `hang`, it answers no tick. */
const PROGRAM = `
const fs = require('node:fs');
const read = (name) => (fs.existsSync(name) ? fs.readFileSync(name, 'utf8').split(/\\s+/) : []);
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, t } = JSON.parse(line);
  if (type === 'start') {
    fs.appendFileSync('starts', process.pid + '\\n');
    if (read('fail-on').includes(String(read('starts').length - 1))) throw new Error('out of onions');
    console.log(JSON.stringify({ protocol: 1, reuse: true }));
  }
  if (type === 'tick' && fs.existsSync('hang')) setInterval(() => {}, 1000);
  else if (type === 'tick') console.log(JSON.stringify({ t, action: 'up', say: t === 1 ? 'Hello' : null }));
});`;
const MODULE = `
console.log('loaded');
setInterval(() => {}, 1000);
export default ({ random }) => ({ act: () => (console.log('acting'), { action: random() < 0.5 ? 'up' : 'left' }) });`;
const MIND = `export default () => ({ theoryOfMind() { throw new Error('no idea'); } });`;
const SHORT = '--rules {"gameTicks":100}';

function kitchen() {
  const space = workspace();
  writeFileSync(space.path('cook.cjs'), `#!${process.execPath}${PROGRAM}`, { mode: 0o755 });
  writeFileSync(space.path('loud.mjs'), MODULE);
  writeFileSync(space.path('mind.mjs'), MIND);
  return { ...space, starts: () => readFileSync(space.path('starts'), 'utf8').trim().split('\n').map(Number) };
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0) && !/\) Z /.test(existsSync('/proc') ? readFileSync(`/proc/${pid}/stat`, 'utf8') : '');
  } catch {
    return false;
  }
}

test('a failed game is reported and has no score, and only it is played again, until the program changes', async () => {
  const { path, run, succeeds, refusal, starts } = kitchen();
  const line = `match --players exec:./cook.cjs,rules --games 3 --communication bi --out logs ${SHORT}`;
  // A reused process that fails to start is replaced once.
  writeFileSync(path('fail-on'), '2 3');
  const { stdout, stderr, code } = await run(`${line} --json`);
  expect(code).toBe(1);
  expect(stderr).toMatch(/1 game failed.*\nWith seed 2, in seat 1.*exited with code 1.*out of onions/s);
  const { scores, ...report } = JSON.parse(stdout);
  expect([scores.length, report]).toMatchObject([2, { seeds: [1, 3], failures: [{ seed: 2 }], unplayed: 0 }]);
  expect(readdirSync(path('logs'))).toEqual(['seed-1.jsonl', 'seed-2.jsonl.failed', 'seed-3.jsonl']);
  expect(readFileSync(path('logs/seed-1.jsonl'), 'utf8')).toMatch(/"type":"message".*Hello/);

  expect(await succeeds(line)).toMatch(/on time +late +invalid\nSeat 1 +300 +0 +0\n.*earlier run: 2/);
  expect([starts().length, readdirSync(path('logs'))[1]]).toEqual([5, 'seed-2.jsonl']);
  appendFileSync(path('cook.cjs'), '// Trained some more');
  expect(await refusal(line)).toContain('exec:./cook.cjs has changed since this game was played');
});

test('a program that never answers is given up after three waits', async () => {
  const { path, run, starts } = kitchen();
  writeFileSync(path('hang'), '');
  const { stderr, code } = await run('match --players exec:./cook.cjs,rules --games 1000 --jobs 1 --wait 0.05');
  expect(stderr).toMatch(/3 games failed.*997 more were left out.*did not answer/s);
  expect(code).toBe(1);
  expect(existsSync(path('starts')) ? starts().length : 0).toBeLessThanOrEqual(3);
});

test('where a match is given up does not depend on the order in which its games end', () => {
  const settings = { players: [{ name: 'exec', command: 'cook' }] };
  const summaryAfter = (seeds) => {
    const tally = new MatchTally(settings, { seed: 1, games: 20 });
    for (const seed of seeds) tally.add([1, 5].includes(seed) ? { seed, score: seed, calls: {}, usage: {} } : { seed });
    return tally.summary();
  };
  const expected = { scores: [1], failures: [{ seed: 2 }, { seed: 3 }, { seed: 4 }], unplayed: 16 };
  expect([summaryAfter([1, 2, 3, 4]), summaryAfter([8, 7, 6, 5, 4, 2, 1, 3])]).toMatchObject([expected, expected]);
});

test('Ctrl-C leaves no program running', async () => {
  const { path, start, starts } = kitchen();
  writeFileSync(path('hang'), '');
  const child = start('match --players exec:./cook.cjs,rules --jobs 2 --wait 600');
  await vi.waitUntil(() => existsSync(path('starts')) && starts().length === 2, { timeout: 60_000 });
  child.kill('SIGINT');
  await once(child, 'close');
  await vi.waitUntil(() => !starts().some(isRunning), { timeout: 20_000 });
});

test('cross-play gives each pair what its own match gives, in one JSON value, and picks up again', async () => {
  const { path, run } = kitchen();
  const json = async (line) => JSON.parse((await run(`match ${line} --games 2 --json ${SHORT}`)).stdout);
  const players = ['./loud.mjs', 'tom:mind=./mind.mjs', 'exec:./cook.cjs', 'expert'];
  const [cross, alone] = await Promise.all([
    json(`--cross --players ${players} --jobs 2 --out logs`),
    json(`--players ${players.slice(0, 2)} --jobs 1`),
  ]);
  const { cells, standings } = cross;
  expect(cells.map((row) => row.map((cell) => cell.players))).toEqual(players.map((a) => players.map((b) => [a, b])));
  expect(cells[0][1]).toMatchObject({ ...alone, gamesPerSecond: expect.any(Number) });
  expect(alone).toMatchObject({ mind: './mind.mjs', callProblem: './mind.mjs, line 1: no idea' });
  expect(readdirSync(path(cells[3][3].out))).toEqual(['seed-1.jsonl', 'seed-2.jsonl']);
  const withExpert = [0, 1, 2].flatMap((other) => [cells[3][other].mean, cells[other][3].mean]);
  expect(standings[3].withOthers.mean).toBeCloseTo(withExpert.reduce((total, mean) => total + mean) / 6);
  expect(standings[3].selfPlay.mean).toBe(cells[3][3].mean);

  appendFileSync(path('cook.cjs'), '// Trained some more');
  const again = await json('--cross --players expert,exec:./cook.cjs,expert --out logs');
  expect(again.cells.flat().map(({ resumed }) => resumed)).toEqual([2, 0, 0, 0]);
  expect(again.cells[0][1].scores).toEqual(cells[3][2].scores);
});

test('in cross-play only the players that ask for the model call it', async () => {
  const server = await startModelServer();
  onTestFinished(() => server.close());
  const line = `match --cross --players tom:mind=llm,tom --games 1 --jobs 2 --base-url ${server.url} ${SHORT}`;
  const cells = (await workspace().json(line)).cells.flat();
  expect(cells.map(({ mind, usage }) => [mind, usage.inputTokens > 0])).toEqual([
    ['llm', true],
    ['llm, builtin', true],
    ['builtin, llm', true],
    ['builtin', false],
  ]);
});

describe('the cross-play table', () => {
  const players = ['rules', 'exec:python agents/ppo.py --weights best.pt'];
  const cell = (mean, margin, failures = []) => ({ scores: [mean], mean, upper: mean + margin, failures });
  const report = {
    players,
    games: 10,
    cells: [
      [cell(200, 12), cell(90, 4.25, [{}])],
      [cell(150, 8), { scores: [], failures: [{}] }],
    ],
    standings: [
      { selfPlay: cell(200, 12), withOthers: { ...cell(150, 8), pairs: 1 } },
      { selfPlay: null, withOthers: { ...cell(150, 8), pairs: 1 } },
    ],
  };

  test('has a legend, and marks what failed', () => {
    expect(crossLines(report, 80).join('\n')).toBe(`Mean score ± the margin of its 95% interval

Seat 1 \\ seat 2          rules        ppo.py
rules             200.0 ± 12.0   90.0 ± 4.3*
ppo.py            150.0 ±  8.0        failed

Player      self-play    with others
rules    200.0 ± 12.0   150.0 ± 8.0*
ppo.py              -   150.0 ± 8.0*

ppo.py = exec:python agents/ppo.py --weights best.pt
* Games failed. A pair leaves those games out, and a player leaves those pairs out.`);
  });

  test('comes in blocks on a narrow terminal', () => {
    expect(crossLines(report, 35).join('\n')).toMatch(/seat 2 +rules\n.*seat 2 +ppo.py\n/s);
  });

  test('tells apart players that share a file', () => {
    const names = ['exec:python ppo.py --seed 1', 'tom:skill=expert:pace=0.8', 'exec:python ppo.py --seed 2'];
    expect(labelsOf(names)).toEqual(['ppo.py#1', 'tom:expert:0.8', 'ppo.py#3']);
  });
});
