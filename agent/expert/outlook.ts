import { PART_BIT, type PartSet } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import type { Order } from '../../env/orders.ts';
import { fireAt, type Rules } from '../../env/rules.ts';
import type { Pose } from '../hands/floor-plan.ts';
import type { Situation } from '../hands/situation.ts';
import type { Share } from './partner-work.ts';

export const NEVER = Number.POSITIVE_INFINITY;

/** A beef or a lettuce that exists or is planned. Times are game ticks. */
export interface Portion {
  readonly cell: Cell;
  readonly readyAt: number;
  /** `NEVER`, unless it is beef in a pan. */
  readonly burnsAt: number;
}

/** The kitchen as the lookahead imagines it between two jobs. */
export interface Outlook {
  readonly pose: Pose;
  readonly t: number;
  /** Earned since the present. */
  readonly points: number;
  /** Most urgent first. */
  readonly orders: readonly Order[];
  /** First to burn first. */
  readonly beef: readonly Portion[];
  readonly lettuce: readonly Portion[];
}

/** The present moment. What is in somebody's hands or in another room is expected on `worktop`. */
export function outlookNow(situation: Situation, { orders, pool }: Share, worktop: Cell): Outlook {
  const { kitchen, pose } = situation;
  const portions = (part: PartSet): Portion[] =>
    pool
      .filter(({ parts }) => parts & part)
      .map(({ cell, readyIn }): Portion => {
        const isHere = cell >= 0 && situation.canReach(cell);
        const pan = isHere ? kitchen.surfaces[cell] : null;
        const burnsAt = pan?.kind === 'pan' ? kitchen.t + fireAt(kitchen.rules) - pan.cook : NEVER;
        return { cell: isHere ? cell : worktop, readyAt: kitchen.t + readyIn, burnsAt };
      })
      .sort((one, other) => one.burnsAt - other.burnsAt || one.readyAt - other.readyAt);
  return { pose, t: kitchen.t, points: 0, orders, beef: portions(PART_BIT.beef), lettuce: portions(PART_BIT.lettuce) };
}

/** What one chef earns per tick, as a share of an average burger's reward. */
const BURGERS_PER_TICK = 0.015;
/** The ticks of work that a made beef and a made lettuce save later. */
const BEEF_TICKS = 15;
const LETTUCE_TICKS = 18;
/** Nothing begun this near the end reaches the window. */
const TAIL_TICKS = 20;
/** A cautious guess at one order, and the lateness at which it is taken to be surely missed. */
const ORDER_TICKS = 58;
const HOPELESS_TICKS = 30;

/** Points so far, plus the time left and the work in hand at the usual rate, less the orders likely to be missed. */
export function estimate({ t, points, orders, beef, lettuce }: Outlook, rules: Rules): number {
  const { LettuceBurger, BeefBurger, BeefLettuceBurger } = rules.rewards;
  const pointsPerTick = (BURGERS_PER_TICK * (LettuceBurger + BeefBurger + BeefLettuceBurger)) / 3;
  const spareTicks = Math.max(0, rules.gameTicks - t - TAIL_TICKS);
  const savedTicks = Math.min(spareTicks, beef.length * BEEF_TICKS + lettuce.length * LETTUCE_TICKS);
  let worth = points + pointsPerTick * (spareTicks + savedTicks);
  let servedAt = t;
  for (const { due } of orders) {
    servedAt += ORDER_TICKS;
    if (due <= rules.gameTicks && due < servedAt)
      worth -= rules.missPenalty * Math.min(1, (servedAt - due) / HOPELESS_TICKS);
  }
  return worth;
}
