import type { Redis } from 'ioredis';
import { RateLimiter } from '../rate-limiter.ts';

/** `RateLimiter`'s rule. A negative cost uncounts a request. */
const TAKE = `
local now, costMs, allowanceMs = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local owedMs = math.max(0, (tonumber(redis.call('GET', KEYS[1])) or now) - now)
if costMs > 0 and owedMs > allowanceMs then return math.ceil(owedMs - allowanceMs) end
redis.call('SET', KEYS[1], now + owedMs + costMs, 'PX', math.max(1, math.ceil(owedMs + costMs)))
return 0`;

interface Rate {
  readonly burst: number;
  readonly perMinute: number;
}

/** One limit for all processes. Each also keeps its own count, which is all that is left while Redis is away. */
export class SharedRateLimiter {
  readonly #redis: Redis;
  readonly #redisKeyOf: (key: string) => string;
  readonly #own: RateLimiter;
  readonly #costMs: number;
  readonly #allowanceMs: number;
  #latestNow = 0;

  constructor(redis: Redis, redisKeyOf: (key: string) => string, { burst, perMinute }: Rate) {
    this.#redis = redis;
    this.#redisKeyOf = redisKeyOf;
    this.#own = new RateLimiter(burst, perMinute);
    this.#costMs = 60_000 / perMinute;
    this.#allowanceMs = (burst - 1) * this.#costMs;
  }

  /** Gives 0 and counts the request, or the ms that the key must wait. `now` is in ms since 1970. */
  async take(key: string, now: number): Promise<number> {
    this.#latestNow = now;
    const ownWaitMs = this.#own.take(key, now);
    if (ownWaitMs > 0) return ownWaitMs;
    const waitMs = await this.#count(key, this.#costMs);
    if (waitMs > 0) this.#own.giveBack(key);
    return waitMs;
  }

  async giveBack(key: string): Promise<void> {
    this.#own.giveBack(key);
    await this.#count(key, -this.#costMs);
  }

  #count(key: string, costMs: number): Promise<number> {
    const counting = this.#redis.eval(TAKE, 1, this.#redisKeyOf(key), this.#latestNow, costMs, this.#allowanceMs);
    return counting.then(Number, () => 0);
  }
}
