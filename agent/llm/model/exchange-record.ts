import type { Exchange } from '../../mind/mind.ts';
import { MAX_REPLY_CHARACTERS } from '../find-json.ts';
import { costOf } from './budget.ts';
import type { Completion } from './completion.ts';
import type { ChatMessage } from './dialect.ts';
import type { Prices, RequestFields } from './model-settings.ts';

/** Gathers what the log keeps of one call, over all its attempts. */
export class ExchangeRecord {
  readonly #startedAt = performance.now();
  readonly #prices: Prices | null;
  readonly #completions: Completion[] = [];
  #prompt: readonly ChatMessage[];
  #parameters: RequestFields = {};
  #attempts = 0;

  constructor(prompt: readonly ChatMessage[], prices: Prices | null) {
    this.#prompt = prompt;
    this.#prices = prices;
  }

  sent(prompt: readonly ChatMessage[], fields: RequestFields): void {
    const format = fields.response_format as { readonly type?: unknown } | undefined;
    this.#attempts++;
    this.#prompt = prompt;
    // The schema is the same in every call, and the prompt hash covers it.
    this.#parameters = { ...fields, ...(format && { response_format: { type: format.type } }) };
  }

  answered(completion: Completion): void {
    this.#completions.push(completion);
  }

  /** `parameters` are those of the last attempt. A server may have refused our usual ones, which a study must know. */
  exchange(): Exchange {
    const last = this.#completions.at(-1);
    return {
      prompt: this.#prompt,
      parameters: this.#parameters,
      reply: last?.text.slice(0, MAX_REPLY_CHARACTERS) ?? null,
      model: last?.model ?? null,
      latencyMs: Math.round(performance.now() - this.#startedAt),
      attempts: this.#attempts,
      inputTokens: this.#total(({ usage }) => usage.inputTokens),
      outputTokens: this.#total(({ usage }) => usage.outputTokens),
      costUsd: this.#total(({ usage }) => costOf(usage, this.#prices)),
    };
  }

  #total(figureOf: (completion: Completion) => number | null): number | null {
    const known = this.#completions.flatMap((completion) => figureOf(completion) ?? []);
    return known.length > 0 ? known.reduce((sum, figure) => sum + figure) : null;
  }
}
