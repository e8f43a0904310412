import type { GivenDirective } from '../../env/directives.ts';
import type { Burger } from '../../env/items.ts';
import type { PlanItem } from '../process/plan.ts';
import type { PlanStep } from '../process/process-notes.ts';

export type Instruction = Extract<GivenDirective, { kind: 'instruct' }>;

/** The one task that a teammate is about. */
export interface TaskUnderWay {
  readonly origin: 'own' | 'directed' | 'demonstrated';
  readonly burger: Burger | null;
  readonly order: number | null;
  readonly steps: readonly PlanStep[];
}

export interface DirectionQuestion {
  /** Oldest first. Those that were given during one call are all answered by the next. */
  readonly instructions: readonly Instruction[];
}

/** The steps and what became of each are in the briefing's `task`. */
export interface CheckQuestion {
  readonly instructions: readonly Instruction[];
  /** All that the directions of this task asked for, without the items of later rounds. */
  readonly items: readonly PlanItem[];
  readonly startedTick: number;
  /** From 1. */
  readonly round: number;
}
