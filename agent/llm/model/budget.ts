import type { Usage } from './completion.ts';
import { CAP_FIELDS } from './dialect.ts';
import type { Prices, RequestFields } from './model-settings.ts';

/** Low, so that the estimate errs on the dear side: English runs to about 4, Chinese to about 3. */
const BYTES_PER_TOKEN = 2.5;
/** Assumed of a request that has no token cap. */
const UNCAPPED_OUTPUT_TOKENS = 4096;

export function costOf({ inputTokens, outputTokens, cachedTokens }: Usage, prices: Prices | null): number | null {
  if (!prices || inputTokens === null || outputTokens === null) return null;
  const cached = Math.min(cachedTokens, inputTokens);
  return ((inputTokens - cached) * prices.input + cached * prices.cachedInput + outputTokens * prices.output) / 1e6;
}

/** What a request would cost if it filled its token cap. */
export function worstCostOf(body: RequestFields, prices: Prices | null): number {
  const inputTokens = Buffer.byteLength(JSON.stringify(body)) / BYTES_PER_TOKEN;
  const cap = CAP_FIELDS.map((field) => body[field]).find(
    (value): value is number => typeof value === 'number' && value > 0,
  );
  return costOf({ inputTokens, outputTokens: cap ?? UNCAPPED_OUTPUT_TOKENS, cachedTokens: 0 }, prices) ?? 0;
}

/** Holds spending under a cap. Each request is charged its worst case before it leaves, and corrected afterwards. */
export interface Budget {
  /** Set for good by the first charge that might pass the cap. */
  readonly stopReason: string | null;
  /** Gives null, or why nothing was charged and the request must not leave. Settles when the signal aborts. */
  charge(usd: number, signal: AbortSignal): Promise<string | null>;
  /** Adds to what was charged, whatever the cap. A refund is negative. */
  correct(usd: number): void;
}

/** Counts from zero, in memory. */
export class RunBudget implements Budget {
  readonly #capUsd: number;
  #chargedUsd = 0;
  #stopReason: string | null = null;

  constructor(capUsd: number) {
    this.#capUsd = capUsd;
  }

  get stopReason(): string | null {
    return this.#stopReason;
  }

  get chargedUsd(): number {
    return this.#chargedUsd;
  }

  async charge(usd: number): Promise<string | null> {
    if (this.#chargedUsd + usd > this.#capUsd) {
      this.#stopReason = `the spending cap of $${this.#capUsd} (MTOM_MODEL_BUDGET_USD) is reached`;
    }
    if (!this.#stopReason) this.#chargedUsd += usd;
    return this.#stopReason;
  }

  correct(usd: number): void {
    this.#chargedUsd += usd;
  }
}
