import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { Environment } from '../../agent/llm/model/endpoint.ts';
import { isModelSetUp, modelSettings } from '../../agent/llm/model/model-settings.ts';
import { addMindOptions, chooseMind, type MindOptions } from '../../cli/mind-options.ts';
import { InputError } from '../../env/input-error.ts';
import { playWith } from '../agent/llm/logged-game.ts';
import { serverFor } from '../agent/llm/scripted-model.ts';
import { apiError, SCRIPTED_MODEL, type Scripted } from '../support/model-server.ts';

const VARIABLES = readFileSync('.env.example', 'utf8').match(/^\w+(?==$)/gm) ?? [];

function setVariables(environment: Environment): void {
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
}

async function errorOf(options: MindOptions): Promise<string> {
  const error = await chooseMind({ mind: 'llm', ...options }, 'builtin').catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(String(error)).toMatch(/ use --mind builtin\.$/);
  return String(error);
}

// As in a fresh copy of .env.example, so that no test can find a developer's real key.
beforeEach(() => setVariables(Object.fromEntries(VARIABLES.map((name) => [name, '']))));
afterEach(() => void vi.unstubAllEnvs());

test('the flags are parsed, and an unknown mind is refused', () => {
  const parse = (...args: string[]) =>
    addMindOptions(new Command().exitOverride().configureOutput({ writeErr: () => {} })).parse(args, { from: 'user' });
  expect(parse('--mind', 'llm', '--base-url', 'u', '--model', 'm').opts()).toEqual({
    mind: 'llm',
    baseUrl: 'u',
    model: 'm',
  });
  expect(() => parse('--mind', 'gpt')).toThrow(/builtin, llm/);
});

describe('the choice of mind', () => {
  test('spends nothing unasked, whatever the environment holds', async () => {
    const server = await serverFor();
    setVariables({ OPENAI_BASE_URL: server.url, OPENAI_MODEL: 'any', MTOM_MODEL_PRICES: 'nonsense' });
    const chosen = [await chooseMind({}, 'builtin'), await chooseMind({ mind: 'builtin' }, 'model-if-set-up')];
    for (const { source, stopReason } of chosen) expect([source.kind, stopReason()]).toEqual(['builtin', null]);
    expect(server.requests).toEqual([]);
  });

  test('never ignores a flag that names a model', async () => {
    await expect(chooseMind({ model: 'any' }, 'builtin')).rejects.toThrow(/--model .* --mind llm/);
    await expect(chooseMind({ mind: 'builtin', baseUrl: 'any' }, 'model-if-set-up')).rejects.toThrow(/--base-url/);
  });

  test("takes a server that is set up, and that server's only model", async () => {
    const server = await serverFor();
    expect((await chooseMind({}, 'model-if-set-up')).source.kind).toBe('builtin');
    expect((await chooseMind({ baseUrl: server.url }, 'model-if-set-up')).source.kind).toBe('llm');
    setVariables({ OPENAI_BASE_URL: server.url });
    const { source } = await chooseMind({}, 'model-if-set-up');
    expect(source).toMatchObject({ kind: 'llm', model: SCRIPTED_MODEL, promptHash: expect.any(String) });
  });

  test('counts OpenAI as set up only with both a key and a model, and builds in no model', () => {
    const environment = { OPENAI_API_KEY: 'made-up', OPENAI_MODEL: 'any' };
    expect([environment, { OPENAI_API_KEY: 'made-up' }, { OPENAI_MODEL: 'any' }].map(isModelSetUp)).toEqual([
      true,
      false,
      false,
    ]);
    expect(modelSettings({}, {})).toMatchObject({ model: null, endpoint: { baseUrl: 'https://api.openai.com/v1' } });
  });

  test('lets flags outrank variables, and forgives a pasted full address', async () => {
    const [flagged, ambient] = [await serverFor(), await serverFor()];
    setVariables({ OPENAI_BASE_URL: ambient.url, OPENAI_MODEL: 'ambient' });
    await chooseMind({ mind: 'llm', baseUrl: `${flagged.url}/chat/completions/`, model: 'flagged' }, 'builtin');
    expect([...flagged.requests, ...ambient.requests].map(({ body }) => body.model)).toEqual(['flagged']);
  });
});

describe('at start', () => {
  test.each<[Scripted, RegExp]>([
    [apiError(401, 'Incorrect API key'), /refused the key.*Check MTOM_API_KEY/],
    [apiError(403, 'Not from your country'), /Not from your country/],
    [apiError(404, 'The model has been shut down', { code: 'model_not_found' }), /"old".*misspelt or retired/],
    [apiError(404, 'No deployment', { code: 'DeploymentNotFound' }), /misspelt or retired/],
    [apiError(429, 'Check your plan', { code: 'insufficient_quota' }), /used up.*Add credit/],
    [{ status: 200, body: '<html>' }, /a web page.*Check the base URL/],
    [{ reply: '', finish: 'length' }, /all its tokens on reasoning/],
  ])('an unusable model is reported in plain words (%#)', async (fault, words) => {
    const server = await serverFor(() => fault);
    setVariables({ MTOM_API_KEY: 'made-up-key' });
    expect(await errorOf({ baseUrl: server.url, model: 'old' })).toMatch(words);
  });

  test('a withheld key is explained', async () => {
    const server = await serverFor(() => apiError(401, 'No key'));
    setVariables({ OPENAI_API_KEY: 'made-up-key' });
    expect(await errorOf({ baseUrl: server.url })).toMatch(/OPENAI_API_KEY was not sent.*MTOM_API_KEY/);
  });

  test('a server that is not running, or an address without /v1, is reported', async () => {
    const server = await serverFor();
    expect(await errorOf({ baseUrl: server.url.replace('/v1', ''), model: 'any' })).toMatch(/ends in \/v1/);
    const stopped = await serverFor();
    await stopped.close();
    expect(await errorOf({ baseUrl: stopped.url })).toMatch(/cannot be reached.*server is running/);
  });

  test('a server with no model, or several, needs a name', async () => {
    const server = await serverFor();
    server.models = ['small', 'large'];
    expect(await errorOf({ baseUrl: server.url })).toMatch(/2 models: small, large.*--model or OPENAI_MODEL/);
    server.models = [];
    expect(await errorOf({ baseUrl: server.url })).toMatch(/lists no models/);
  });

  test.each([
    ['OPENAI_BASE_URL', 'localhost:8080'],
    ['OPENAI_BASE_URL', 'http://me:hunter2@127.0.0.1/v1'],
    ['OPENAI_BASE_URL', 'http://127.0.0.1/v1?key=hunter2'],
    ['MTOM_API_KEY', 'Bearer hunter2'],
    ['MTOM_MODEL_TIMEOUT_SECONDS', '20s'],
    ['MTOM_MODEL_CONCURRENCY', '0'],
    ['MTOM_MODEL_REQUESTS_PER_MINUTE', '1.5'],
    ['MTOM_MODEL_PRICES', '0.15'],
    ['MTOM_MODEL_PRICES', '0,15,0,60'],
    ['MTOM_MODEL_BUDGET_USD', '-1'],
    ['MTOM_MODEL_BUDGET_USD', '25'],
    ['MTOM_MODEL_PARAMS', 'temperature=0'],
    ['MTOM_MODEL_PARAMS', '{"stream":true}'],
  ])('%s=%s is refused by name, and no secret is repeated', async (name, value) => {
    setVariables({ OPENAI_BASE_URL: (await serverFor()).url, [name]: value });
    const message = await errorOf({});
    expect(message).toContain(name);
    expect(message).not.toContain('hunter2');
  });
});

test('stopReason tells a long run when the quota has gone', async () => {
  const server = await serverFor(({ module }) => (module === 'probe' ? undefined : apiError(402, 'Pay up')));
  const { source, stopReason } = await chooseMind({ mind: 'llm', baseUrl: server.url }, 'builtin');
  expect(stopReason()).toBeNull();
  await playWith(source, { gameTicks: 30 });
  expect(stopReason()).toMatch(/quota or credit/);
});

test('every variable is explained in the manual', () => {
  const manual = ['docs/models.md', 'docs/console.md', 'docs/several-processes.md', 'docs/deployment.md']
    .map((page) => readFileSync(page, 'utf8'))
    .join('\n');
  expect(VARIABLES.length).toBeGreaterThan(0);
  for (const name of VARIABLES) expect(manual).toContain(`\`${name}\``);
});
