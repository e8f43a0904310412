import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadOutside } from '../../agent/outside/load-outside.ts';
import { nameOfPlayer, parsePlayer, splitPlayers } from '../../agent/player-spec.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { logLine } from '../../experiments/trial/log-format.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { catchUp, caughtUp } from '../../experiments/trial/resume-trial.ts';
import { playOut } from '../support/games.ts';
import { userFolder } from './user-folder.ts';

const SHORT = { rules: rulesSchema.parse({ gameTicks: 40 }) };
const STAYS = 'export default () => ({ act: () => ({}) });';

async function load(source, otherFiles = {}, path = './agent.ts') {
  const spec = parsePlayer(path, userFolder({ [path]: source, ...otherFiles }));
  await loadOutside([spec]);
  return spec;
}

test.each([
  ['./My Agent.ts', { name: 'module', path: './My Agent.ts' }],
  ['tom.mjs', { name: 'module', path: 'tom.mjs' }],
  ['exec:node Agent.js', { name: 'exec', command: 'node Agent.js' }],
  ['tom:mind=llm', { name: 'tom', mind: { name: 'llm' } }],
  ['tom:pace=0.5:mind=C:\\a=b\\Tom.ts', { pace: 0.5, mind: { path: 'C:\\a=b\\Tom.ts', folder: '/study' } }],
])('%s is read, and written back as it was', (text, spec) => {
  expect(parsePlayer(text, '/study')).toMatchObject(spec);
  expect(nameOfPlayer(parsePlayer(text))).toBe(text);
});

test('a list of players splits outside quotes only', () => {
  expect(splitPlayers(`exec:run "a,b" 'c;d';./o'brien.ts,tom`)).toEqual([
    `exec:run "a,b" 'c;d'`,
    "./o'brien.ts",
    'tom',
  ]);
  expect(parsePlayer('tom:mind="./a,b.ts":pace=1')).toMatchObject({ mind: { path: './a,b.ts' }, pace: 1 });
  expect(() => parsePlayer('agent.py')).toThrow('Write "exec:python agent.py"');
});

test('the example cooks well, and after a restart goes on to write the log of the uncut game', async () => {
  const spec = parsePlayer('./agent.ts', packageFile('examples'));
  await loadOutside([spec]);
  const whole = playOut(['rules', spec], { communication: 'bi' });
  expect(whole.metrics.score).toBeGreaterThan(playOut(['rules', 'idle']).metrics.score + 50);
  expect(whole.metrics.seats[1].outside).toEqual({ onTime: 500, late: 0, invalid: 0, failure: null, flagged: false });
  expect(whole.records[0].seats[1]).toMatchObject({ player: './agent.ts', hash: expect.any(String) });

  const records = whole.records.slice(0, 1 + whole.records.findIndex(({ type, t }) => type === 'tick' && t === 233));
  const log = parseLog(records.map(logLine).join(''));
  expect(() => caughtUp(catchUp(log, {}))).toThrow("which today's settings do not name");
  const trial = caughtUp(catchUp(log, { outside: [spec] }, (record) => records.push(record)));
  while (!trial.ending) trial.advance();
  expect(records.map(logLine).join('')).toBe(whole.text());
});

test.each([
  [
    './agent.ts',
    "import { key } from './key.js';\nenum Up { key = 'up' }\nawait null;",
    { 'key.ts': 'export const key = 1' },
  ],
  ['./agent.mts', '', { 'package.json': '{"type": "commonjs"}' }],
  ['./agent.js', "import 'node:fs';", { 'package.json': '{"type": "module"}' }],
  ['./agent.mjs', "import 'theirs';", { 'node_modules/theirs/index.js': '' }],
])('%s runs, with the running copy of the package and not an installed one', async (path, start, files) => {
  const source = `import { ACTIONS } from 'mtom-kitchen';\n${start}
    export default () => ({ act: () => ({ action: ACTIONS[0] }) });`;
  const spec = await load(source, { ...files, 'node_modules/mtom-kitchen/index.js': 'throw new Error("old")' }, path);
  expect(playOut([spec], SHORT).reports[0].actions).toEqual(['up']);
});

test.each(['./helper.ts', './helper.mjs'])('%s, which a module imports, finds the package too', async (helper) => {
  const files = { [helper]: "import { ACTIONS } from 'mtom-kitchen';\nexport const action = ACTIONS[1];" };
  const spec = await load(
    `import { action } from '${helper}';\nexport default () => ({ act: () => ({ action }) });`,
    files,
  );
  expect(playOut([spec], SHORT).reports[0].actions).toEqual(['down']);
});

test('a CommonJS module runs', async () => {
  const spec = await load("module.exports = () => ({ act: () => ({ action: 'left' }) });", {}, './agent.js');
  expect(playOut([spec], SHORT).reports[0].actions).toEqual(['left']);
});

test("a module's chance follows the game's seed, and each game gets a new player that is finished", async () => {
  const spec = await load(`import { writeFileSync } from 'node:fs';
    export default ({ random }) => {
      let ticks = 0;
      return {
        act: () => ({ action: ticks++ < 30 && random() < 0.5 ? 'up' : 'down' }),
        finish: () => writeFileSync(new URL('played-' + ticks, import.meta.url), ''),
      };
    };`);
  const keys = (seed) => playOut([spec], { ...SHORT, seed }).reports.map(({ actions }) => actions[0]);
  expect(keys(1)).toEqual(keys(1));
  expect(keys(1)).not.toEqual(keys(2));
  expect(existsSync(join(spec.folder, 'played-40'))).toBe(true);
});

test.each([
  ['const a = 1;\nconst b: = 2;', /^\.\/agent\.ts, line 2: ParseError: Unexpected token$/],
  ['type A = 1;\n\nthrow new Error("no weights");', './agent.ts, line 3: no weights'],
  ["\nimport 'onnx';", "./agent.ts, line 2: Cannot find module 'onnx'"],
  ["import './lib/bad.ts';", /^lib\/bad\.ts, line 2: ParseError/],
  ['\nexport const agent = () => ({});', 'line 2: the default export must be a function that makes a player'],
  ['\nexport default { act: () => ({}) };', 'line 2: the default export must be a function that makes a player'],
  ['export default class { act() {} }', 'line 1: the default export must be a function that makes a player'],
  ['export default () => {};', 'line 1: what the default export returns has no act'],
  ['export default () => ({ policy() {} });', 'Use --mind, or the player tom:mind=./agent.ts'],
  ['export default () => ({\n\n  async act() {},\n});', './agent.ts, line 3: act cannot be async'],
])('refuses %j before any game', async (source, message) => {
  await expect(load(source, { 'lib/bad.ts': '\nlet = = 1' })).rejects.toThrow(message);
});

test('a missing file is refused with the place where it was looked for', async () => {
  const folder = userFolder({ 'agent.ts': STAYS });
  await expect(loadOutside([parsePlayer('./Other.ts', folder)])).rejects.toThrow(
    `./Other.ts: there is no such file. Looked for ${join(folder, 'Other.ts')}.`,
  );
});

test.each([
  ['({ kitchen }) => (kitchen.t < 5 ? {} : kitchen.x.y)', 5, 'TypeError: Cannot read properties of undefined'],
  ['({ kitchen }) => kitchen.orders.push(1)', 0, 'TypeError: Cannot add property'],
  ['() => Promise.reject(new Error("later"))', 0, 'act cannot be async'],
  ['() => ({ action: "jump" })', 19, '20 answers in a row were invalid: "action" is `jump`'],
])('a player whose act is %s fails, and the other chef cooks on in a log that replays', async (act, t, cause) => {
  const game = playOut(['rules', await load(`export default () => ({\nact: ${act} });`)], SHORT);
  expect(game.metrics.seats[1].outside).toMatchObject({
    failure: { t, cause: expect.stringContaining(`./agent.ts, line 2: ${cause}`) },
    flagged: true,
  });
  expect(replay(parseLog(game.text()))).toMatchObject({ ending: 'finished', metrics: game.metrics });
});

test('one bad answer is a stay, and is counted', async () => {
  const spec = await load('export default () => ({ act: ({ kitchen }) => (kitchen.t === 3 ? null : {}) });');
  expect(playOut([spec], SHORT).metrics.seats[0].outside).toMatchObject({ onTime: 39, invalid: 1, failure: null });
});
