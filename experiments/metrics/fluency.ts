import type { Action, BySeat } from '../../env/actions.ts';
import type { Side } from '../trial/communication.ts';

/** A gap of up to this many ticks between two key presses counts as activity: people tap, and do not hold. */
export const TAP_GAP_TICKS = 2;

/** Shares of the played ticks, after Hoffman (2019). */
export interface Fluency {
  readonly humanIdle: number;
  /** Null when the agent's seat is empty. */
  readonly agentIdle: number | null;
  readonly bothActive: number | null;
}

/** A side is active on a tick if any of its seats pressed a key. */
export class FluencyTally {
  readonly #sides: BySeat<Side>;
  readonly #active: Record<Side, boolean[]> = { human: [], agent: [] };

  constructor(sides: BySeat<Side>) {
    this.#sides = sides;
  }

  add(actions: BySeat<Action>): void {
    this.#mark('human', actions);
    this.#mark('agent', actions);
  }

  /** Null before the first tick. */
  fluency(): Fluency | null {
    const { human, agent } = this.#active;
    if (human.length === 0) return null;
    const share = (test: (tick: number) => unknown): number =>
      human.filter((_, tick) => test(tick)).length / human.length;
    const hasAgent = this.#sides.includes('agent');
    return {
      humanIdle: share((tick) => !human[tick]),
      agentIdle: hasAgent ? share((tick) => !agent[tick]) : null,
      bothActive: hasAgent ? share((tick) => human[tick] && agent[tick]) : null,
    };
  }

  #mark(side: Side, actions: BySeat<Action>): void {
    const active = this.#active[side];
    const isPressing = actions.some((action, index) => action !== 'stay' && this.#sides[index] === side);
    const lastActive = isPressing ? active.lastIndexOf(true) : -1;
    const gap = active.length - 1 - lastActive;
    if (lastActive >= 0 && gap > 0 && gap <= TAP_GAP_TICKS) active.fill(true, lastActive);
    active.push(isPressing);
  }
}
