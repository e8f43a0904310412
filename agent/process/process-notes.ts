import { z } from 'zod';
import { BURGERS } from '../../env/items.ts';
import { macroSchema } from '../macros.ts';
import { pointSchema } from './plan.ts';

const count = z.int().min(0);
const kind = z.literal('process');

/** `byPartner`: an aware teammate saw its partner do it or take it over. `dropped`: needless or impossible now. */
const STEP_STATUSES = ['pending', 'active', 'done', 'byPartner', 'dropped'] as const;
export type StepStatus = (typeof STEP_STATUSES)[number];

/** `line` is under 10 words, in the participant's language. `id` is unique within the game. */
const stepSchema = z.object({ id: count, macro: macroSchema, line: z.string(), status: z.enum(STEP_STATUSES) });
export type PlanStep = Readonly<z.infer<typeof stepSchema>>;

/**
 * `stopped` and `replaced` are by the person's direction. `overtaken`: someone else served the order.
 * `lapsed`: the order ran out. `setAside`: the teammate itself turned to something else.
 */
export const TASK_OUTCOMES = [
  'done',
  'stopped',
  'replaced',
  'overtaken',
  'lapsed',
  'setAside',
  'gaveUp',
  'gameOver',
] as const;
export type TaskOutcome = (typeof TASK_OUTCOMES)[number];

export const REPLY_TOPICS = ['plan', 'notUnderstood', 'report', 'stopped', 'noticed', 'failed'] as const;
export type ReplyTopic = (typeof REPLY_TOPICS)[number];

/** A teammate has at most one task at a time. Every task that starts also ends. */
export const processNoteSchema = z.discriminatedUnion('event', [
  z.object({
    kind,
    event: z.literal('started'),
    /** From 1. */
    task: count,
    origin: z.enum(['own', 'directed', 'demonstrated']),
    /** Null for a task that is about no one burger, such as a fire. */
    burger: z.enum(BURGERS).nullable(),
    order: count.nullable(),
  }),
  /** The whole plan, whenever any of it changes. `round` counts a directed task's tries, from 1. */
  z.object({
    kind,
    event: z.literal('plan'),
    task: count,
    summary: z.string(),
    round: count,
    steps: z.array(stepSchema).readonly(),
  }),
  z.object({ kind, event: z.literal('ended'), task: count, outcome: z.enum(TASK_OUTCOMES) }),
  /** The tile that the hands make for, and the floor on the way. Walking along the route needs no new note. */
  z.object({ kind, event: z.literal('route'), target: pointSchema.nullable(), route: z.array(pointSchema).readonly() }),
  /** What the teammate is about while it has no task, or besides it. */
  z.object({ kind, event: z.literal('status'), status: z.enum(['working', 'planning', 'checking', 'standingBy']) }),
  /** The directions that hold until they are lifted, a line for each, whenever they change. */
  z.object({ kind, event: z.literal('standing'), lines: z.array(z.string()).readonly() }),
  /** Words for the person. `directed` holds the ticks of the directions that they answer. */
  z.object({
    kind,
    event: z.literal('reply'),
    topic: z.enum(REPLY_TOPICS),
    text: z.string(),
    directed: z.array(count).readonly(),
  }),
]);
export type ProcessNote = z.infer<typeof processNoteSchema>;
export type WriteNote = (note: ProcessNote) => void;
