export const SPEEDS = [0.5, 1, 2, 4, 8, 16] as const;
export type Speed = (typeof SPEEDS)[number];

/** A running game's ticks arrive in bursts. With more than this waiting, the playhead hurries to catch up. */
const LIVE_BUFFER_MS = 750;
const HURRY = 1.5;
/** With more than this waiting, as after a hidden tab, it jumps. */
const LIVE_JUMP_MS = 3000;

export interface Playhead {
  /** In ticks, with the share of the next one that has passed. */
  readonly position: number;
  /** `live` plays, and keeps up with a running game. */
  readonly mode: 'paused' | 'playing' | 'live';
  readonly speed: Speed;
  /** Counts the jumps. */
  readonly cut: number;
  /** Play pauses at this tick. Any seek lifts it. */
  readonly stop?: number | undefined;
}

/** How much of a game there is to play. */
export interface Footage {
  readonly lastTick: number;
  readonly tickMs: number;
  readonly isRunning: boolean;
}

export function tickOf({ position }: Playhead): number {
  return Math.floor(position);
}

/** A step to the very next tick is no cut, so it shows what that tick did. */
export function sought(head: Playhead, tick: number, { lastTick }: Footage): Playhead {
  const position = Math.max(0, Math.min(lastTick, Math.round(tick)));
  const isCut = position !== tickOf(head) && position !== tickOf(head) + 1;
  const mode = head.mode === 'live' ? 'playing' : head.mode;
  return { ...head, position, mode, cut: head.cut + Number(isCut), stop: undefined };
}

export function playingPart(head: Playhead, from: number, to: number, footage: Footage): Playhead {
  return { ...sought(head, from, footage), mode: 'playing', stop: Math.min(to, footage.lastTick) };
}

export function goneLive(head: Playhead, footage: Footage): Playhead {
  return { ...sought(head, footage.lastTick, footage), mode: 'live', speed: 1 };
}

/** Playing a game that is at its end starts it again. */
export function toggled(head: Playhead, footage: Footage): Playhead {
  if (head.mode !== 'paused') return { ...head, mode: 'paused' };
  const isOver = !footage.isRunning && tickOf(head) >= footage.lastTick;
  return { ...(isOver ? sought(head, 0, footage) : head), mode: 'playing' };
}

export function advanced(head: Playhead, elapsedMs: number, footage: Footage): Playhead {
  if (head.mode === 'paused') return head;
  const { lastTick, tickMs, isRunning } = footage;
  const waitingMs = (lastTick - head.position) * tickMs;
  if (head.mode === 'live' && waitingMs > LIVE_JUMP_MS + tickMs) return goneLive(head, footage);
  const pace = head.mode === 'live' && waitingMs > Math.max(LIVE_BUFFER_MS, tickMs) ? HURRY : head.speed;
  const position = head.position + (elapsedMs * pace) / tickMs;
  if (head.stop !== undefined && position >= head.stop) {
    return { ...head, position: head.stop, mode: 'paused', stop: undefined };
  }
  if (position < lastTick) return { ...head, position };
  if (!isRunning) return { ...head, position: lastTick, mode: 'paused' };
  // It waits on the brink of the next tick, so as to show that one as soon as it comes.
  return { ...head, position: Math.min(position, lastTick + 0.99), mode: 'live', speed: 1 };
}
