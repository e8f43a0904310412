import type { Refusal } from '../../server/protocol.ts';

export const TIMEOUT_MS = 10_000;
/** A proxy's error may be JSON too, with words of its own. */
const REFUSALS: readonly Refusal['error'][] = ['invalid', 'full', 'tooFast', 'gone', 'failed', 'replaced', 'storage'];

export type Problem = Refusal['error'] | 'unreachable';
export type Answer<Body> = { readonly ok: true; readonly body: Body } | Failure;

export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
  /** Only for someone in line for a kitchen. */
  readonly line?: { readonly ahead: number; readonly askAgainMs: number };
}

interface Sending {
  readonly bearer?: string | null;
  /** Lets the request outlive the page. */
  readonly keepalive?: boolean;
}

/** Calls one of our routes: a POST if there is a body, else a GET. It never rejects. */
export async function ask<Body>(
  url: string,
  body?: object,
  { bearer, keepalive = false }: Sending = {},
): Promise<Answer<Body>> {
  const headers = { 'Content-Type': 'application/json', ...(bearer && { Authorization: `Bearer ${bearer}` }) };
  const post = body && { method: 'POST', headers, keepalive, body: JSON.stringify(body) };
  try {
    const response = await fetch(url, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const answer: unknown = await response.json();
    if (response.ok) return { ok: true, body: answer as Body };
    const { error, ahead } = answer as Partial<Refusal>;
    const problem = REFUSALS.find((known) => known === error) ?? 'unreachable';
    const askAgainMs = 1000 * (Number(response.headers.get('Retry-After')) || 1);
    return { ok: false, problem, ...(ahead !== undefined && { line: { ahead, askAgainMs } }) };
  } catch {
    return { ok: false, problem: 'unreachable' };
  }
}
