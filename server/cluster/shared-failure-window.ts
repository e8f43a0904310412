import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { type CallWindow, type FailureRule, FailureWindow, troubleIn } from '../../experiments/run/failure-window.ts';

const KEYS = ['model:calls', 'model:failures'];

const ADD = `
local at, id, sets, windowMs = tonumber(ARGV[1]), ARGV[2], tonumber(ARGV[3]), tonumber(ARGV[4])
for set = 1, sets do
  redis.call('ZREMRANGEBYSCORE', KEYS[set], '-inf', at - windowMs - 1)
  redis.call('ZADD', KEYS[set], at, id)
  redis.call('PEXPIRE', KEYS[set], 2 * windowMs)
end`;

const TALLY = `
for _, key in ipairs(KEYS) do redis.call('ZREMRANGEBYSCORE', key, '-inf', '(' .. ARGV[1]) end
local function failedAt(rank) return tonumber(redis.call('ZRANGE', KEYS[2], rank, rank, 'WITHSCORES')[2]) or 0 end
return { redis.call('ZCARD', KEYS[1]), redis.call('ZCARD', KEYS[2]), failedAt(-1) - failedAt(0) }`;

/** The calls of every process, or of this one while Redis is away. Redis gets their times, and no text. */
export class SharedFailureWindow implements CallWindow {
  readonly #redis: Redis;
  readonly #rule: FailureRule;
  readonly #own: FailureWindow;
  #latestProblem = '';

  constructor(redis: Redis, rule: FailureRule) {
    this.#redis = redis;
    this.#rule = rule;
    this.#own = new FailureWindow(rule);
  }

  add(at: number, problem: string | null): void {
    this.#own.add(at, problem);
    this.#latestProblem = problem ?? this.#latestProblem;
    const sets = problem === null ? 1 : 2;
    this.#redis.eval(ADD, KEYS.length, ...KEYS, at, randomUUID(), sets, this.#rule.windowMs).catch(() => {});
  }

  clear(): void {
    this.#own.clear();
    this.#redis.del(...KEYS).catch(() => {});
  }

  async trouble(now: number): Promise<string | null> {
    const tally = await this.#redis.eval(TALLY, KEYS.length, ...KEYS, now - this.#rule.windowMs).catch(() => null);
    if (!tally) return this.#own.trouble(now);
    const [calls, failures, spanMs] = tally as [number, number, number];
    return troubleIn({ calls, failures, spanMs, latestProblem: this.#latestProblem }, this.#rule);
  }
}
