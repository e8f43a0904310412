import { onTestFinished } from 'vitest';
import type { Question } from '../../../agent/llm/model/dialect.ts';
import type { Environment } from '../../../agent/llm/model/endpoint.ts';
import { ModelClient, type Outcome } from '../../../agent/llm/model/model-client.ts';
import { type ModelSettings, modelSettings } from '../../../agent/llm/model/model-settings.ts';
import { Transport } from '../../../agent/llm/model/transport.ts';
import { REPLY_SCHEMAS } from '../../../agent/llm/reply-schemas.ts';
import { type ModelServer, SCRIPTED_MODEL, type Script, startModelServer } from '../../support/model-server.ts';

const QUESTION: Question = {
  name: 'reflection',
  schema: REPLY_SCHEMAS.reflection,
  example: 'Like this',
  prompt: [
    { role: 'system', content: 'Reply in JSON: {"guideline": "..."}' },
    { role: 'user', content: 'How did it go?' },
  ],
};

/** Closed when the test ends. */
export async function serverFor(script?: Script): Promise<ModelServer> {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  return server;
}

/** As a user's variables would give them, but with short waits between retries. */
export function settingsFor(server: ModelServer, environment: Environment = {}): ModelSettings {
  return { ...modelSettings({ baseUrl: server.url, model: SCRIPTED_MODEL }, environment), backoffMs: 2 };
}

/** A client and the server that it talks to. No probe is made. */
export async function scriptedModel(script?: Script, environment?: Environment, overrides?: Partial<ModelSettings>) {
  const server = await serverFor(script);
  const settings = { ...settingsFor(server, environment), ...overrides };
  const client = new ModelClient(SCRIPTED_MODEL, settings, new Transport(settings.endpoint));
  const ask = (signal = new AbortController().signal): Promise<Outcome> => client.ask(QUESTION, signal);
  const askMany = (count: number): Promise<Outcome[]> => Promise.all(Array.from({ length: count }, () => ask()));
  return { server, client, ask, askMany };
}

/** Gives the listed answers in turn, and default replies after them. */
export function inTurn(...answers: ReturnType<Script>[]): Script {
  return () => answers.shift();
}
