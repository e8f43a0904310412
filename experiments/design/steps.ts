import { z } from 'zod';
import { PICTURES } from '../../env/looks.ts';
import { MAX_SEED } from '../../env/random.ts';
import { layerShape } from './options.ts';
import { questionSchema, quizQuestionSchema, whenSchema } from './questions.ts';
import { nameSchema, textSchema } from './text.ts';

const MAX_ROUNDS = 50;

const shown = {
  id: nameSchema,
  title: textSchema,
  body: textSchema.optional(),
  when: whenSchema.optional(),
  /** Inside a repeat: the only rounds in which the step is shown, from 1. */
  rounds: z.array(z.int().min(1).max(MAX_ROUNDS)).min(1).optional(),
};

const illustrated = {
  cards: z.array(z.strictObject({ picture: z.enum(PICTURES), title: textSchema, text: textSchema })).default([]),
  /** Shows portraits: of the present teammate inside a repeat over conditions, and of all of them elsewhere. */
  teammates: z.boolean().default(false),
};

const pageSchema = z.strictObject({ type: z.literal('page'), ...shown, ...illustrated });

const gameSchema = z.strictObject({
  type: z.literal('game'),
  ...shown,
  ...layerShape,
  /** The teammate's seat is empty. */
  solo: z.boolean().default(false),
  /** An unscored game counts towards neither the bonus nor the analysis. */
  scored: z.boolean().default(true),
  /** One per round, and the same for every condition and person. The default derives them from the study's seed. */
  seeds: z.array(z.int().min(0).max(MAX_SEED)).min(1).optional(),
});

const questionnaireSchema = z.strictObject({
  type: z.literal('questionnaire'),
  ...shown,
  questions: z.array(questionSchema).min(1),
});

/** `start` names a fixed team with which the builder opens, until the person has formed one. */
const formSchema = z.strictObject({ type: z.literal('form'), ...shown, start: nameSchema.optional() });

const reflectSchema = z.strictObject({ type: z.literal('reflect'), ...shown });

const repeatSchema = z.strictObject({
  type: z.literal('repeat'),
  times: z.int().min(1).max(MAX_ROUNDS),
  /** With this, each within-participant condition gets `times` rounds: in a row, or taking turns. */
  conditions: z.enum(['blocked', 'alternating']).optional(),
  when: whenSchema.optional(),
  steps: z
    .array(z.discriminatedUnion('type', [pageSchema, gameSchema, questionnaireSchema, formSchema, reflectSchema]))
    .min(1),
});

export const stepSchema = z.discriminatedUnion('type', [
  pageSchema,
  z.strictObject({ type: z.literal('consent'), id: nameSchema, title: textSchema, body: textSchema }),
  z.strictObject({ type: z.literal('tutorial'), ...shown }),
  z.strictObject({
    type: z.literal('quiz'),
    ...shown,
    tries: z.int().min(1).max(10).default(2),
    questions: z.array(quizQuestionSchema).min(1),
  }),
  /** Where people get their group. Without it, that happens before the first step that needs one. */
  z.strictObject({ type: z.literal('assign') }),
  gameSchema,
  questionnaireSchema,
  formSchema,
  reflectSchema,
  repeatSchema,
  z.strictObject({ type: z.literal('debrief'), ...shown, ...illustrated }),
]);
export type Step = z.infer<typeof stepSchema>;

/** A step that a participant sees. */
export type ShownStep = Exclude<Step, { type: 'repeat' | 'assign' }>;
export type StepOf<Type extends Step['type']> = Extract<Step, { type: Type }>;
