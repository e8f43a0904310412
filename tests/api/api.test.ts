import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { macroSchema } from '../../agent/macros.ts';
import * as api from '../../api/index.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { readLog } from '../../experiments/trial/read-log.ts';
import { serverFor } from '../agent/llm/scripted-model.ts';
import { workspace } from '../cli/mtom.ts';
import { playOut } from '../support/games.ts';
import { SCRIPTED_MODEL } from '../support/model-server.ts';
import { userFolder } from './user-folder.ts';

const { canStart, createKitchen, InputError, MACROS, runMatch, snapshotOf, step } = api;
const rules = { gameTicks: 120 };

const VALUES = 'ACTIONS InputError MACROS canStart createKitchen factsOf isOver runMatch snapshotOf step'.split(' ');
const TYPES = `Action Answer Belief Briefing Capabilities Facts Kitchen KitchenEvent KitchenOptions Macro MakeMind
  MakePlayer MatchOptions MatchResult Message Mind Player SeatView Seating Snapshot Task View WorkKind
  Adaptation Check DirectedPlan PlanItem Formation WrittenTeam TeamAct GivenAct
  TeamPlan TeamReply TeamRating TeamReflection`.split(/\s+/);

test('the package exports these names, and the manual lists each', () => {
  expect(Object.keys(api).sort()).toEqual(VALUES);
  const written = readFileSync(packageFile('api/index.ts'), 'utf8').matchAll(/(\w+)(?=,| \} from)/g);
  expect([...written].map(([name]) => name).sort()).toEqual([...VALUES, ...TYPES].sort());
  const [contents] = readFileSync(packageFile('docs/api.md'), 'utf8').split('\n## ');
  expect([...VALUES, ...TYPES].filter((name) => !contents.includes(`\`${name}\``))).toEqual([]);
});

test('importing the package loads no library but zod, and leaves the process as it was', async () => {
  const hook = `export function resolve(name, context, next) {
    if (!/^(\\.|node:|zod$|mtom-kitchen$)/.test(name)) throw new Error('loaded ' + name);
    return next(name, context);
  }`;
  const script = `import { register } from 'node:module';
    register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
    const state = () => JSON.stringify([process.eventNames(), process.env]);
    const before = state();
    await import('mtom-kitchen');
    console.log(state() === before);`;
  const options = { cwd: packageFile('.') };
  const outcome = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], options);
  expect(outcome).toEqual({ stdout: 'true\n', stderr: '' });
});

test("stepping a kitchen with a game's keys gives that game, and leaves earlier kitchens alone", () => {
  const { reports } = playOut(['rules', 'tom'], { seed: 9 });
  const start = createKitchen({ seed: 9 });
  const end = reports.reduce((kitchen, { actions }) => step(kitchen, actions).kitchen, start);
  expect(snapshotOf(end)).toEqual(snapshotOf(reports.at(-1).kitchen));
  expect(start).toEqual(createKitchen({ seed: 9 }));
  expect(() => step(end, ['up', 'up'])).toThrow('the game ended at tick 500');
  expect(() => step(start, ['up', 'jump'])).toThrow('a list of 2 actions');
  expect(() => createKitchen({ rules: { speed: 2 } })).toThrow('createKitchen: rules: Unrecognized key: "speed"');
});

test('MACROS has each macro once, and canStart tells those with work to do', () => {
  const count = macroSchema.options.reduce(
    (sum, { shape }) => sum + ((shape.item ?? shape.burger)?.options.length ?? 1),
    0,
  );
  expect(new Set(MACROS.map((macro) => JSON.stringify(macroSchema.parse(macro)))).size).toBe(count);
  expect(MACROS.map((macro) => Object.values(macro).join(':')).join(' ')).toBe(
    'prepare:beef prepare:bread prepare:lettuce ' +
      'assemble:LettuceBurger assemble:BeefBurger assemble:BeefLettuceBurger ' +
      'serve:LettuceBurger serve:BeefBurger serve:BeefLettuceBurger plateBeef putOutFire clearPan clearCounter ' +
      'passOn:beef passOn:bread passOn:lettuce passOn:plate passOn:platedLettuce passOn:rawBeef passOn:rawLettuce ' +
      'passOn:extinguisher passOn:LettuceBurger passOn:BeefBurger passOn:BeefLettuceBurger',
  );
  const [beef, fire] = [{ macro: 'prepare', item: 'beef' }, { macro: 'putOutFire' }];
  expect([canStart(createKitchen(), 1, beef), canStart(createKitchen(), 1, fire)]).toEqual([true, false]);
});

test('runMatch gives what the command prints, for a module and a mind', async () => {
  const { json, path } = workspace();
  const [agent, mind] = ['agent.ts', 'theory-of-mind.ts'].map((name) => {
    writeFileSync(path(name), readFileSync(packageFile(`examples/${name}`)));
    return path(name);
  });
  const [printed, given] = await Promise.all([
    json(`match --players ${agent},tom --mind ${mind} --games 2 --communication bi --rules ${JSON.stringify(rules)}`),
    runMatch({ players: [agent, 'tom'], mind, games: 2, communication: 'bi', rules }),
  ]);
  expect(given).toEqual({ ...printed, gamesPerSecond: expect.any(Number) });
});

test('runMatch seats players and minds made in code, whatever the jobs', async () => {
  const out = userFolder({});
  const chopper = () => ({ act: () => ({ macro: { macro: 'prepare', item: 'lettuce' } }) });
  const mind = () => ({ theoryOfMind: async () => ({ partnerDoes: ['lettuce'] }) });
  const result = await runMatch({ players: [chopper, 'tom'], mind, games: 2, jobs: 2, rules, out });
  expect(result).toMatchObject({ players: ['code:chopper', 'tom'], mind: 'code:mind', flagged: 0, seeds: [1, 2] });
  expect(JSON.stringify(readLog(join(out, 'seed-2.jsonl')))).toContain('My partner chops lettuce. I should take on');
  await expect(runMatch({ players: [chopper, 'tom'], mind, rules, out })).rejects.toThrow('Choose another out');
});

test("a player's failure rejects with the user's line, and keeps the other games", async () => {
  const answers = ['{}', '{}', 'nonsense', '{}'];
  const reader = () => {
    const answer = answers.shift();
    return { act: () => JSON.parse(answer) };
  };
  const error = await runMatch({ players: [reader], games: 3, rules }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(/With seed 2, in seat 1, at tick 0: api\.test\.ts, line \d+: SyntaxError/);
  expect(error.cause.seeds).toEqual([1, 3]);
});

test.each([
  [{ players: [{ act() {} }] }, 'runMatch: players[0]: give a name, a path, or a function'],
  [{ players: ['tom'], game: 3 }, 'runMatch: Unrecognized key: "game"'],
  [{ players: ['tom'], mind: 'clever' }, 'there is no mind "clever"'],
])('runMatch refuses %j', async (options, message) => {
  await expect(runMatch(options)).rejects.toThrow(message);
});

test('validate takes a module as the partner and as the mind, and what they print does not spoil its JSON', async () => {
  const { run, path } = workspace();
  writeFileSync(path('a,b.ts'), "console.log('loading'); export default () => ({ act: () => ({}) });");
  writeFileSync(path('tom.ts'), "export default () => ({ theoryOfMind: () => ({ partnerDoes: ['soup'] }) });");
  const flags = `--partner a,b.ts --out out --mind tom.ts --games 1 --rules ${JSON.stringify(rules)} --json`;
  const { stdout, stderr } = await run(`validate ${flags}`);
  const { arms, ...played } = JSON.parse(stdout);
  expect([played, stderr]).toMatchObject([{ partner: 'a,b.ts', mind: 'tom.ts' }, 'loading\n']);
  expect(arms.map(({ flagged }) => flagged)).toEqual([0, 0, 1]);
  expect(readFileSync(path('out', 'scores.csv'), 'utf8')).toMatch(/^tom,1,\d+,"a,b.ts",tom.ts,8$/m);
  expect(arms[2].callProblem).toContain('tom.ts, line 1: theoryOfMind: partnerDoes.0');
});

test("a player's own mind on the llm base gets a model, while the other player keeps the built-in mind", async () => {
  const server = await serverFor();
  const source = "export const base = 'llm'; export default () => ({ reflection: () => ({ text: 'Hurry.' }) });";
  const mind = join(userFolder({ 'mind.ts': source }), 'mind.ts');
  const players = [`tom:mind=${mind}`, 'tom'];
  const result = await runMatch({ players, games: 1, rules, baseUrl: server.url, model: SCRIPTED_MODEL });
  expect(result).toMatchObject({ mind: `${mind}, builtin`, model: SCRIPTED_MODEL, flagged: 0 });
  expect(JSON.stringify(server.requests.at(-1))).toContain('Hurry.');
});
