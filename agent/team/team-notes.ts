import { z } from 'zod';
import { longTermMemorySchema } from './team-results.ts';

const PHASES = ['plan', 'act', 'reflect', 'wait'] as const;
export type MemberPhase = (typeof PHASES)[number];

const kind = z.literal('member');

export const memberNoteSchema = z.discriminatedUnion('event', [
  /** Whenever any of it changes. `doing` is a few words in the participant's language; `queued` counts requests. */
  z.object({ kind, event: z.literal('state'), phase: z.enum(PHASES), doing: z.string(), queued: z.int().min(0) }),
  /** Long-term memory, at the start and after each reflection. No participant sees it. */
  z.object({ kind, event: z.literal('memory'), ...longTermMemorySchema.partial({ prefers: true }).shape }),
]);
export type MemberNote = z.infer<typeof memberNoteSchema>;

/** What the team panel shows of an agent. */
export type MemberState = Omit<Extract<MemberNote, { event: 'state' }>, 'kind' | 'event'>;
