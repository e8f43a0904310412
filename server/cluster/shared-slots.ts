import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { RATE_WINDOW_MS } from '../../agent/llm/model/line.ts';
import type { Caps } from '../../agent/llm/model/model-client.ts';
import { MAX_DOUBLINGS } from '../../agent/llm/model/request-queue.ts';

/** A process that has not reported for this many heartbeats is dead, and its open requests with it. */
const LEASE_BEATS = 5;
/** A process that waits asks far more often than this, so one that has not has lost its place. */
const PLACE_MS = 250;

/** A process's whole state and never a change, so that a lost reply or an emptied Redis is mended by the next. */
export interface Report {
  readonly open: number;
  /** Requests sent in the last minute. */
  readonly recent: number;
  readonly wanted: number;
  /** Since the last report, the server asked for fewer requests, and for none in this many ms. */
  readonly retryAfterMs: number | undefined;
  readonly hasSucceeded: boolean;
}

export interface Grant {
  readonly slots: number;
  /** Alive, counting this one. */
  readonly processes: number;
  /** Whether Redis had this process's last report. */
  readonly isKnown: boolean;
  /** Whether requests go singly, after a rate limit. */
  readonly isHeld: boolean;
}

/** The processes take turns: each leaves room for those that have waited longer. Times are Redis's own. */
const REPORT = `
local id, me, rule = ARGV[1], cjson.decode(ARGV[2]), cjson.decode(ARGV[3])
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local stored = redis.call('HGET', KEYS[1], id)
local before = stored and cjson.decode(stored)
local since = before and before.wanted > 0 and before.since or now
local open, recent, ahead, processes = me.open, me.recent, 0, 1
local entries = redis.call('HGETALL', KEYS[1])
for index = 1, #entries, 2 do
  local other = cjson.decode(entries[index + 1])
  local silentMs = now - other.at
  if silentMs > rule.windowMs then redis.call('HDEL', KEYS[1], entries[index])
  elseif entries[index] ~= id then
    recent = recent + other.recent
    if silentMs <= rule.leaseMs then open, processes = open + other.open, processes + 1 end
    if silentMs <= rule.placeMs and other.since < since then ahead = ahead + other.wanted end
  end
end
local slots = math.max(0, math.min(me.wanted, math.min(rule.concurrency - open, rule.rate - recent) - ahead))

local hold = cjson.decode(redis.call('GET', KEYS[2]) or '{"retryAt":0,"trialAt":0}')
local function putOffTrial() hold.trialAt = now + rule.backoffMs * 2 ^ math.min(hold.trials, rule.doublings) end
if me.hasSucceeded then hold.trials, hold.trialAt = nil, 0 end
if me.retryAfterMs then
  hold.trials, hold.retryAt = hold.trials or 0, math.max(hold.retryAt, now + me.retryAfterMs)
  putOffTrial()
end
if now < math.max(hold.retryAt, hold.trialAt) then slots = 0
elseif hold.trials and slots > 0 then
  slots, hold.trials = 1, hold.trials + 1
  putOffTrial()
end
local isHeld = hold.trials or now < hold.retryAt
if isHeld then redis.call('SET', KEYS[2], cjson.encode(hold), 'PX', 2 * rule.windowMs) else redis.call('DEL', KEYS[2]) end

redis.call('HSET', KEYS[1], id, cjson.encode({
  at = now, since = slots > 0 and now or since,
  open = me.open + slots, recent = me.recent + slots, wanted = me.wanted - slots,
}))
redis.call('PEXPIRE', KEYS[1], rule.windowMs)
return { slots, processes, stored and 1 or 0, isHeld and 1 or 0 }`;

/** Gives this process's way to report to the others and be granted requests, in one atomic step. */
export function sharedSlots(redis: Redis, caps: Caps, heartbeatMs: number): (report: Report) => Promise<Grant> {
  const id = randomUUID();
  const rule = JSON.stringify({
    concurrency: caps.concurrency,
    rate: caps.requestsPerMinute ?? Number.MAX_SAFE_INTEGER,
    backoffMs: caps.backoffMs,
    doublings: MAX_DOUBLINGS,
    windowMs: RATE_WINDOW_MS,
    leaseMs: LEASE_BEATS * heartbeatMs,
    placeMs: PLACE_MS,
  });
  return async (report) => {
    const reply = await redis.eval(REPORT, 2, 'model:processes', 'model:hold', id, JSON.stringify(report), rule);
    const [slots, processes, isKnown, isHeld] = reply as [number, number, number, number];
    return { slots, processes, isKnown: isKnown === 1, isHeld: isHeld === 1 };
  };
}
