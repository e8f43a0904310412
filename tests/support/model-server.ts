import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Module } from '../../agent/mind/mind.ts';

export const SCRIPTED_MODEL = 'scripted-model';

/** `probe` is the connection check at start. */
export type Asker = Module | 'probe';

export interface ModelRequest {
  readonly module: Asker;
  /** The text of all its messages. */
  readonly prompt: string;
  readonly body: Readonly<Record<string, unknown>>;
  readonly headers: IncomingHttpHeaders;
  readonly path: string;
  /** Stays `waiting` while the server delays or hangs, and becomes `abandoned` if the client then gives up. */
  state: 'waiting' | 'answered' | 'abandoned';
}

export type Scripted = { readonly delayMs?: number } & (
  | { /** A completion. An object is sent as its JSON. */ readonly reply?: string | object; readonly finish?: string }
  | { readonly status: number; readonly body?: string | object; readonly headers?: Record<string, string> }
  | { /** No answer, blank lines without end, or half a body. */ readonly fault: 'hang' | 'stall' | 'cut' }
);

/** Returning nothing gives the module's default reply. Returning a promise holds the answer until it settles. */
export type Script = (request: ModelRequest) => Scripted | undefined | Promise<Scripted | undefined>;

export interface ModelServer {
  /** The base URL, ending in `/v1`. */
  readonly url: string;
  /** Every chat request, in order of arrival. */
  readonly requests: ModelRequest[];
  script: Script;
  /** What `GET /models` lists. */
  models: readonly string[];
  requestsOf(module: Asker): ModelRequest[];
  close(): Promise<void>;
}

export const DEFAULT_REPLIES = {
  probe: { thought: 'ready', tasks: [] },
  theoryOfMind: { belief: 'My partner likes the pans, so I should take the lettuce.' },
  reflection: { guideline: 'Start beef early and serve the most urgent order first.' },
  policy: { thought: 'All is well.', tasks: [] },
  message: { message: 'We make a good team.', intent: null },
  direction: {
    plan: 'first',
    items: [{ do: { macro: 'prepare', item: 'lettuce' }, at: null }],
    text: "I'll chop lettuce.",
  },
  check: { check: 'done', items: [], text: 'That is done.' },
  awareness: { adapt: 'keep', items: [], text: '' },
  teamPlan: { reason: 'I will follow the orders.', focus: null, avoid: null, talk: 'usual', ask: null },
  teamReply: { say: 'Thanks, I will see to the lettuce.', work: 'lettuce', closes: true },
  teamRating: { comment: 'You work steadily.', rating: 5 },
  teamReflection: {
    lesson: 'Keep the pace up.',
    knowledge: ['Beef takes longest.'],
    strategies: ['Start early.'],
    beliefs: [],
    prefers: null,
  },
} as const satisfies Record<Asker, object>;

/** What a participant would read, for a prompt that asks for Chinese. The `llm` mind refuses another language. */
const CHINESE_WORDS: Partial<Record<Asker, object>> = {
  message: { message: '我们配合得很好。' },
  direction: { text: '我去切生菜。' },
  check: { text: '已经做好了。' },
  teamPlan: { reason: '我按订单来做。' },
  teamReply: { say: '谢谢，我会去切生菜。' },
  teamRating: { comment: '你做得很稳。' },
};

export const SCRIPTED_USAGE = { prompt_tokens: 1000, completion_tokens: 50 };

/** Told from the reply format in the prompt, since a request need not carry a schema. */
const MARKS: readonly (readonly [Module, string])[] = [
  ['teamPlan', '{"reason": STRING'],
  ['teamReply', '{"say": STRING'],
  ['teamRating', '{"comment": STRING'],
  ['teamReflection', '{"lesson": STRING'],
  ['direction', '{"plan": STRING'],
  ['check', '{"check": STRING'],
  ['awareness', '{"adapt": STRING'],
  ['theoryOfMind', '{"belief":'],
  ['reflection', '{"guideline":'],
  ['message', '{"message":'],
  ['policy', '{"prioritise":'],
];

/** An OpenAI-compatible server on a free loopback port, which answers as its script says. */
export async function startModelServer(script: Script = () => undefined): Promise<ModelServer> {
  const http = createServer(async (incoming, response) => {
    const { url: path = '', headers } = incoming;
    if (path === '/v1/models') return send(response, 200, { data: server.models.map((id) => ({ id })) });
    const body = JSON.parse(await readText(incoming).catch(() => '{}'));
    if (path !== '/v1/chat/completions' || !body.messages) return send(response, 404, 'Not Found');
    const prompt = body.messages.map(({ content }: { content: string }) => content).join('\n\n');
    const module = MARKS.find(([, mark]) => prompt.includes(mark))?.[0] ?? 'probe';
    const request: ModelRequest = { module, prompt, body, headers, path, state: 'waiting' };
    server.requests.push(request);
    response.on('close', () => {
      request.state = response.writableEnded ? 'answered' : 'abandoned';
    });
    const scripted = (await server.script(request)) ?? {};
    if (scripted.delayMs) await sleep(scripted.delayMs, undefined, { ref: false });
    if (request.state === 'waiting') answer(response, request, scripted);
  });
  await new Promise<void>((resolve) => http.listen(0, '127.0.0.1', resolve));
  const server: ModelServer = {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/v1`,
    requests: [],
    script,
    models: [SCRIPTED_MODEL],
    requestsOf: (module) => server.requests.filter((request) => request.module === module),
    close: () =>
      new Promise((resolve) => {
        http.close(() => resolve());
        http.closeAllConnections();
      }),
  };
  return server;
}

/** An error in OpenAI's shape. */
export function apiError(status: number, message: string, details: object = {}): Scripted & { status: number } {
  return { status, body: { error: { message, ...details } } };
}

function answer(response: ServerResponse, { module, prompt }: ModelRequest, scripted: Scripted): void {
  if ('status' in scripted) send(response, scripted.status, scripted.body ?? '', scripted.headers);
  else if ('fault' in scripted) misbehave(response, scripted.fault);
  else {
    const usual = { ...DEFAULT_REPLIES[module], ...(prompt.includes('Simplified Chinese') && CHINESE_WORDS[module]) };
    const { reply = usual, finish = 'stop' } = scripted;
    const message = { role: 'assistant', content: typeof reply === 'string' ? reply : JSON.stringify(reply) };
    const choices = [{ index: 0, message, finish_reason: finish }];
    send(response, 200, { object: 'chat.completion', model: SCRIPTED_MODEL, choices, usage: SCRIPTED_USAGE });
  }
}

function misbehave(response: ServerResponse, fault: 'hang' | 'stall' | 'cut'): void {
  if (fault === 'hang') return;
  response.writeHead(200, { 'content-type': 'application/json' });
  if (fault === 'cut') response.write('{"choices": [{"mess', () => response.destroy());
  else {
    const keepAlive = setInterval(() => response.write('\n'), 20);
    response.on('close', () => clearInterval(keepAlive));
  }
}

function send(response: ServerResponse, status: number, body: string | object, headers: object = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}
