import { randomUUID } from 'node:crypto';
import { clearInterval, setInterval } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { Turns } from '../../experiments/flow/turns.ts';
import { SILENCE_MS } from './peer.ts';

const RENEWALS_PER_LEASE = 4;
const POLL_MS = { first: 4, longest: 100 } as const;

const IF_HELD = "if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call";
const RENEW = `${IF_HELD}('pexpire', KEYS[1], ARGV[2]) end`;
const FREE = `${IF_HELD}('del', KEYS[1]) end`;

/**
 * Turns that hold across processes, as leases in Redis that run out when their holder dies. While Redis is away they
 * hold within each process only: a halt would cost more, and the database still refuses what is stale.
 */
export class ClusterTurns extends Turns {
  readonly #redis: Redis;
  readonly #disguise: (key: string) => string;
  readonly #leaseMs: number;

  constructor(redis: Redis, disguise: (key: string) => string, leaseMs = SILENCE_MS) {
    super();
    this.#leaseMs = leaseMs;
    this.#redis = redis;
    this.#disguise = disguise;
  }

  override take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    return super.take(key, async () => {
      const lease = `turn:${this.#disguise(key)}`;
      const holder = randomUUID();
      const run = (script: string): void =>
        void this.#redis.eval(script, 1, lease, holder, this.#leaseMs).catch(() => {});
      await this.#acquire(lease, holder);
      const renewal = setInterval(() => run(RENEW), this.#leaseMs / RENEWALS_PER_LEASE);
      try {
        return await work();
      } finally {
        clearInterval(renewal);
        run(FREE);
      }
    });
  }

  async #acquire(lease: string, holder: string): Promise<void> {
    for (let waitMs: number = POLL_MS.first; ; waitMs = Math.min(2 * waitMs, POLL_MS.longest)) {
      if (await this.#redis.set(lease, holder, 'PX', this.#leaseMs, 'NX').catch(() => 'without Redis')) return;
      await sleep(waitMs);
    }
  }
}
