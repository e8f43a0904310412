import { z } from 'zod';
import { INTENTS } from '../env/messages.ts';
import type { Note } from '../env/player.ts';
import { macroSchema } from './macros.ts';
import { ALL_MODULES } from './mind/mind.ts';
import { ON_DEMAND } from './mind/on-demand.ts';
import { processNoteSchema } from './process/process-notes.ts';
import { taskSchema } from './tasks.ts';
import { memberNoteSchema } from './team/team-notes.ts';

const count = z.int().min(0);
const module = z.enum(ALL_MODULES);

/**
 * `applied`: valid, and handed on. `invalid` and `failed`: see `Reply`. `dropped`: the game ended first or,
 * if there is a reason, the server stopped first or the question was withdrawn.
 */
export const VERDICTS = ['applied', 'invalid', 'failed', 'dropped'] as const;

const exchangeSchema = z.object({
  prompt: z.array(z.object({ role: z.string(), content: z.string() })).readonly(),
  parameters: z.record(z.string(), z.unknown()).optional(),
  reply: z.string().nullable(),
  model: z.string().nullable(),
  latencyMs: z.number(),
  attempts: count,
  inputTokens: count.nullable(),
  outputTokens: count.nullable(),
  costUsd: z.number().nullable(),
});

const resultSchema = z.union([
  ...Object.values(ON_DEMAND).map(({ result }) => result),
  z.object({ thought: z.string(), tasks: z.array(taskSchema).readonly(), dropped: z.array(z.string()).readonly() }),
  z.object({ text: z.string().nullable(), intent: z.enum(INTENTS).nullable() }),
  z.object({ text: z.string(), data: z.unknown().optional() }),
]);

export const agentNoteSchema = z.discriminatedUnion('kind', [
  /** The state machine changed its state or its macro. */
  z.object({ kind: z.literal('macro'), state: z.string(), macro: macroSchema.nullable() }),
  /** The hands' task list changed: new advice came, or a task was done or expired. */
  z.object({ kind: z.literal('tasks'), tasks: z.array(taskSchema).readonly() }),
  z.object({ kind: z.literal('due'), module, trigger: z.enum(['schedule', 'message', 'demand']) }),
  z.object({ kind: z.literal('sent'), module }),
  z.object({
    kind: z.literal('call'),
    module,
    /** Null if the call was never sent. */
    askedTick: count.nullable(),
    endedTick: count,
    verdict: z.enum(VERDICTS),
    reason: z.string().optional(),
    result: resultSchema.optional(),
    exchange: exchangeSchema.optional(),
  }),
  /** An announcement was not spoken, because the hands never took up the work that it named. */
  z.object({ kind: z.literal('withheld'), text: z.string(), intent: z.enum(INTENTS) }),
  /** How a program or a module in this seat is doing. A tick on which it answered in time has no note. */
  z.object({
    kind: z.literal('outside'),
    event: z.enum(['seated', 'late', 'invalid', 'stray', 'failed']),
    reason: z.string().optional(),
    /** For a failure: the ticks played by then, and the end of its standard error. */
    t: count.optional(),
    stderr: z.string().optional(),
  }),
  processNoteSchema,
  memberNoteSchema,
]);

/** What our players write into a game's log. */
export type AgentNote = z.infer<typeof agentNoteSchema>;
export type CallNote = Extract<AgentNote, { kind: 'call' }>;
export type OutsideNote = Extract<AgentNote, { kind: 'outside' }>;

const KINDS: ReadonlySet<string> = new Set(
  agentNoteSchema.options.map((option) => ('shape' in option ? option : option.options[0]).shape.kind.value),
);

/** Other players may write notes of other kinds, which the log keeps and our tools pass over. */
export function isAgentNote(note: Note): note is AgentNote {
  return KINDS.has(note.kind);
}

export function callsIn(notes: readonly Note[] = []): CallNote[] {
  return notes.filter(isAgentNote).filter((note) => note.kind === 'call');
}
