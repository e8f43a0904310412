import { InputError } from '../../../env/input-error.ts';
import { findJson } from '../find-json.ts';
import { REPLY_SCHEMAS } from '../reply-schemas.ts';
import { isAllReasoning } from './completion.ts';
import type { Question } from './dialect.ts';
import { ModelClient } from './model-client.ts';
import type { ModelSettings } from './model-settings.ts';
import type { Transport } from './transport.ts';
import type { Trouble } from './trouble.ts';

const MAX_LISTED_MODELS = 8;

/** It carries the most demanding of our schemas, so that a server which cannot take it says so before any game. */
const PROBE: Question = {
  name: 'policy',
  schema: REPLY_SCHEMAS.policy,
  prompt: [
    { role: 'system', content: 'This is a connection check. Reply with JSON only.' },
    { role: 'user', content: 'Reply with exactly: {"thought": "ready", "tasks": []}' },
  ],
};

/** Makes one real call, and throws an `InputError` that says what to change if the model cannot be used. */
export async function connect(settings: ModelSettings): Promise<ModelClient> {
  const { endpoint } = settings;
  if (endpoint.isOpenAi && !endpoint.key) {
    throw new InputError('no model is set up. Set OPENAI_API_KEY and OPENAI_MODEL, or give a server with --base-url.');
  }
  if (endpoint.isOpenAi && !settings.model) throw new InputError('name a model with --model or OPENAI_MODEL.');
  // The SDK is slow to load, so commands that use no model never do.
  const transport = new (await import('./transport.ts')).Transport(endpoint);
  const client = new ModelClient(settings.model ?? (await onlyModel(settings, transport)), settings, transport);
  const { answer } = await client.probe(PROBE);
  const cannot = `cannot use the model "${client.name}" at ${endpoint.baseUrl}`;
  if ('kind' in answer) throw new InputError(`${cannot}: ${answer.reason}. ${remedy(answer, settings)}`.trim());
  if (isAllReasoning(answer)) {
    throw new InputError(`${cannot}: it spends all its tokens on reasoning. Turn that off, or choose another model.`);
  }
  return client;
}

/** How a model that is in use is doing. */
export interface ModelHealth extends Pick<ModelClient, 'name' | 'caps' | 'share' | 'stopReason' | 'needsFixing'> {
  /** Makes one small call, through the games' queue and budget. Gives what is wrong, or null. */
  probe(signal: AbortSignal): Promise<string | null>;
}

export function healthOfModel(client: ModelClient): ModelHealth {
  return {
    name: client.name,
    caps: client.caps,
    share: (shared) => client.share(shared),
    stopReason: () => client.stopReason(),
    needsFixing: () => client.needsFixing(),
    async probe(signal) {
      const { answer } = await client.ask(PROBE, signal);
      if ('kind' in answer) return answer.reason;
      const found = findJson(answer.text);
      return 'problem' in found ? found.problem : null;
    },
  };
}

async function onlyModel(settings: ModelSettings, transport: Transport): Promise<string> {
  const { baseUrl } = settings.endpoint;
  const deadline = AbortSignal.timeout(Math.ceil(settings.deadlineMs));
  const listed = await transport.listModels(deadline);
  const nameOne = 'Name one with --model or OPENAI_MODEL.';
  if (!Array.isArray(listed)) {
    const reason = deadline.aborted ? `no answer within ${settings.deadlineMs / 1000} s` : listed.reason;
    throw new InputError(`cannot list the models at ${baseUrl}: ${reason}. ${remedy(listed, settings) || nameOne}`);
  }
  const [first, ...others] = listed;
  if (first === undefined) throw new InputError(`the server at ${baseUrl} lists no models. ${nameOne}`);
  if (others.length === 0) return first;
  const names = [...listed.slice(0, MAX_LISTED_MODELS), ...(listed.length > MAX_LISTED_MODELS ? ['…'] : [])];
  throw new InputError(`the server at ${baseUrl} has ${listed.length} models: ${names.join(', ')}. ${nameOne}`);
}

function remedy({ kind }: Trouble, { endpoint, pinned }: ModelSettings): string {
  switch (kind) {
    case 'key':
      if (endpoint.key) return `Check ${endpoint.key.variable}.`;
      if (!endpoint.isKeyWithheld) return "Put this server's key in MTOM_API_KEY.";
      return "OPENAI_API_KEY was not sent, as it may be meant for another server. Put this one's key in MTOM_API_KEY.";
    case 'quota':
      return "Add credit or raise the limit in the provider's account.";
    case 'model':
      return 'The model may be misspelt or retired: check --model or OPENAI_MODEL. A base URL usually ends in /v1.';
    case 'rateLimit':
      return 'Try again in a minute.';
    case 'unavailable':
      return 'Check the base URL and that the server is running. For a slow one, raise MTOM_MODEL_TIMEOUT_SECONDS.';
    case 'rejected':
      return Object.keys(pinned).length > 0 ? 'Check MTOM_MODEL_PARAMS.' : 'Check that this is a chat model.';
    case 'declined':
      return '';
  }
}
