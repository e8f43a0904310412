import type { z } from 'zod';
import type { Layout } from '../../env/layout.ts';
import type { Noticed } from '../awareness/noticed.ts';
import {
  type Adaptation,
  adaptationSchema,
  type Check,
  checkSchema,
  type DirectedPlan,
  directedPlanSchema,
} from '../process/plan.ts';
import type { TeamQuestions } from '../team/team-questions.ts';
import { TEAM_MODULES, type TeamResults } from '../team/team-results.ts';
import type { Capabilities, Reply } from './mind.ts';
import { flawInAdaptation, flawInCheck, flawInPlan } from './plan-flaws.ts';
import type { CheckQuestion, DirectionQuestion } from './questions.ts';

/** What each module that has no schedule is asked, besides the briefing that every module gets. */
export interface Questions extends TeamQuestions {
  readonly direction: DirectionQuestion;
  readonly check: CheckQuestion;
  readonly awareness: Noticed;
}
export type OnDemandModule = keyof Questions;
export type TeamModule = keyof TeamQuestions;

export interface OnDemandResults extends TeamResults {
  readonly direction: DirectedPlan;
  readonly check: Check;
  readonly awareness: Adaptation;
}

export type Uses = Pick<Capabilities, 'concurrency' | 'team'>;

interface Entry<Result extends { readonly text: string }> {
  /** A result must have a key that no other module's has, since logs tell them apart by shape. */
  readonly result: z.ZodType<Result>;
  /** Why a result of the right shape, from a model or a user's code, cannot be used. */
  flawIn(result: Result, layout: Layout): string | null;
  /** Whether a teammate with these options is ever asked. */
  isUsed(options: Uses): boolean;
  /** How long `real` latency holds a reply that took no time. Someone is waiting for these. */
  readonly instantTicks: number;
}

/**
 * Logs, receipts, caps, exports and wrappers all follow from this table. The compiler then asks for the rest of a new
 * module: a method of the built-in mind, and the `llm` mind's instructions and form.
 */
export const ON_DEMAND: { readonly [M in OnDemandModule]: Entry<OnDemandResults[M]> } = {
  direction: {
    result: directedPlanSchema,
    flawIn: flawInPlan,
    isUsed: ({ concurrency }) => !!concurrency?.directions,
    instantTicks: 1,
  },
  check: {
    result: checkSchema,
    flawIn: flawInCheck,
    isUsed: ({ concurrency }) => !!concurrency?.directions,
    instantTicks: 1,
  },
  awareness: {
    result: adaptationSchema,
    flawIn: flawInAdaptation,
    isUsed: ({ concurrency }) => !!concurrency?.aware,
    instantTicks: 1,
  },
  ...TEAM_MODULES,
};

export const ON_DEMAND_MODULES = Object.keys(ON_DEMAND) as readonly OnDemandModule[];

export function isOnDemand(module: string): module is OnDemandModule {
  return Object.hasOwn(ON_DEMAND, module);
}

export function isTeamModule(module: string): module is TeamModule {
  return Object.hasOwn(TEAM_MODULES, module);
}

export function onDemandModulesOf(uses: Uses): OnDemandModule[] {
  return ON_DEMAND_MODULES.filter((module) => ON_DEMAND[module].isUsed(uses));
}

export function unlessFlawed<M extends OnDemandModule>(
  module: M,
  result: OnDemandResults[M],
  layout: Layout,
): Reply<OnDemandResults[M]> {
  const reason = ON_DEMAND[module].flawIn(result, layout);
  return reason ? { status: 'invalid', reason } : { status: 'valid', result };
}
