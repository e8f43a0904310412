import { beforeEach, onTestFinished } from 'vitest';
import { findRedis, startRedis } from './redis-server.ts';

/** For a `beforeAll`, which runs even where every test is skipped. In CI, a missing Redis fails instead. */
export const lacksRedis = !findRedis() && !process.env.CI;

/** Call it at the top of a file or a `describe`, to skip its tests where Redis is not installed. */
export function needsRedis() {
  beforeEach(({ skip }) => skip(lacksRedis, 'Redis is not installed'));
}

/** A Redis that the calling test may stop and start, and that ends with it. A `beforeAll` uses `startRedis`. */
export async function ownRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.close());
  return redis;
}

export async function freshRedis() {
  return (await ownRedis()).url;
}
