import type { Random } from '../../../env/random.ts';
import type { Watcher } from '../../../server/rehearsal/watcher.ts';

const REQUESTS = ['arrive', 'answer', 'submit', 'play'] as const;
/** `lastSubmit` is the one that leads to the code, and `ended` is when a person is told that their game is over. */
export const MOMENTS = [...REQUESTS, 'lastSubmit', 'countdown', 'midGame', 'lastTicks', 'ended'] as const;
export type Moment = (typeof MOMENTS)[number];

/** A request takes a few ms, so a kill within this time falls before, inside or just after its transaction. */
const REQUEST_SPREAD_MS = 8;
const TICK_SPREAD_MS = 50;

export interface Strike {
  readonly moment: Moment;
  readonly delayMs: number;
  /** Which tick it waits for, for the moments that have one. */
  readonly tick: number;
}

export function strikeAt(moment: Moment, gameTicks: number, random: Random): Strike {
  const isInPlay = moment === 'midGame' || moment === 'lastTicks';
  const delayMs = random() * (isInPlay ? TICK_SPREAD_MS : REQUEST_SPREAD_MS);
  const tick = moment === 'midGame' ? gameTicks * (0.4 + 0.3 * random()) : gameTicks - 1 - random();
  return { moment, delayMs, tick: Math.round(tick) };
}

/** Follows one person, and calls `strike` when they come to the moment of the strike that is next. */
export function watcherFor(next: () => Strike | undefined, strike: () => void): Watcher {
  let isOnLastScreen = false;
  return {
    onSight({ view }) {
      isOnLastScreen = view.type === 'debrief';
    },
    onRequest(route) {
      const moment = route === 'submit' && isOnLastScreen ? 'lastSubmit' : route;
      if (moment === next()?.moment) strike();
    },
    onState({ phase, t }) {
      const { moment, tick = 0 } = next() ?? {};
      if (moment === phase) strike();
      else if ((moment === 'midGame' || moment === 'lastTicks') && phase === 'playing' && t >= tick) strike();
    },
  };
}
