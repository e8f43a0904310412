import { z } from 'zod';
import { BURGERS } from '../../env/items.ts';
import { macroSchema } from '../macros.ts';

export const MAX_PLAN_STEPS = 8;
/** How often a directed task is carried out and checked before the teammate gives it up. */
export const MAX_PLAN_ROUNDS = 10;

export const pointSchema = z.object({ x: z.int().min(0), y: z.int().min(0) });

/** The kinds of work that a person can hand over or keep for themselves. */
export const WORK_SHARES = ['beef', 'lettuce', 'assemble', 'serve'] as const;
export type WorkShare = (typeof WORK_SHARES)[number];

/** What a mind may put in a plan. It is data from a closed vocabulary. */
export const planItemSchema = z.union([
  /** `at` is the tile to work at or take from, if the person pointed to one. */
  z.object({ do: macroSchema, at: pointSchema.optional() }),
  /** Everything that a burger still needs, and with `serve` its delivery. */
  z.object({ make: z.enum(BURGERS), serve: z.boolean(), order: z.int().min(0).optional() }),
  /** These three stand until a later direction lifts them. */
  z.object({ keepDoing: z.enum(WORK_SHARES) }),
  z.object({ leave: z.enum(WORK_SHARES) }),
  z.object({ leaveAlone: pointSchema }),
]);
export type PlanItem = Readonly<z.infer<typeof planItemSchema>>;
export type StandingItem = Exclude<PlanItem, { do: unknown } | { make: unknown }>;
export type WorkItem = Exclude<PlanItem, StandingItem>;

export const isWorkItem = (item: PlanItem): item is WorkItem => 'do' in item || 'make' in item;

const itemsSchema = z.array(planItemSchema).max(MAX_PLAN_STEPS).readonly();

/**
 * `first` and `after` put the items before or after the rest of the task under way, and `instead` ends that task.
 * `stop` is the stop button in words, and `carryOn` lifts whatever stands.
 */
export const PLAN_KINDS = ['first', 'after', 'instead', 'stop', 'carryOn', 'notUnderstood'] as const;

/** What the `direction` module gives. `text` is the plan in one or two lines, or why there is none. */
export const directedPlanSchema = z.object({ plan: z.enum(PLAN_KINDS), text: z.string(), items: itemsSchema });
export type DirectedPlan = Readonly<z.infer<typeof directedPlanSchema>>;

/** What the `check` module gives once a plan's steps have run out. `items` are for `again`; `text` reports back. */
export const checkSchema = z.object({
  check: z.enum(['done', 'again', 'impossible']),
  text: z.string(),
  items: itemsSchema,
});
export type Check = Readonly<z.infer<typeof checkSchema>>;

/** What the `awareness` module gives. `revise` and `follow` replace the rest of the plan with `items`. */
export const adaptationSchema = z.object({
  adapt: z.enum(['keep', 'revise', 'follow']),
  text: z.string(),
  items: itemsSchema,
});
export type Adaptation = Readonly<z.infer<typeof adaptationSchema>>;
