import OpenAI from 'openai';
import { z } from 'zod';
import { type Completion, completionOf } from './completion.ts';
import { type Endpoint, withoutKey } from './endpoint.ts';
import type { RequestFields } from './model-settings.ts';
import { parsedOrNull, type Trouble, troubleOf } from './trouble.ts';

export const MAX_BODY_BYTES = 2 ** 20;
/** The longest that a timer can wait. Calls end by their own deadline, which the SDK's must not cut short. */
const NO_TIMEOUT_MS = 2 ** 31 - 1;
const PLAIN_HEADERS = { accept: 'application/json', 'content-type': 'application/json', 'user-agent': 'mtom-kitchen' };

const modelListSchema = z.object({ data: z.array(z.object({ id: z.string().min(1) })) });

interface Answer {
  readonly headers: Headers;
  readonly text: string;
}

class OversizedBody extends Error {}

class ErrorResponse extends OpenAI.APIError<number, undefined, undefined> {
  readonly answer: Answer;

  constructor(status: number, answer: Answer) {
    super(status, undefined, undefined, undefined);
    this.answer = answer;
  }
}

/** The SDK's own errors lose the body unless it has OpenAI's shape, and other servers' bodies often do not. */
class BodyKeepingSdk extends OpenAI {
  protected override makeStatusError(status: number, json: object, text: string | undefined, headers: Headers) {
    return new ErrorResponse(status, { headers, text: text ?? JSON.stringify(json) });
  }
}

/** Sends single requests through the SDK, and turns whatever comes back, or fails to, into data. */
export class Transport {
  readonly #endpoint: Endpoint;
  readonly #sdk: OpenAI;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
    this.#sdk = new BodyKeepingSdk({
      baseURL: endpoint.baseUrl,
      // The SDK refuses to start with no key. This one is never sent.
      apiKey: endpoint.key?.value ?? 'none',
      adminAPIKey: null,
      maxRetries: 0,
      timeout: NO_TIMEOUT_MS,
      logLevel: 'off',
      fetch: (url, init) => guardedFetch(endpoint, url, init),
    });
  }

  async complete(body: RequestFields, signal: AbortSignal): Promise<Completion | Trouble> {
    const request = body as unknown as OpenAI.ChatCompletionCreateParamsNonStreaming;
    const answer = await this.#read(this.#sdk.chat.completions.create(request, { signal }).asResponse());
    return 'kind' in answer ? answer : completionOf(answer.text, answer.headers);
  }

  async listModels(signal: AbortSignal): Promise<string[] | Trouble> {
    const answer = await this.#read(this.#sdk.models.list({ signal }).asResponse());
    if ('kind' in answer) return answer;
    return modelListSchema.safeParse(parsedOrNull(answer.text)).data?.data.map(({ id }) => id) ?? [];
  }

  async #read(pending: Promise<Response>): Promise<Answer | Trouble> {
    try {
      const response = await pending;
      return { headers: response.headers, text: withoutKey(await response.text(), this.#endpoint) };
    } catch (error) {
      if (!(error instanceof ErrorResponse)) return connectionTrouble(error, this.#endpoint);
      const { headers, text } = error.answer;
      if (error.status >= 400) return troubleOf(error.status, withoutKey(text, this.#endpoint), headers);
      return { kind: 'declined', reason: `the server redirects (HTTP ${error.status}), so give its final address` };
    }
  }
}

async function guardedFetch({ isOpenAi, key }: Endpoint, url: string | URL | Request, init: RequestInit = {}) {
  // The SDK adds an organisation, a project and custom headers from the environment. Those are for OpenAI alone.
  const headers = { ...PLAIN_HEADERS, ...(key && { authorization: `Bearer ${key.value}` }) };
  // A redirect would take the prompt to a server that nobody chose.
  const response = await fetch(url, { ...init, ...(!isOpenAi && { headers }), redirect: 'manual' });
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) throw new OversizedBody();
    chunks.push(chunk);
  }
  return new Response(bytes > 0 ? Buffer.concat(chunks) : null, { status: response.status, headers: response.headers });
}

function connectionTrouble(error: unknown, endpoint: Endpoint): Trouble {
  let root = error;
  while (root instanceof Error && root.cause instanceof Error) root = root.cause;
  if (root instanceof OversizedBody) {
    return { kind: 'declined', reason: `the server sent more than ${MAX_BODY_BYTES} bytes`, mayBeBilled: true };
  }
  const { code, message } = root as NodeJS.ErrnoException;
  const isUnreached = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH'].includes(code ?? '');
  const what = isUnreached ? 'the server cannot be reached' : 'the connection failed';
  return {
    kind: 'unavailable',
    reason: withoutKey(`${what} (${message || code})`, endpoint),
    mayBeBilled: !isUnreached,
  };
}
