import { type IRoomCache, matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { Redis } from 'ioredis';

const PROCESSES = 'processes';
/** These two are Colyseus's. */
const ROOMS = 'roomcaches';
const ROOM_COUNTS = 'roomcount';
/** Redis forgets a study this long after its last process has gone. */
const KEPT_SECONDS = 60;

const ignore = (): void => {};

/**
 * The lists of processes and rooms, on Colyseus's Redis presence and driver. As they come, those two make every join
 * wait for Redis, and end the process by an unhandled rejection when it is away. Here nothing waits for a write.
 */
export class Listings {
  readonly #redis: Redis;
  readonly #presence: Presence;
  readonly #driver: Driver;

  constructor(redis: Redis) {
    this.#redis = redis;
    this.#presence = new Presence(redis);
    this.#driver = new Driver(redis);
  }

  /** A room is made where its game is. Its tickets name no address, so browsers come by the public one. */
  async setUpMatchMaker(): Promise<void> {
    // The roster clears up after dead processes, and sooner.
    matchMaker.setHealthChecksEnabled(false);
    await matchMaker.setup(this.#presence, this.#driver, undefined, async () => matchMaker.processId);
  }

  /** A missing advert means that Redis lost its data or this process was taken for dead, so rooms are relisted. */
  async advertise(id: string, advert: string): Promise<void> {
    if (await this.#presence.hset(PROCESSES, id, advert)) await matchMaker.restoreMissingRoomCaches().catch(ignore);
    for (const key of [PROCESSES, ROOMS, ROOM_COUNTS]) this.#redis.expire(key, KEPT_SECONDS).catch(ignore);
  }

  /** By process. Null while Redis is away. */
  adverts(): Promise<Record<string, string> | null> {
    return this.#presence.hgetall(PROCESSES).catch(() => null);
  }

  /** Removes a process and its rooms. Says whether it was listed. */
  async strike(id: string): Promise<boolean> {
    if (!(await this.#presence.hdel(PROCESSES, id))) return false;
    await Promise.all([this.#presence.hdel(ROOM_COUNTS, id), this.#driver.cleanup(id)]);
    return true;
  }

  close(): void {
    this.#presence.shutdown();
  }
}

/** Redis shares channels between all its databases, and ioredis puts no prefix before them. */
class Presence extends RedisPresence {
  readonly #prefix: string;

  constructor(redis: Redis) {
    const errorListeners = redis.listeners('error');
    super(redis);
    this.#prefix = redis.options.keyPrefix ?? '';
    // These would print a line at each try to reconnect. An outage is reported once, elsewhere.
    redis.removeAllListeners('error');
    for (const listener of errorListeners) redis.on('error', listener as () => void);
    this.sub.removeAllListeners('error').on('error', ignore);
  }

  override async subscribe(topic: string, callback: (message: unknown) => void): Promise<this> {
    super.subscribe(this.#prefix + topic, callback).catch(ignore);
    return this;
  }

  override async unsubscribe(topic: string, callback?: (message: unknown) => void): Promise<this> {
    super.unsubscribe(this.#prefix + topic, callback).catch(ignore);
    return this;
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(this.#prefix + topic, data).catch(ignore);
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

class Driver extends RedisDriver {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    super(redis);
    this.#redis = redis;
  }

  override async persist(room: IRoomCache): Promise<boolean> {
    super.persist(room).catch(ignore);
    return true;
  }

  override async update(...change: Parameters<RedisDriver['update']>): Promise<boolean> {
    super.update(...change).catch(ignore);
    return true;
  }

  override async remove(roomId: string): Promise<boolean> {
    super.remove(roomId).catch(ignore);
    return true;
  }

  /** A driver keeps a query that has failed, and gives it as the answer to every later one. So each gets its own. */
  override cleanup(processId: string): Promise<void> {
    return new RedisDriver(this.#redis).cleanup(processId).catch(ignore);
  }
}
