export interface FailureRule {
  readonly windowMs: number;
  readonly minCalls: number;
  readonly minShare: number;
  /** From the first failure in the window to the last, so that one burst, however many games it hits, is let pass. */
  readonly minSpanMs: number;
}

interface Call {
  readonly at: number;
  readonly problem: string | null;
}

/** The model calls of all games that ended lately. Times are in ms, on any one clock. */
export interface CallWindow {
  /** `problem` is null for a usable reply. */
  add(at: number, problem: string | null): void;
  clear(): void;
  /** In words, if the model keeps failing. */
  trouble(now: number): string | null | Promise<string | null>;
}

export interface Tally {
  readonly calls: number;
  readonly failures: number;
  /** From the first failure to the last. */
  readonly spanMs: number;
  readonly latestProblem: string;
}

export function troubleIn({ calls, failures, spanMs, latestProblem }: Tally, rule: FailureRule): string | null {
  if (failures === 0 || calls < rule.minCalls || failures < rule.minShare * calls) return null;
  if (spanMs < rule.minSpanMs) return null;
  return `${failures} of ${calls} model calls in the last ${rule.windowMs / 1000} s failed. The latest: ${latestProblem}`;
}

/** Of one process. */
export class FailureWindow implements CallWindow {
  readonly #rule: FailureRule;
  #calls: Call[] = [];

  constructor(rule: FailureRule) {
    this.#rule = rule;
  }

  add(at: number, problem: string | null): void {
    this.#forgetBefore(at - this.#rule.windowMs);
    this.#calls.push({ at, problem });
  }

  clear(): void {
    this.#calls = [];
  }

  trouble(now: number): string | null {
    this.#forgetBefore(now - this.#rule.windowMs);
    const failures = this.#calls.filter(({ problem }) => problem !== null);
    const [first, last] = [failures[0], failures.at(-1)];
    if (!first || !last) return null;
    const counts = { calls: this.#calls.length, failures: failures.length };
    return troubleIn({ ...counts, spanMs: last.at - first.at, latestProblem: `${last.problem}` }, this.#rule);
  }

  #forgetBefore(start: number): void {
    while ((this.#calls[0]?.at ?? start) < start) this.#calls.shift();
  }
}
