import { describe, expect, test } from 'vitest';
import { connect } from '../../../../agent/llm/model/connect.ts';
import { apiError, type ModelRequest, type Script, type Scripted } from '../../../support/model-server.ts';
import { inTurn, scriptedModel, serverFor, settingsFor } from '../scripted-model.ts';

const formatOf = ({ body }: ModelRequest) => (body.response_format as { type: string } | undefined)?.type ?? 'text';

function rejecting(field: string, error: Scripted): Script {
  return ({ body }) => (field in body ? error : undefined);
}

/** Refuses what OpenAI's reasoning models refuse, in their words. */
const reasoningModel: Script = ({ body }) => {
  if ('max_tokens' in body) {
    const message = "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.";
    return apiError(400, message, { code: 'unsupported_parameter', param: 'max_tokens' });
  }
  if ('temperature' in body) return apiError(400, "Unsupported value: 'temperature' does not support 0.3");
  if (body.reasoning_effort !== 'none') return undefined;
  return apiError(400, "'reasoning_effort' does not support 'none'. Supported values are: 'minimal', 'low', 'high'.");
};

test('a request asks for a strict schema, a short reply and no reasoning', async () => {
  const { ask, server } = await scriptedModel();
  await ask();
  expect(server.requests[0]?.body).toMatchObject({
    response_format: { type: 'json_schema', json_schema: { name: 'reflection', strict: true } },
    max_tokens: 1000,
    reasoning_effort: 'none',
  });
});

describe('a rejected field', () => {
  test('is changed once and for all, and the log says what was sent', async () => {
    const { ask } = await scriptedModel(reasoningModel);
    expect((await ask()).exchange.attempts).toBe(4);
    const { exchange } = await ask();
    expect(exchange.attempts).toBe(1);
    expect(exchange).toHaveProperty('parameters', {
      response_format: { type: 'json_schema' },
      max_completion_tokens: 1000,
      reasoning_effort: 'minimal',
    });
  });

  test.each<[string, Scripted]>([
    ['reasoning_effort', apiError(400, 'Unrecognized request argument supplied: reasoning_effort')],
    ['reasoning_effort', { status: 400, body: { error: '"llama3" does not support thinking' } }],
    ['temperature', { status: 400, body: { object: 'error', message: 'temperature is not allowed' } }],
    ['temperature', { status: 400, body: [{ error: { code: 400, message: 'Unknown name "temperature"' } }] }],
    ['temperature', { status: 422, body: { detail: [{ loc: ['body', 'temperature'], msg: 'Extra input' }] } }],
  ])('%s is left out, whatever the shape of the error (%#)', async (field, error) => {
    const { ask, server } = await scriptedModel(rejecting(field, error));
    expect((await ask()).answer).toMatchObject({ ending: 'complete' });
    const { [field]: _, ...others } = server.requests[0]?.body ?? {};
    expect(server.requests[1]?.body).toEqual(others);
  });

  test('leaves no token cap if the server takes neither name', async () => {
    const capOf = ({ body }: ModelRequest) => Object.keys(body).find((field) => field.startsWith('max_'));
    const { ask, server } = await scriptedModel((request) =>
      capOf(request) ? apiError(400, `Unknown field ${capOf(request)}`) : undefined,
    );
    await ask();
    expect(server.requests.map(capOf)).toEqual(['max_tokens', 'max_completion_tokens', undefined]);
  });

  test('folds the system message into the user message if that is what was refused', async () => {
    const { ask } = await scriptedModel(inTurn(apiError(400, 'System role not supported')));
    expect((await ask()).exchange.prompt).toEqual([{ role: 'user', content: expect.stringMatching(/JSON.*How/s) }]);
  });

  test("is never the user's own: that is an error at start", async () => {
    const server = await serverFor(reasoningModel);
    const connecting = connect(settingsFor(server, { MTOM_MODEL_PARAMS: '{"temperature":0}' }));
    await expect(connecting).rejects.toThrow(/temperature.*Check MTOM_MODEL_PARAMS/);
    for (const { body } of server.requests) expect(body.temperature).toBe(0);
  });
});

describe('the reply format', () => {
  const unavailable = apiError(400, 'This response_format type is unavailable now');

  test('falls back to json_object, then to plain text, and stays there', async () => {
    const { ask, server } = await scriptedModel(rejecting('response_format', unavailable));
    await ask();
    await ask();
    expect(server.requests.map(formatOf)).toEqual(['json_schema', 'json_object', 'text', 'text']);
    expect(server.requests.map(({ prompt }) => prompt.includes('Like this'))).toEqual([false, true, true, true]);
  });

  test('falls back one step when many calls are rejected together', async () => {
    const { ask, askMany, server } = await scriptedModel((request) =>
      formatOf(request) === 'json_schema' ? unavailable : undefined,
    );
    await askMany(8);
    await ask();
    expect(new Set(server.requests.map(formatOf))).toEqual(new Set(['json_schema', 'json_object']));
  });

  test.each([
    ['will not say what it dislikes', apiError(400, 'Invalid request')],
    ['answers a schema with a 500', apiError(500, 'Failed to parse json_schema')],
  ])('is found at start on a server that %s', async (_, error) => {
    const server = await serverFor((request) => (formatOf(request) === 'json_schema' ? error : undefined));
    await connect(settingsFor(server));
    expect(server.requests.map(formatOf).at(-1)).toBe('json_object');
  });
});

test('limits on length go to llama.cpp, which enforces them, and to no other server', async () => {
  const choices = [{ message: { content: '{}' } }];
  const llamaCpp = await serverFor(() => ({ status: 200, body: { choices, timings: { predicted_n: 2 } } }));
  const other = await serverFor();
  for (const server of [llamaCpp, other]) await connect(settingsFor(server));
  const isBounded = ({ body }: ModelRequest) => JSON.stringify(body).includes('maxItems');
  expect([llamaCpp.requests.map(isBounded), other.requests.map(isBounded)]).toEqual([[false, true], [false]]);
});

test("the user's fields are added, outrank ours, and can remove them", async () => {
  const pinned = { chat_template_kwargs: { enable_thinking: false }, max_completion_tokens: 99, temperature: 1 };
  const MTOM_MODEL_PARAMS = JSON.stringify({ ...pinned, response_format: null, reasoning_effort: null });
  const { ask } = await scriptedModel(undefined, { MTOM_MODEL_PARAMS });
  expect((await ask()).exchange).toHaveProperty('parameters', pinned);
});

test.each(['', '<think>Let me see'])(
  'a cap spent on reasoning (%j) is raised, and both attempts count',
  async (reply) => {
    const { ask, server } = await scriptedModel(inTurn({ reply, finish: 'length' }));
    expect(await ask()).toMatchObject({ answer: { ending: 'complete' }, exchange: { attempts: 2, outputTokens: 100 } });
    await ask();
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([1000, 4096, 4096]);
  },
);

test('a cap spent on rambling is not raised', async () => {
  const { ask } = await scriptedModel(inTurn({ reply: '{"guideline": "On and on', finish: 'length' }));
  expect(await ask()).toMatchObject({ answer: { ending: 'cutOff' }, exchange: { attempts: 1 } });
});
