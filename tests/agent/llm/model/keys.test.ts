import { afterEach, expect, test, vi } from 'vitest';
import { connect } from '../../../../agent/llm/model/connect.ts';
import { type Environment, endpointOf } from '../../../../agent/llm/model/endpoint.ts';
import { apiError } from '../../../support/model-server.ts';
import { inTurn, scriptedModel, serverFor, settingsFor } from '../scripted-model.ts';

const ISSUED = 'sk-proj-made-up-for-this-test';
const OTHER = 'made-up-for-another-provider';
const LOCAL = 'http://127.0.0.1:8080/v1';

afterEach(() => void vi.unstubAllEnvs());

test.each<[string, string | undefined, Environment, string | null]>([
  ['OPENAI_API_KEY goes to OpenAI', undefined, { OPENAI_API_KEY: ISSUED }, ISSUED],
  ['but not to a server named by a flag', LOCAL, { OPENAI_API_KEY: OTHER }, null],
  ['it goes to the server that it is paired with', undefined, { OPENAI_API_KEY: OTHER, OPENAI_BASE_URL: LOCAL }, OTHER],
  ['also if a flag repeats that server', LOCAL, { OPENAI_API_KEY: OTHER, OPENAI_BASE_URL: `${LOCAL}/` }, OTHER],
  ['but not to another port', 'http://127.0.0.1:81/v1', { OPENAI_API_KEY: OTHER, OPENAI_BASE_URL: LOCAL }, null],
  ['nor on to OpenAI', 'https://api.openai.com/v1', { OPENAI_API_KEY: OTHER, OPENAI_BASE_URL: LOCAL }, null],
  ["one of OpenAI's own is never paired", undefined, { OPENAI_API_KEY: ISSUED, OPENAI_BASE_URL: LOCAL }, null],
  ['a look-alike host is not OpenAI', 'https://api.openai.com.example/v1', { OPENAI_API_KEY: ISSUED }, null],
  ['nor is OpenAI without TLS', 'http://api.openai.com/v1', { OPENAI_API_KEY: ISSUED }, null],
  ['MTOM_API_KEY goes wherever the user says', LOCAL, { OPENAI_API_KEY: OTHER, MTOM_API_KEY: ISSUED }, ISSUED],
])('%s', (_, baseUrl, environment, key) => {
  expect(endpointOf(baseUrl, environment).key?.value ?? null).toBe(key);
});

test("nothing that the SDK finds in the environment reaches another provider's server", async () => {
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, `ambient-${name}`);
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'X-Token: ambient-token\nAuthorization: Bearer ambient-bearer');
  const server = await serverFor();
  await connect(settingsFor(server, { OPENAI_API_KEY: 'ambient-API_KEY' }));
  await connect(settingsFor(server, { MTOM_API_KEY: OTHER }));
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, `Bearer ${OTHER}`]);
  expect(JSON.stringify(server.requests)).not.toContain('ambient');
});

test('a key that the server echoes reaches no reply, reason or console', async () => {
  vi.stubEnv('OPENAI_LOG', 'debug');
  const debug = vi.spyOn(console, 'debug');
  const { ask, client } = await scriptedModel(
    inTurn(
      { reply: { guideline: `Your key is ${OTHER}` } },
      { status: 400, body: `${'.'.repeat(290)}${OTHER}` },
      apiError(401, `Incorrect API key provided: ${OTHER}, or sk-proj-********wxyz`),
    ),
    { MTOM_API_KEY: OTHER },
  );
  const seen = JSON.stringify([await ask(), await ask(), await ask(), client.stopReason()]);
  expect(seen).toContain('[key]');
  expect(seen).not.toMatch(/made-up|wxyz/);
  expect(debug).not.toHaveBeenCalled();
});
