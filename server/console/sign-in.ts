import type { RequestHandler } from 'express';
import PQueue from 'p-queue';
import { z } from 'zod';
import { SharedRateLimiter } from '../cluster/shared-rate-limiter.ts';
import { RateLimiter } from '../rate-limiter.ts';
import { checkedBody, Refused } from '../refusal.ts';
import type { Actor, Credentials } from './console-protocol.ts';
import type { ConsoleContext } from './context.ts';
import { isPassword, MAX_PASSWORD_LENGTH } from './password.ts';
import { raterOfSecret } from './rater-links.ts';
import type { Sessions } from './sessions.ts';

/** Wrong tries from one address. No limit spans addresses, since a stranger could use it to lock the owner out. */
const TRIES = { burst: 10, perMinute: 2 };

const secret = z.string().max(MAX_PASSWORD_LENGTH);
const credentialsSchema = z.union([z.strictObject({ password: secret }), z.strictObject({ raterSecret: secret })], {
  error: `Send a password of at most ${MAX_PASSWORD_LENGTH} characters.`,
});

export function signIn(context: ConsoleContext, sessions: Sessions): RequestHandler {
  const { redis, store } = context;
  const limiter = redis
    ? new SharedRateLimiter(redis, (network) => `sign-in:${store.hashId(network)}`, TRIES)
    : new RateLimiter(TRIES.burst, TRIES.perMinute);
  // One hash at a time leaves a core for the games, and Node's other threads for their logs.
  const hashing = new PQueue({ concurrency: 1 });
  const waitingFrom = new Map<string, number>();

  /** An address's first try goes ahead of other addresses' later ones. */
  async function checkInTurn(network: string, password: string): Promise<boolean> {
    const ahead = waitingFrom.get(network) ?? 0;
    waitingFrom.set(network, ahead + 1);
    try {
      return await hashing.add(() => isPassword(store.db, password), { priority: -ahead });
    } finally {
      const left = (waitingFrom.get(network) ?? 1) - 1;
      if (left > 0) waitingFrom.set(network, left);
      else waitingFrom.delete(network);
    }
  }

  async function actorWith(credentials: Credentials, network: string): Promise<Actor> {
    if ('password' in credentials) {
      if (await checkInTurn(network, credentials.password)) return { role: 'experimenter' };
      throw new Refused('signedOut', 'That is not the password.');
    }
    const raterId = await raterOfSecret(context, credentials.raterSecret);
    if (raterId !== null) return { role: 'rater', raterId };
    throw new Refused('signedOut', 'This link does not work. Ask the experimenter for a new one.');
  }

  return async (request, response) => {
    const credentials = checkedBody(credentialsSchema, request.body);
    const network = networkOf(request.ip ?? '');
    const waitMs = await limiter.take(network, context.now());
    if (waitMs > 0) {
      throw new Refused('tooFast', `Too many wrong tries. Try again in ${Math.ceil(waitMs / 1000)} s.`, waitMs);
    }
    const actor = await actorWith(credentials, network);
    await limiter.giveBack(network);
    await sessions.start(response, actor);
    response.json({});
  };
}

/** One IPv6 customer has all the addresses that share their first four groups. */
function networkOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
