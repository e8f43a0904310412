import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Forecast } from '../../cli/progress.ts';
import { SCRIPTED_MODEL, SCRIPTED_USAGE, startModelServer } from '../support/model-server.ts';
import { workspace } from './mtom.ts';

async function modelServer(script) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  return server;
}

describe('match', () => {
  test('gives the same scores every time, with any number of jobs', async () => {
    const { json } = workspace();
    const alone = await json('match --players novice,tom --games 12 --seed 5 --jobs 1');
    expect(alone).toMatchObject({ mind: 'builtin', latency: 8, stalls: 0, wrongServes: 0, fires: expect.any(Number) });
    expect(alone.mean).toBe(alone.scores.reduce((sum, score) => sum + score) / 12);
    expect([alone.sd, alone.gamesPerSecond].every((value) => value > 0)).toBe(true);
    expect((await json('match --players novice,tom --games 12 --seed 5 --jobs 3')).scores).toEqual(alone.scores);
    expect((await json('match --players novice,tom --games 2 --seed 15')).scores).toEqual(alone.scores.slice(10));
  });

  test('counts a stall', async () => {
    expect(await workspace().json('match --players idle,rules:pace=0 --games 2')).toMatchObject({ stalls: 2 });
  });

  test('paces a game by the clock with --latency real, and says so', async () => {
    const output = await workspace().succeeds(
      'match --players rules,tom --games 2 --latency real --rules {"tickMs":5,"gameTicks":100}',
    );
    expect(output).toMatch(/builtin mind, real latency.*Calls applied +12 of 12/s);
  });

  test.each([
    ['--players rules,chef', 'there is no player "chef". Use one of: idle, random'],
    ['--players rules,rules,rules', 'starts for 1 to 2 chefs, not 3'],
    ['--players rules,rules,rules --games 4 --jobs 2', 'starts for 1 to 2 chefs, not 3'],
    ['--players rules --games 0', 'Give a whole number from 1'],
    ['--players rules --latency soon', 'or real'],
    ['--players rules --layout attic', 'attic: there is no such layout'],
    ['--players rules --rules {"speed":2}', '--rules: Unrecognized key: "speed"'],
  ])('refuses %s', async (flags, message) => {
    expect(await workspace().refusal(`match ${flags}`)).toContain(message);
  });

  test('never overwrites the logs of a different run', async () => {
    const { succeeds, refusal, path } = workspace();
    await succeeds('match --players rules,rules --games 1 --out logs');
    const log = readFileSync(path('logs', 'seed-1.jsonl'), 'utf8');
    expect(await refusal('match --players idle,rules --games 1 --out logs')).toContain(
      'from a run with other settings (seats)',
    );
    expect(readFileSync(path('logs', 'seed-1.jsonl'), 'utf8')).toBe(log);
  });
});

describe('validate', () => {
  test("prints three arms, a paired interval and the paper's figures", async () => {
    const output = await workspace().succeeds('validate --games 4');
    expect(output).toMatch(/^Partner rules: 4 games on counter-circuit, seeds 1 to 4, builtin mind, latency 8 ticks/);
    expect(output).toMatch(/\nrules +\d+\.\d +\d+\.\d.*\nno-tom .* 115\.5 +30\.0\ntom .* 136\.0 +25\.8/);
    expect(output).toMatch(/tom - no-tom: \S+ \(paired 95% interval \S+ to \S+\)/);
  });

  test('writes a log per game, a table and a figure', async () => {
    const { json, path } = workspace();
    const { arms, difference } = await json('validate --partner assembler --games 3 --out results');
    expect(arms.map(({ name, calls, flagged }) => [name, calls.applied, flagged])).toEqual([
      ['rules', 0, 0],
      ['no-tom', 78, 0],
      ['tom', 96, 0],
    ]);
    expect(difference.mean).toBeCloseTo(arms[2].mean - arms[1].mean);
    expect(readdirSync(path('results', 'tom'))).toEqual(['seed-1.jsonl', 'seed-2.jsonl', 'seed-3.jsonl']);
    const rows = readFileSync(path('results', 'scores.csv'), 'utf8').trimEnd().split('\n');
    expect([rows.length, rows.at(-1)]).toEqual([10, `tom,3,${arms[2].scores[2]},assembler,builtin,8`]);
    const figure = readFileSync(path('results', 'scores.svg'), 'utf8');
    expect(figure).toContain('xmlns="http://www.w3.org/2000/svg"');
    for (const { mean } of arms) expect(figure).toContain(`mean ${mean.toFixed(1)}`);
  });

  test('one game gives no interval, and no NaN', async () => {
    const { succeeds, path } = workspace();
    const output = await succeeds('validate --games 1 --out results');
    expect(output).toContain('one game gives no interval');
    expect(output + readFileSync(path('results', 'scores.svg'), 'utf8')).not.toContain('NaN');
  });
});

describe('with a model', () => {
  test('a model in .env is used only when asked for, however the file was saved', async () => {
    const server = await modelServer();
    const { json, path } = workspace();
    writeFileSync(path('.env'), `\uFEFF# mine\r\n\r\nexport openai_base_url = "${server.url}" \r\n`);
    expect(await json('validate --games 1')).toMatchObject({ mind: 'builtin' });
    expect(server.requests).toEqual([]);
    const { mind, model, arms } = await json('validate --games 1 --mind llm');
    expect([mind, model]).toEqual(['llm', SCRIPTED_MODEL]);
    expect(arms[2]).toMatchObject({
      calls: { due: 32, sent: 32, applied: 32, failed: 0 },
      usage: { inputTokens: 32 * SCRIPTED_USAGE.prompt_tokens },
    });
  });

  test('a run that is killed picks up where it stopped, and pays for no game twice', async () => {
    const server = await modelServer(() => (server.requestsOf('policy').length > 50 ? { fault: 'hang' } : undefined));
    const { start, json, path } = workspace();
    const command = `match --players rules,tom --games 4 --jobs 1 --mind llm --base-url ${server.url} --out logs`;
    const child = start(command);
    await vi.waitUntil(() => server.requestsOf('policy').length > 50, { timeout: 40_000 });
    child.kill('SIGKILL');
    await once(child, 'close');
    expect(readdirSync(path('logs'))).toEqual(['seed-1.jsonl', 'seed-2.jsonl']);

    server.script = () => undefined;
    expect(await json(command)).toMatchObject({ resumed: 2, flagged: 0, calls: { applied: 4 * 32 } });
    expect(server.requestsOf('policy')).toHaveLength(51 + 2 * 20);
  });

  test('a spent quota stops the run, and the game that it spoilt is not taken as done', async () => {
    const quota = { status: 429, body: { error: { type: 'insufficient_quota', message: 'Out of credit' } } };
    const server = await modelServer(() => (server.requestsOf('policy').length > 30 ? quota : undefined));
    const { refusal, path } = workspace();
    const message = await refusal(
      `match --players rules,tom --games 9 --jobs 1 --mind llm --base-url ${server.url} --out logs`,
    );
    expect(message).toMatch(/the run stopped: .*run the same command to go on/);
    expect(readdirSync(path('logs'))).toEqual(['seed-1.jsonl', 'seed-2.jsonl.stopped']);
  });

  test('the forecast scales what the finished games cost', () => {
    const forecast = new Forecast(10);
    const game = (usage) => forecast.add({ usage: { inputTokens: null, outputTokens: null, costUsd: null, ...usage } });
    game({});
    expect(String(forecast)).toBe('');
    game({ inputTokens: 30_000, outputTokens: 2000 });
    expect(String(forecast)).toBe('32K tokens so far, about 320K in all');
    game({ inputTokens: 30_000, outputTokens: 2000, costUsd: 0.5 });
    expect(String(forecast)).toBe('$0.50 so far, about $2.50 in all');
  });
});
