import { Client, type Room } from '@colyseus/sdk';
import { type GivenAct, reaches } from '../../env/team/acts.ts';
import type { Coaching } from '../../experiments/tutorial/coaching.ts';
import type { ProcessState, RoomState, ServerMessages, Ticket } from '../protocol.ts';
import type { Cook } from './cook.ts';
import type { ShownDirection } from './ledger.ts';
import { Onlooker } from './onlooker.ts';
import type { Watcher } from './watcher.ts';

/** A game that shows no new tick for this long is stuck. Without a clock, a tick may be waiting for a model. */
const PATIENCE_MS = 600_000;
/** A frozen process takes the connection and never answers. */
const JOIN_MS = 10_000;
/** With a clock, how long a direction or an act takes to type. It is only to try what the game does meanwhile. */
const TYPING_MS = 1000;

export interface Sitting {
  readonly cook: Cook;
  /** The server has no clock, and plays a tick for each `step`. */
  readonly isFast: boolean;
  /** The person drops the socket once they have seen this tick. */
  readonly leavesAt: number;
  readonly watcher?: Watcher;
}

export interface LastSeen {
  /** The tick at which they found the game. */
  readonly joinedAt: number;
  readonly ticks: number;
  readonly score: number;
  /** Their own directions that the server showed back to them. */
  readonly directions: readonly ShownDirection[];
  /** What their team said, as far as the server has shown it. */
  readonly acts: readonly GivenAct[];
  /** `left`: by their own choice. `lost`: the connection failed. */
  readonly parting: 'ended' | 'left' | 'lost';
}

/** Plays over a WebSocket for as long as it lasts. Null means that it failed before it showed anything. */
export async function playOverSocket(origin: string, ticket: Ticket, sitting: Sitting): Promise<LastSeen | null> {
  // A proxy that alternates between a live process and a dead one would hand every first try to the dead one.
  const room = (await join(origin, ticket)) ?? (await join(origin, ticket));
  if (!room) return null;
  let patience: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const directions = new Map<number, ShownDirection>();
      const acts: GivenAct[] = [];
      const react = reactionOf(room, ticket, sitting, acts);
      room.onMessage('acts', (news: ServerMessages['acts']) => void acts.splice(news.from, Infinity, ...news.acts));
      room.onMessage('process', ({ exchange }: ProcessState) => {
        for (const line of exchange)
          if (line.from === 'person') directions.set(line.t, { t: line.t, text: line.isStop ? null : line.text });
      });
      patience = setTimeout(() => reject(new Error('the game stood still')), PATIENCE_MS);
      let seen: LastSeen | null = null;
      room.onLeave(() => resolve(seen));
      room.onStateChange((schema: { toJSON(): RoomState }) => {
        const state = schema.toJSON();
        const parting = state.phase === 'ended' ? 'ended' : state.t >= sitting.leavesAt ? 'left' : 'lost';
        const joinedAt = seen?.joinedAt ?? state.t;
        seen = { joinedAt, ticks: state.t, score: state.score, directions: [...directions.values()], acts, parting };
        patience?.refresh();
        sitting.watcher?.onState?.(state);
        if (parting !== 'lost') return resolve(seen);
        try {
          react(state);
        } catch (error) {
          reject(error);
        }
      });
    });
  } finally {
    clearTimeout(patience);
    room.removeAllListeners();
    room.connection.close();
  }
}

function join(origin: string, { reservation }: Ticket): Promise<Room | null> {
  return new Promise((resolve) => {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      resolve(null);
    }, JOIN_MS);
    const enter = (room: Room): void => {
      room.reconnection.enabled = false;
      if (isLate) room.connection.close();
      else resolve(room);
    };
    void new Client(origin)
      .consumeSeatReservation(reservation)
      .then(enter, () => resolve(null))
      .finally(() => clearTimeout(timer));
  });
}

function reactionOf(
  room: Room,
  { setup }: Ticket,
  { cook, isFast }: Sitting,
  acts: readonly GivenAct[],
): (state: RoomState) => void {
  const onlooker = new Onlooker(setup);
  let coaching: Coaching | null = null;
  let seq: number | null = null;
  let seenTick = -1;
  let actsHeard = 0;
  let isTyping = false;
  const give = (type: 'direct' | 'address', body: object): void => {
    isTyping = false;
    if (room.connection.isOpen) room.send(type, body);
  };
  room.onMessage('*', (type, body: unknown) => {
    if (type === 'coaching') coaching = body as Coaching;
  });
  return (state) => {
    if (seq === null) room.send('presence', 'here');
    seq ??= state.ack;
    if (state.phase !== 'playing' || state.t === seenTick || isTyping) return;
    seenTick = state.t;
    const heard = acts.slice(actsHeard).filter((act) => reaches(act, setup.seat));
    actsHeard = acts.length;
    const move = cook({ ...onlooker.see(state), ...(setup.team && { acts: heard }) }, coaching);
    if (isFast) return room.send('step', move);
    if (move.say) room.send('say', move.say);
    const [type, body] = move.address ? (['address', move.address] as const) : (['direct', move.direct] as const);
    if (body?.kind === 'stop' || (body && 'text' in body && body.text === '')) give(type, body);
    else if (body) {
      isTyping = true;
      room.send('typing', true);
      setTimeout(give, TYPING_MS, type, body).unref();
    }
    // A key chosen while the last is still on its way would repeat it, and walk or reach once too often.
    if (move.action !== 'stay' && state.ack >= seq) room.send('input', { seq: ++seq, action: move.action });
  };
}
