import { z } from 'zod';
import { MAX_SEATS } from '../../env/actions.ts';
import { PERSONA_FIELDS, TEAM_LIMITS } from '../../env/team/formation.ts';
import { formationSchema } from '../../env/team/formation-schema.ts';
import type { Study } from '../../experiments/design/study.ts';
import type { Arrival, Drafting, Pulse, Saving, Stopping, Submission } from '../study-protocol.ts';

const MAX_QUERY_CHARACTERS = 4000;
/** Holds an arrival, and whatever surrounds the answers of a form. */
const BASE_BODY_BYTES = 32_768;
/** The longest that JSON can make one character: `\u0000`. */
const BYTES_PER_CHARACTER = 6;
const BYTES_PER_CHOICE = 1024;
const TEAM_CHARACTERS =
  TEAM_LIMITS.name +
  MAX_SEATS * (TEAM_LIMITS.memberName + PERSONA_FIELDS.length * TEAM_LIMITS.personaField) +
  2 * TEAM_LIMITS.sharedModel;
const BUILDER_STAGES = 5;

const screen = z.string().max(64);
const given = z.union([z.number(), z.string(), z.array(z.int())]).nullable();
const measure = z.number().min(0).max(1e9);

export const arrivalSchema = z.strictObject({
  query: z.string().max(MAX_QUERY_CHARACTERS),
  browser: z.string().regex(/^[\da-f]{32}$/, 'give 32 hex digits'),
  languages: z.array(z.string().max(64)).max(100).default([]),
}) satisfies z.ZodType<Arrival>;

export const pulseSchema = z.strictObject({ isActive: z.boolean() }) satisfies z.ZodType<Pulse>;

export const savingSchema = z.strictObject({
  screen,
  question: z.int().min(0),
  value: given,
}) satisfies z.ZodType<Saving>;

export const draftingSchema = z.strictObject({
  screen,
  team: formationSchema,
  // The last may be followed by a summary.
  stage: z.int().min(0).max(BUILDER_STAGES),
}) satisfies z.ZodType<Drafting>;

export const submissionSchema = z.strictObject({
  screen,
  answers: z.array(given).optional(),
  team: formationSchema.optional(),
  agrees: z.boolean().optional(),
  language: z.string().max(64).optional(),
  device: z
    .strictObject({ hasKeyboard: z.boolean(), width: measure, height: measure, roundTripMs: measure })
    .optional(),
}) satisfies z.ZodType<Submission>;

export const screenSchema = z.strictObject({ screen });

export const stoppingSchema = z.strictObject({ erase: z.boolean() }) satisfies z.ZodType<Stopping>;

/** Enough for the largest form of any of these studies, filled to the brim. */
export function maxBodyBytes(studies: readonly Study[]): number {
  const steps = studies.flatMap(({ timeline }) =>
    timeline.flatMap((step) => (step.type === 'repeat' ? step.steps : [step])),
  );
  const sizes = steps.map((step) => {
    if (step.type === 'form') return TEAM_CHARACTERS * BYTES_PER_CHARACTER;
    const questions = step.type === 'quiz' || step.type === 'questionnaire' ? step.questions : [];
    const each = questions.map(
      (question) => BYTES_PER_CHOICE + ('maxLength' in question ? question.maxLength * BYTES_PER_CHARACTER : 0),
    );
    return each.reduce((sum, bytes) => sum + bytes, 0);
  });
  return BASE_BODY_BYTES + sizes.reduce((most, bytes) => Math.max(most, bytes), 0);
}
