import type { z } from 'zod';
import { adaptationSchema, checkSchema, directedPlanSchema } from '../process/plan.ts';
import type { Capabilities } from './mind.ts';
import type { AwarenessQuestion, CheckQuestion, DirectionQuestion } from './questions.ts';

/** What each module that has no schedule is asked, besides the briefing that every module gets. */
export interface Questions {
  readonly direction: DirectionQuestion;
  readonly check: CheckQuestion;
  readonly awareness: AwarenessQuestion;
}
export type OnDemandModule = keyof Questions;

interface Entry {
  /** A result must have a key that no other module's has, since logs tell them apart by shape. */
  readonly result: z.ZodType<{ readonly text: string }>;
  /** Whether a teammate with these options is ever asked. */
  isUsed(options: Pick<Capabilities, 'concurrency'>): boolean;
  /** How long `real` latency holds a reply that took no time. Someone is waiting for these. */
  readonly instantTicks: number;
}

/**
 * Logs, receipts, caps, exports and wrappers all follow from this table. The compiler then asks for the rest of a new
 * module: a method of the built-in mind, and an entry in `agent/llm/on-demand/`.
 */
export const ON_DEMAND = {
  direction: { result: directedPlanSchema, isUsed: ({ concurrency }) => !!concurrency?.directions, instantTicks: 1 },
  check: { result: checkSchema, isUsed: ({ concurrency }) => !!concurrency?.directions, instantTicks: 1 },
  awareness: { result: adaptationSchema, isUsed: ({ concurrency }) => !!concurrency?.aware, instantTicks: 1 },
} as const satisfies Record<OnDemandModule, Entry>;

export type OnDemandResults = { readonly [M in OnDemandModule]: Readonly<z.infer<(typeof ON_DEMAND)[M]['result']>> };

export const ON_DEMAND_MODULES = Object.keys(ON_DEMAND) as readonly OnDemandModule[];

export function isOnDemand(module: string): module is OnDemandModule {
  return Object.hasOwn(ON_DEMAND, module);
}
