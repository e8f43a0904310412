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

/** Holds spending under a cap. Each request is charged its worst case before it leaves, and corrected afterwards. */
export class Budget {
  readonly #prices: Prices | null;
  readonly #capUsd: number | null;
  #chargedUsd = 0;
  #stopReason: string | null = null;

  constructor(prices: Prices | null, capUsd: number | null) {
    this.#prices = prices;
    this.#capUsd = capUsd;
  }

  get stopReason(): string | null {
    return this.#stopReason;
  }

  /** Returns the amount set aside, or null from the first request that might pass the cap onwards. */
  reserve(body: RequestFields): number | null {
    if (this.#capUsd === null) return 0;
    const inputTokens = Buffer.byteLength(JSON.stringify(body)) / BYTES_PER_TOKEN;
    const cap = CAP_FIELDS.map((field) => body[field]).find(
      (value): value is number => typeof value === 'number' && value > 0,
    );
    const usage = { inputTokens, outputTokens: cap ?? UNCAPPED_OUTPUT_TOKENS, cachedTokens: 0 };
    const worstUsd = costOf(usage, this.#prices) ?? 0;
    if (this.#chargedUsd + worstUsd > this.#capUsd) {
      this.#stopReason = `the spending cap of $${this.#capUsd} (MTOM_MODEL_BUDGET_USD) is reached`;
    }
    if (this.#stopReason) return null;
    this.#chargedUsd += worstUsd;
    return worstUsd;
  }

  /** An unknown cost stays charged at its worst case. */
  settle(reservedUsd: number, costUsd: number | null): void {
    if (costUsd !== null) this.#chargedUsd += costUsd - reservedUsd;
  }
}
