import { z } from 'zod';

/**
 * - `key`, `quota`, `model`: no call will succeed until somebody acts.
 * - `rateLimit`, `unavailable`: worth another try.
 * - `rejected`: the server dislikes the request, and may take another form of it.
 * - `declined`: this call is lost, and says nothing about the next.
 */
export type TroubleKind = 'key' | 'quota' | 'model' | 'rateLimit' | 'unavailable' | 'rejected' | 'declined';

/** Why a request brought no completion. */
export interface Trouble {
  readonly kind: TroubleKind;
  /** In plain words, with the server's own. */
  readonly reason: string;
  /** The error's parameter, code and text, from which a rejected field can be told. */
  readonly complaint?: string;
  readonly retryAfterMs?: number | undefined;
  /** The request may have run, and so may be charged for. */
  readonly mayBeBilled?: boolean;
}

const MAX_QUOTED_CHARACTERS = 300;
const NO_QUOTA = /insufficient_quota|credit_balance_exhausted|spend_limit_exceeded|usage_limit_exceeded/;
const NO_CREDIT = /credit balance is too low|insufficient (balance|credits)/i;
const BAD_KEY = /invalid_api_key|(incorrect|invalid) api key|api key not valid/i;
const NO_MODEL = /model_not_found|model_decommissioned|DeploymentNotFound|model not exist|not a valid model/i;
const FILTERED = /content_filter|content_policy|moderation/i;
const TOO_LONG = /context[ _](length|size|window)/i;

const PLAIN_WORDS: Readonly<Record<TroubleKind, string>> = {
  key: 'the server refused the key',
  quota: "the account's quota or credit is used up",
  model: 'the server has no such model or address',
  rateLimit: 'the server is limiting the rate of requests',
  unavailable: 'the server failed',
  rejected: 'the server rejected the request',
  declined: 'the server declined this prompt',
};

const label = z.union([z.string(), z.number()]).optional().catch(undefined);
const detailsSchema = z.object({ message: label, code: label, type: label, param: label });
/** OpenAI nests the details under `error`, Ollama may give a string, Gemini a list, and vLLM no nesting at all. */
const errorSchema = z.union([
  z.object({ error: detailsSchema }).transform(({ error }) => error),
  z.object({ error: z.string() }).transform(({ error }) => ({ message: error })),
  z.tuple([z.object({ error: detailsSchema })]).transform(([{ error }]) => error),
  detailsSchema,
]);

/** Reads an error response. `text` must already be free of keys, since it is cut here. */
export function troubleOf(httpStatus: number, text: string, headers: Headers): Trouble {
  const details: z.infer<typeof detailsSchema> = errorSchema.safeParse(parsedOrNull(text)).data ?? {};
  const { message = /^\s*</.test(text) ? 'a web page' : text, code, type, param } = details;
  // An error inside a 200 carries its real status as its code.
  const status = httpStatus === 200 && typeof code === 'number' && code >= 400 ? code : httpStatus;
  const complaint = [param, code, type, message].join(' ');
  const found = kindOf(status, complaint);
  const isFinal = headers.get('x-should-retry') === 'false' && (found === 'unavailable' || found === 'rateLimit');
  const quoted = String(message)
    .slice(0, MAX_QUOTED_CHARACTERS)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return {
    kind: isFinal ? 'declined' : found,
    reason: `${PLAIN_WORDS[found]} (${[`HTTP ${status}`, quoted].filter(Boolean).join(': ')})`,
    complaint,
    retryAfterMs: retryAfterMs(headers),
    mayBeBilled: httpStatus === 200,
  };
}

export function parsedOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function kindOf(status: number, complaint: string): TroubleKind {
  if (status === 402 || NO_QUOTA.test(complaint) || NO_CREDIT.test(complaint)) return 'quota';
  if (status === 429) return 'rateLimit';
  if (FILTERED.test(complaint) || TOO_LONG.test(complaint)) return 'declined';
  if (status === 404 || status === 410 || NO_MODEL.test(complaint)) return 'model';
  if (status === 401 || status === 403 || BAD_KEY.test(complaint)) return 'key';
  if (status === 200 || status === 408 || status === 409 || status >= 500) return 'unavailable';
  return 'rejected';
}

function retryAfterMs(headers: Headers): number | undefined {
  const after = headers.get('retry-after') ?? '';
  return [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - Date.now(),
  ].find((ms) => ms >= 0);
}
