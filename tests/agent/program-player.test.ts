import { afterEach, describe, expect, test, vi } from 'vitest';
import { splitCommand } from '../../agent/outside/command.ts';
import { stopPrograms } from '../../agent/outside/programs.ts';
import { parsePlayer } from '../../agent/player-spec.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { loadLayout } from '../../experiments/layouts.ts';
import { logLine } from '../../experiments/trial/log-format.ts';
import { playHeadless } from '../../experiments/trial/play-headless.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { catchUp, caughtUp } from '../../experiments/trial/resume-trial.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';
import { scripted } from '../support/games.ts';
import { program, until } from '../support/programs.ts';

const layout = loadLayout('counter-circuit');

function start(spec, { gameTicks = 6, partner = 'idle', ...settings } = {}) {
  const records = [];
  const rules = { ...DEFAULT_RULES, gameTicks };
  const game = { layout, seed: 1, rules, players: [partner, spec], ...settings };
  const trial = startTrial(game, (record) => records.push(record));
  return {
    trial,
    records,
    log: () => parseLog(records.map(logLine).join('')),
    keys: () => records.flatMap(({ actions }) => actions?.[1] ?? []),
    receipt: () => trial.metrics().seats[1].outside,
  };
}

async function play(spec, settings = {}) {
  const game = start(spec, settings);
  return { ...game, metrics: await playHeadless(game.trial) };
}

/** Ticks that each leave the program the time that it needs. */
async function tickPatiently(trial, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    await trial.ready();
    trial.advance();
  }
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
  return stopPrograms();
});

describe('a headless program', () => {
  test('cooks with macros, talks, and leaves a log that replays without it', async () => {
    const cook = program('cook');
    const partner = scripted('', { 3: 'needBeef' });
    const { metrics, log } = await play(cook.spec, { gameTicks: 160, communication: 'bi', partner });
    expect(metrics.served).toBeGreaterThan(0);
    expect(metrics.sayDo).toMatchObject({ announced: 1, begun: 1 });
    expect(metrics.seats[1]).toMatchObject({ stalled: null, outside: { onTime: 160, late: 0, flagged: false } });
    await cook.expectGone();

    const [{ seed, ...told }] = cook.told('start');
    const rules = { ...DEFAULT_RULES, gameTicks: 160 };
    const game = { seat: 2, layout: layout.layout.rows, rules, maySpeak: true, mayHear: true };
    expect(told).toEqual({ type: 'start', protocol: 1, ...game, language: 'en', live: false });
    expect(seed).not.toBe(1);
    const ticks = cook.told('tick');
    expect(ticks.map(({ snapshot }) => snapshot.t)).toEqual([...Array(160).keys()]);
    expect(ticks[1].macro).toEqual({ macro: 'prepare', item: 'beef', status: 'running' });
    expect(ticks.flatMap(({ messages }) => messages)).toEqual([
      { t: 1, seat: 2, text: '牛肉 first', intent: 'beef' },
      { t: 3, seat: 1, phrase: 'needBeef' },
    ]);
    expect(cook.told('end')).toMatchObject([{ ending: 'finished', snapshot: { t: 160, score: metrics.score } }]);
    expect(replay(log()).metrics).toEqual(metrics);
    expect(cook.pids()).toHaveLength(1);
  });

  test('is refused where it may not speak, gets its words as written, and none of our secrets', async () => {
    for (const name of ['MTOM_CONSOLE_PASSWORD', 'MTOM_API_KEY', 'DATABASE_URL', 'REDIS_URL']) vi.stubEnv(name, 'ours');
    vi.stubEnv('OPENAI_API_KEY', 'theirs');
    const cook = program('cook', `env "a, b" '$HOME' ; * ""`);
    const { records } = await play(cook.spec);
    expect(records.filter(({ say }) => say).map(({ type }) => type)).toEqual(['refused']);
    const [{ words, env }] = cook.entries();
    expect(words).toEqual(['env', 'a, b', '$HOME', ';', '*', '']);
    expect(Object.values(env)).not.toContain('ours');
    expect(env).toMatchObject({ OPENAI_API_KEY: 'theirs', PYTHONUNBUFFERED: '1', MTOM_PROTOCOL: '1' });
  });

  test('may write a banner, CRLF, a byte order mark, blank lines, nulls and unknown keys', async () => {
    expect((await play(program('windows').spec)).keys()).toEqual(Array(6).fill('up'));
  });

  test('plays game after game in one process if it offers to, with the same results', async () => {
    const [fresh, reused, fragile] = ['', 'reuse', 'reuse diesAfterGame'].map((words) => program('walk', words));
    const twoGames = async ({ spec }) => [(await play(spec)).keys(), (await play(spec, { seed: 2 })).keys()];
    const [expected, ...others] = await Promise.all([fresh, reused, fragile].map(twoGames));
    expect(expected[0]).not.toEqual(expected[1]);
    expect(others).toEqual([expected, expected]);
    expect([fresh, reused, fragile].map(({ pids }) => pids().length)).toEqual([2, 1, 2]);
    await stopPrograms();
    expect(reused.running()).toEqual([]);
  });
});

describe('a faulty program ends its own game, is reported and is gone, with its child', () => {
  async function expectFailure(faulty, game, t, cause) {
    const metrics = await playHeadless(game.trial);
    expect(game.receipt()).toMatchObject({
      onTime: t,
      flagged: true,
      failure: { t, cause: expect.stringMatching(cause) },
    });
    expect(replay(game.log())).toMatchObject({ ending: 'error', metrics });
    vi.useRealTimers();
    await faulty.expectGone();
  }

  test.each([
    ['rubbish', 2, /printed `loading weights`, which is not a JSON object/],
    ['badAction', 2, /"action" is `jump`. Use one of: up/],
    ['misspelt', 2, /`move`, but no "action"/],
    ['wrongTick', 2, /out of turn/],
    ['floodOutput', 2, /flooded its standard output/],
    ['floodError', 2, /flooded its standard error/],
    ['babble', 0, /exited with code 0. Before that it printed `Hello from a library`/],
    ['future', 0, /speaks protocol 2/],
  ])('%s', async (mode, t, cause) => {
    const faulty = program(mode, 'child');
    const game = start(faulty.spec);
    await expectFailure(faulty, game, t, cause);
    expect(game.receipt().failure.stderr.length).toBeLessThanOrEqual(2000);
  });

  test('a crash, whose standard error loses its colours, keys and folder', async () => {
    vi.stubEnv('OPENAI_API_KEY', 'sk-0123456789');
    const faulty = program('crash', 'child');
    const game = start(faulty.spec);
    const [, bystander] = await Promise.all([
      expectFailure(faulty, game, 2, /exited with code 3/),
      play(program('walk').spec),
    ]);
    expect(game.trial.failure.message).toMatch(/code 3\.\n {2}\| key \[OPENAI_API_KEY\] refused in \.\/agent\.py$/);
    expect(bystander.receipt()).toMatchObject({ onTime: 6, failure: null });
  });

  test.each([
    ['hang', 2, /did not answer tick 2 within 10 s.*flush/],
    ['noNewline', 2, /did not answer tick 2 within 10 s/],
    ['deaf', 0, /did not answer "start" within 60 s/],
  ])('%s', async (mode, t, cause) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const faulty = program(mode, 'child stubborn');
    const game = start(faulty.spec);
    const failing = expectFailure(faulty, game, t, cause);
    while (faulty.pids().length === 0 || game.trial.kitchen.t < t) await new Promise(setImmediate);
    vi.advanceTimersByTime(60_000);
    await failing;
  });

  test.each([
    ['no-such-program', /there is no no-such-program on the PATH/],
    ['./package.json', /is not executable/],
    ['SEED=1 node', /no shell reads the command/],
    ['node "agent.js', /quote that is not closed/],
  ])('%s cannot start', async (command, cause) => {
    expect((await play(parsePlayer(`exec:${command}`))).receipt().failure.cause).toMatch(cause);
  });

  test('a folder that has gone', async () => {
    const { receipt } = await play(parsePlayer(`exec:"${process.execPath}"`, '/no/such/folder'));
    expect(receipt().failure.cause).toMatch(/could not be started/);
  });
});

describe('a live program', () => {
  test('is never waited for, and its late answer is not played', async () => {
    const slow = program('slow');
    const partner = scripted('', { 3: 'fire', 4: 'serve' });
    const game = start(slow.spec, { gameTicks: 8, isLive: true, communication: 'bi', partner });
    await game.trial.started();
    await tickPatiently(game.trial, 2);
    game.trial.advance();
    game.trial.advance();
    await until(() => expect(slow.entries().at(-1)).toEqual({ waits: 1 }));
    process.kill(slow.pids()[0], 'SIGUSR2');
    await tickPatiently(game.trial, 4);

    expect(game.keys().map((key) => key === 'stay')).toEqual([false, false, true, true, true, false, false, false]);
    expect(game.records.filter(({ say }) => say?.text)).toEqual([]);
    expect(
      slow
        .told('tick')
        .map(({ t, messages }) => `${t}:${messages.length}`)
        .join(' '),
    ).toBe('0:0 1:0 2:0 5:2 6:0 7:0');
    expect(game.receipt()).toEqual({ onTime: 5, late: 3, invalid: 0, failure: null, flagged: true });
    expect(replay(game.log()).metrics).toEqual(game.trial.metrics());
  });

  test.each([
    ['chatty', 'stray', { onTime: 6, invalid: 0, flagged: false }],
    ['badAction', 'invalid', { onTime: 5, invalid: 1, failure: null }],
  ])('plays on after a slip: %s', async (mode, event, receipt) => {
    const game = await play(program(mode).spec, { isLive: true });
    expect(game.receipt()).toMatchObject(receipt);
    expect(game.records.flatMap(({ note }) => note?.event ?? [])).toEqual(['seated', event]);
  });

  test('is started afresh in a resumed game, but never on the word of the log alone', async () => {
    const walker = program('walk');
    const partner = scripted('', { 1: 'fire' });
    const first = start(walker.spec, { isLive: true, communication: 'bi', partner });
    await tickPatiently(first.trial, 3);
    first.trial.halt();
    await walker.expectGone();
    const guests = [partner.player];
    expect(() => caughtUp(catchUp(first.log(), { guests }))).toThrow(/today's settings do not name/);

    const resumed = caughtUp(catchUp(first.log(), { guests, outside: [walker.spec], isLive: true }));
    await resumed.started();
    await tickPatiently(resumed, 3);
    expect(walker.told('tick').at(-3)).toMatchObject({ t: 3, messages: [{ t: 1, phrase: 'fire' }], macro: null });
    expect(walker.told('end')[0].ending).toBe('stopped');
    expect(resumed.metrics().seats[1].outside).toMatchObject({ onTime: 6, flagged: false });
  });
});

test('a command keeps its backslashes, and joins quoted parts of a word', () => {
  expect(splitCommand(String.raw` C:\py\python  --name="a b"'c' "it's"`)).toEqual([
    'C:\\py\\python',
    '--name=a bc',
    "it's",
  ]);
});
