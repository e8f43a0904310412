import type { Burger } from './items.ts';

/** Rises whenever the same settings and actions could give a different game. */
export const RULES_VERSION = 1;

export interface Rules {
  readonly gameTicks: number;
  /** Wall-clock length of a tick in live play. */
  readonly tickMs: number;
  readonly chopsPerLettuce: number;
  /** Ticks in a pan until beef is done. */
  readonly cookTicks: number;
  /** Ticks for which done beef can be taken before it catches fire. */
  readonly burnTicks: number;
  readonly firePresses: number;
  readonly maxOrders: number;
  /** The number of open orders starts at 1 and rises by 1 this often. */
  readonly orderRampTicks: number;
  /** Points lost, as a positive number. */
  readonly missPenalty: number;
  readonly wrongServePenalty: number;
  readonly rewards: Readonly<Record<Burger, number>>;
  readonly orderTicks: Readonly<Record<Burger, number>>;
}

export const DEFAULT_RULES: Rules = {
  gameTicks: 500,
  tickMs: 250,
  chopsPerLettuce: 8,
  cookTicks: 30,
  burnTicks: 40,
  firePresses: 5,
  maxOrders: 4,
  orderRampTicks: 25,
  missPenalty: 10,
  wrongServePenalty: 10,
  rewards: { LettuceBurger: 15, BeefBurger: 20, BeefLettuceBurger: 25 },
  orderTicks: { LettuceBurger: 200, BeefBurger: 250, BeefLettuceBurger: 300 },
};

/** The pan count at which beef catches fire. */
export function fireAt(rules: Rules): number {
  return rules.cookTicks + rules.burnTicks;
}
