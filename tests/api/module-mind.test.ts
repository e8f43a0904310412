import { expect, onTestFinished, test, vi } from 'vitest';
import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import { llmMind } from '../../agent/llm/llm-mind.ts';
import { REPLY_DEADLINE_MS } from '../../agent/outside/guarded-mind.ts';
import { loadMind, loadOutside } from '../../agent/outside/load-outside.ts';
import { parsePlayer } from '../../agent/player-spec.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { logLine } from '../../experiments/trial/log-format.ts';
import { playHeadless } from '../../experiments/trial/play-headless.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { catchUp, caughtUp } from '../../experiments/trial/resume-trial.ts';
import { callsIn, playWith, promptOf, startWith } from '../agent/llm/logged-game.ts';
import { scriptedModel } from '../agent/llm/scripted-model.ts';
import { average, playOut, seeds } from '../support/games.ts';
import { userFolder } from './user-folder.ts';

const load = (source, bases?) => loadMind('./mind.ts', userFolder({ 'mind.ts': source }), bases);
const mindWith = (parts) => load(`export default () => ({\n${parts}\n});`);
const believing = (work) => mindWith(`theoryOfMind: () => ({ partnerDoes: ['${work}'] })`);
const example = () => loadMind('./theory-of-mind.ts', packageFile('examples'));

test('a theory of mind alone changes how the teammate cooks, and a right one cooks better than a wrong one', async () => {
  const score = (mind) => average(seeds(4).map((seed) => playOut(['beef', 'tom'], { mind, seed }).metrics.score));
  const wrong = score(await believing('assembly'));
  expect(score(await believing('beef'))).toBeGreaterThan(wrong + 10);
  expect(score(await example())).toBeGreaterThan(wrong + 10);
});

test('with theory of mind off, the teammate plays as it does on the base mind', async () => {
  const play = (mind) => playOut(['beef', 'no-tom'], { mind }).records.slice(1);
  expect(play(await believing('assembly'))).toEqual(play(builtinMind));
});

test("on the llm base, the model's policy is told the user's belief, and is not asked for one", async () => {
  const { client } = await scriptedModel();
  const source = `export const base = 'llm';
    export default () => ({ theoryOfMind: async () => ({ text: 'They are slow.', partnerDoes: ['lettuce'] }) });`;
  const { log, receipt } = await playWith(await load(source, { llm: () => llmMind(client) }), { gameTicks: 120 });
  expect(promptOf(callsIn(log, 'policy').at(-1))).toContain(
    'They are slow. My partner chops lettuce. I should take on',
  );
  expect(callsIn(log, 'theoryOfMind').map(({ verdict, exchange }) => [verdict, exchange])).toEqual([
    ['applied', undefined],
  ]);
  expect(receipt.flagged).toBe(false);
  expect(log.header.seats[1].mind).toMatchObject({ kind: './mind.ts', base: 'llm', model: client.name });
});

test('two minds meet in one game, and the header names the module but not its folder', async () => {
  const players = ['tom:mind=./theory-of-mind.ts', 'tom'].map((name) => parsePlayer(name, packageFile('examples')));
  await loadOutside(players);
  const game = playOut(players);
  expect(parseLog(game.text()).header.seats).toMatchObject([
    {
      player: 'tom:mind=./theory-of-mind.ts',
      mind: { kind: './theory-of-mind.ts', base: 'builtin', hash: expect.stringMatching(/^[\da-f]{16}$/) },
    },
    { player: 'tom', mind: { kind: 'builtin' } },
  ]);
  expect(game.text()).not.toContain(packageFile('examples'));
});

test("a user's policy and message read the built-in belief in the public terms", async () => {
  const mind = await mindWith(`
    policy: ({ belief }) => ({ tasks: belief?.partnerDoes.includes('beef') ? [{ prioritise: 'BeefBurger' }, 7] : [] }),
    message: ({ belief }) => belief && { text: Object.keys(belief).join('\\n\\u202e') },`);
  const { log } = await playWith(mind, { gameTicks: 200 }, { players: ['beef', 'tom'] });
  expect(callsIn(log, 'policy').at(-1).result).toMatchObject({
    tasks: [{ prioritise: 'BeefBurger' }],
    dropped: [expect.stringContaining('task 2')],
  });
  expect(log.entries.find(({ type }) => type === 'message').say).toEqual({ text: 'text partnerDoes' });
});

test.each([
  ['theoryOfMind: () => ({ partnerDoes: ["soup"] })', 'invalid', 'theoryOfMind: partnerDoes.0: Invalid option'],
  ['theoryOfMind: () => ({ text: "They cook." })', 'invalid', 'theoryOfMind: the builtin policy reads no text'],
  ['theoryOfMind: () => ({ partnerDoes: [], data: 1n })', 'invalid', 'theoryOfMind: Unrecognized key: "data"'],
  ['reflection() {}', 'invalid', 'reflection: Invalid input: expected object'],
  ['policy: () => ({ tasks: [{ when: [], do: { macro: "fly" } }] })', 'invalid', 'policy: no task can be used'],
  ['message: () => ({ text: "a".repeat(201) })', 'invalid', 'message: the message has more than 200 characters'],
  ['policy: ({ view }) => view.nothing.here', 'failed', 'TypeError: Cannot read properties of undefined'],
  ['async policy() { await 0; throw new Error("no GPU"); }', 'failed', 'no GPU'],
  ['observe: (view) => view.kitchen.orders.pop(), policy: () => ({ tasks: [] })', 'failed', 'TypeError: Cannot'],
  ['async observe() { throw 1; }, policy: () => ({ tasks: [] })', 'failed', 'observe: it runs on every tick'],
])('%s is %s in the receipt, and the game goes on and replays', async (parts, verdict, reason) => {
  const { log, receipt, metrics } = await playWith(await mindWith(parts), { gameTicks: 100 });
  expect(callsIn(log).find((call) => call.reason)).toMatchObject({
    verdict,
    reason: expect.stringContaining(`./mind.ts, line 2: ${reason}`),
  });
  expect(receipt.flagged).toBe(true);
  expect(replay(log)).toMatchObject({ ending: 'finished', metrics });
});

test('a promise that never settles costs two deadlines, and not the game', async () => {
  const mind = await mindWith('policy: () => new Promise(() => {})');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { trial, readLog } = startWith(mind, { gameTicks: 200 });
  const playing = playHeadless(trial);
  await vi.advanceTimersByTimeAsync(2 * REPLY_DEADLINE_MS);
  expect((await playing).seats[1].receipt.modules.policy).toMatchObject({ due: 8, failed: 8 });
  expect(callsIn(readLog(), 'policy')[0].reason).toBe('./mind.ts, line 2: policy: no answer in 30 s');
  expect(vi.getTimerCount()).toBe(0);
});

test('a mind that cannot be made for one game fails its calls, and the hands cook on', async () => {
  const mind = await load(`export default ({ maySpeak }) => {
    if (!maySpeak) throw new Error('I must speak');
    return { message: () => null };
  };`);
  const { log, receipt, metrics } = await playWith(mind, {}, { players: ['idle', 'tom'], communication: 'none' });
  expect(callsIn(log)[0].reason).toBe('./mind.ts, line 2: I must speak');
  expect([receipt.flagged, metrics.score > 50]).toEqual([true, true]);
});

test("a resumed game goes on as the uncut one did, and asks the user's parts nothing twice", async () => {
  const asked = [];
  vi.stubGlobal('asked', asked);
  onTestFinished(() => void vi.unstubAllGlobals());
  const mind = await load(`export default () => {
    let seen = 0;
    return {
      observe: () => void seen++,
      theoryOfMind: () => (globalThis.asked.push(seen), { partnerDoes: [seen > 200 ? 'lettuce' : 'beef'] }),
    };
  };`);
  const whole = playOut(['rules', 'tom'], { mind, communication: 'bi' });
  const cut = whole.records.findIndex(({ type, t }) => type === 'tick' && t === 190);
  const records = whole.records.slice(0, cut + 1);
  const log = parseLog(records.map(logLine).join(''));
  asked.length = 0;
  const trial = caughtUp(catchUp(log, { mind }, (record) => records.push(record)));
  while (!trial.ending) trial.advance();
  expect(records.map(logLine).join('')).toBe(whole.text());
  expect(asked).toEqual([226, 301, 376, 451]);
  expect(() => caughtUp(catchUp(log, {}))).toThrow('began with the ./mind.ts mind');
});

test.each([
  ['export const mind = {};', 'line 1: the default export must be a function that makes a mind'],
  ['\nexport default async () => ({});', 'line 2: the default export cannot be async'],
  ['export default () => ({ theoryofmind() {} });', 'line 1: the mind has none of theoryOfMind, reflection'],
  ['export default () => ({\npolicy: [] });', 'line 2: policy must be a function'],
  ['export default () => ({ act() {} });', 'line 1: this makes a player, not a mind'],
  ["export default () => ({ policy() {} });\nexport const base = 'gpt';", "line 2: base must be 'builtin' or 'llm'"],
])('refuses %j before any game', async (source, message) => {
  await expect(load(source)).rejects.toThrow(`./mind.ts, ${message}`);
});
