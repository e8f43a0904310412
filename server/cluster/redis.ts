import { Redis } from 'ioredis';
import { InputError } from '../../env/input-error.ts';

const CONNECT_MS = 5000;
/** A healthy Redis answers within a millisecond or two. Nobody should wait long for one that hangs. */
const COMMAND_MS = 1000;
const RECONNECT_MS = 250;

/**
 * A connected client that puts `keyPrefix` before every key. It reconnects by itself for good. While Redis is away,
 * commands reject at once and none is kept for later, so every caller needs a way to go on without it.
 */
export async function connectRedis(url: string, keyPrefix = ''): Promise<Redis> {
  const address = URL.canParse(url) ? new URL(url) : null;
  if (!address?.hostname || !/^rediss?:$/.test(address.protocol) || !/^(\/\d*)?$/.test(address.pathname)) {
    throw new InputError('REDIS_URL is not a Redis address. Write it like redis://:PASSWORD@HOST:6379, or rediss://.');
  }
  const redis = new Redis(url, {
    keyPrefix,
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: CONNECT_MS,
    commandTimeout: COMMAND_MS,
    // Without this, a connection to a machine that has vanished would be kept for many minutes.
    socketTimeout: 3 * COMMAND_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  let cause: Error | undefined;
  redis.on('error', (error: Error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    if (cause) throw cause;
    await redis.ping();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new InputError(`Redis at ${address.host} ${troubleOf(cause ?? (error as Error))}`);
  }
}

function troubleOf({ message, code }: NodeJS.ErrnoException): string {
  if (/^(NOAUTH|WRONGPASS|ERR AUTH)/.test(message)) return 'refused the password. Check it in REDIS_URL.';
  return `cannot be used (${code ?? message}). Check that it runs, and that REDIS_URL names it.`;
}
