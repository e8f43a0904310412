import { z } from 'zod';
import { ROLES } from '../../agent/hands/roles.ts';
import { thinkingSchema } from '../../agent/mind/settings.ts';
import { concurrencySchema } from '../../agent/process/concurrency.ts';
import { ACTIONS, MAX_SEATS } from '../../env/actions.ts';
import { directiveSchema } from '../../env/directive-schema.ts';
import { INTENTS, PHRASES } from '../../env/messages.ts';
import type { Note } from '../../env/player.ts';
import { MAX_SEED } from '../../env/random.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import { teamActSchema } from '../../env/team/act-schema.ts';
import { ACT_REFUSALS } from '../../env/team/acts.ts';
import { KITCHEN_ROLES } from '../../env/team/formation.ts';
import { formationSchema } from '../../env/team/formation-schema.ts';
import { COMMUNICATION_MODES, SIDES } from './communication.ts';
import { directingSchema } from './directing.ts';

export const LOG_FORMAT = 'mtom-log';
/** Rises only with a change that an older reader would misread. New keys and record types need no new version. */
export const LOG_VERSION = 1;
export const CHECKSUM_INTERVAL_TICKS = 25;

const t = z.int().min(0);
const seat = z.int().min(1).max(MAX_SEATS);

const seatSchema = z.object({
  player: z.string(),
  side: z.enum(SIDES),
  /** Of a module's file or, in a study, of the files that a program's command names. */
  hash: z.string().optional(),
  /** The work that a bot is meant to do, against which stalls are judged. Absent if it does not cook. */
  shifts: z
    .array(z.object({ from: t, role: z.enum(ROLES) }))
    .readonly()
    .optional(),
  concurrency: concurrencySchema.optional(),
  mind: z
    .object({
      kind: z.string(),
      base: z.string().optional(),
      hash: z.string().optional(),
      model: z.string().optional(),
      promptHash: z.string().optional(),
      tom: z.boolean(),
      thinking: z.object(thinkingSchema.shape),
    })
    .optional(),
});
export type SeatRecord = z.infer<typeof seatSchema>;

export const headerSchema = z.object({
  type: z.literal('header'),
  format: z.literal(LOG_FORMAT),
  version: z.int(),
  rulesVersion: z.int(),
  packageVersion: z.string(),
  seed: z.int().min(0).max(MAX_SEED),
  layout: z.object({ name: z.string(), rows: z.array(z.string()).readonly() }),
  rules: rulesSchema,
  communication: z.enum(COMMUNICATION_MODES),
  /** Only where a person at a screen may give directions, or address a team. */
  directing: directingSchema.optional(),
  team: formationSchema.optional(),
  seats: z.array(seatSchema).min(1).max(MAX_SEATS),
});
export type LogHeader = z.infer<typeof headerSchema>;

export const ENDINGS = ['finished', 'abandoned', 'error'] as const;
export type Ending = (typeof ENDINGS)[number];

const utteranceSchema = z.union([
  z.object({ phrase: z.enum(PHRASES) }),
  z.object({ text: z.string(), intent: z.enum(INTENTS).optional() }),
]);
const histogramSchema = z.record(z.string().regex(/^\d{1,12}$/), z.int().min(1));
const noteSchema: z.ZodType<Note> = z.looseObject({ kind: z.string() });

/** A tick's messages, directions and notes come before its `tick` record, which commits them. */
export const entrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('message'), t, seat, say: utteranceSchema }),
  /** A message that the communication mode did not allow. Nobody received it. */
  z.object({ type: z.literal('refused'), t, seat, say: utteranceSchema }),
  z.object({ type: z.literal('directive'), t, seat, directive: directiveSchema }),
  /** The person composed a direction or an act from tick `from` until now. For `heldMs` of it, the clock was held back. */
  z.object({ type: z.literal('typing'), t, from: t, ms: z.number().min(0), heldMs: z.number().min(0).optional() }),
  /** The person's directions or acts that wait while the clock stands still. A resumed game keeps them. */
  z.object({
    type: z.literal('waiting'),
    t,
    directives: z.array(directiveSchema).readonly(),
    acts: z.array(teamActSchema).readonly().optional(),
  }),
  /** With `refused`, nobody received it. */
  z.object({ type: z.literal('teamAct'), t, seat, act: teamActSchema, refused: z.enum(ACT_REFUSALS).optional() }),
  /** The seat pressed `interact` for work that needs `role`. Its tick has `stay` instead. */
  z.object({ type: z.literal('outsideRole'), t, seat, role: z.enum(KITCHEN_ROLES) }),
  z.object({ type: z.literal('note'), t, seat, note: noteSchema }),
  z.object({
    type: z.literal('tick'),
    t,
    actions: z.array(z.enum(ACTIONS)).readonly(),
    checksum: z.string().optional(),
  }),
  z.object({ type: z.literal('pause'), t, reason: z.string() }),
  z.object({ type: z.literal('resume'), t, pausedMs: z.number().min(0) }),
  /** The process that hosted the game had stopped, and another went on from the log. No two have the same `by`. */
  z.object({ type: z.literal('takeover'), t, by: z.string() }),
  /** The person's tab was `hidden`, or they were `disconnected`, from tick `from` until now. */
  z.object({ type: z.literal('absence'), t, from: t, reason: z.string(), ms: z.number().min(0) }),
  /** Samples since the last such record. `stillPausedMs` is the length of a pause that no `resume` will close. */
  z.object({
    type: z.literal('timing'),
    t,
    latenessMs: histogramSchema,
    roundTripMs: histogramSchema,
    /** Since the game was first made. From it, a resumed game knows how long it stood still. */
    elapsedMs: z.number().min(0).optional(),
    stillPausedMs: z.number().min(0).optional(),
  }),
  z.object({ type: z.literal('end'), t, ending: z.enum(ENDINGS), score: z.int(), checksum: z.string() }),
]);
export type LogEntry = z.infer<typeof entrySchema>;
export type LogRecord = LogHeader | LogEntry;

/** Takes each record as it happens. It must not block. */
export type LogSink = (record: LogRecord) => void;

export interface GameLog {
  readonly header: LogHeader;
  readonly entries: readonly LogEntry[];
}

export function logLine(record: LogRecord): string {
  return `${JSON.stringify(record)}\n`;
}
