import { z } from 'zod';
import { DEFAULT_PROMPTS, ON_DEMAND_PROMPTS, type Prompts } from '../../agent/llm/prompts.ts';
import { TEAMMATE_HATS } from '../../env/looks.ts';
import { MAX_SEED } from '../../env/random.ts';
import { writtenTeamSchema } from '../teams/team-file-schema.ts';
import { analysisSchema } from './analysis-rules.ts';
import { layerShape, ruleChangesSchema } from './options.ts';
import { recruitingSchema } from './recruiting.ts';
import { reviewSchema } from './review-rules.ts';
import { stepSchema } from './steps.ts';
import { languageSchema, MAX_TEXT_CHARACTERS, nameSchema, textSchema } from './text.ts';

/** Rises only with a change that would make an older file mean something else. */
export const STUDY_FORMAT = 1;

const factorSchema = z.strictObject({
  kind: z.enum(['between', 'within']),
  levels: z.record(nameSchema, z.strictObject(layerShape)),
});

/** In units of the currency, such as 0.50. */
const money = z.number().min(0).max(1000);
const currency = z.string().regex(/^[A-Z]{3}$/, 'give a currency code, such as USD or GBP');

const bonusSchema = z.discriminatedUnion('rule', [
  z.strictObject({ rule: z.literal('none') }),
  /** `amount` for each score (solo, and the best with each teammate) that is in the top `share` of the group. */
  z.strictObject({
    rule: z.literal('topShare'),
    currency,
    share: z.number().gt(0).max(1).default(0.25),
    amount: money,
  }),
  /** `amount` for each point of every scored game. */
  z.strictObject({ rule: z.literal('perPoint'), currency, amount: money, max: money.optional() }),
]);

const PROMPT_NAMES = Object.keys({ ...DEFAULT_PROMPTS, ...ON_DEMAND_PROMPTS }) as (keyof Prompts)[];

/** Flags outrank these, and these outrank the environment. The key is never in a study file. */
const modelSchema = z.strictObject({
  name: z.string().min(1).optional(),
  baseUrl: z.string().min(1).optional(),
  timeoutSeconds: z.number().min(0.01).max(3600).optional(),
  concurrency: z.int().min(1).optional(),
  requestsPerMinute: z.int().min(1).optional(),
  /** In US dollars per million tokens. */
  prices: z.strictObject({ input: money, output: money, cachedInput: money.optional() }).optional(),
  budgetUsd: z.number().min(0).optional(),
  parameters: z.record(z.string(), z.json()).optional(),
  prompts: z.partialRecord(z.enum(PROMPT_NAMES), z.string().max(MAX_TEXT_CHARACTERS)).default({}),
});

const intakeSchema = z.strictObject({
  /** Usable completions wanted in each group. */
  target: z.int().min(1).max(100_000).default(20),
  /** People in the study at one time. */
  maxActive: z.int().min(1).max(100_000).default(100),
  /** Inactivity after which a person's place goes to someone else. */
  leaseMinutes: z.number().gt(0).max(1440).default(10),
  /** How long a person may wait for a place before they are sent away. */
  waitMinutes: z.number().min(0).max(120).default(5),
});

const deviceSchema = z.strictObject({
  /** Of the window, in CSS pixels. */
  minWidth: z.int().min(0).default(1000),
  minHeight: z.int().min(0).default(560),
  maxRoundTripMs: z.int().min(1).default(400),
});

export const studyFileSchema = z.strictObject({
  format: z.literal(STUDY_FORMAT),
  /** Names the study's data. Participants never see it. */
  name: nameSchema,
  title: textSchema,
  languages: z.array(languageSchema).min(1).max(20).default(['en']),
  seed: z.int().min(0).max(MAX_SEED).default(1),
  ...layerShape,
  factors: z.record(nameSchema, factorSchema).default({}),
  /** One for each within-participant condition, or one for all. */
  teammates: z
    .record(nameSchema, z.strictObject({ name: textSchema, hat: z.enum(TEAMMATE_HATS) }))
    .default({ teammate: { name: { en: 'Teammate', zh: '队友' }, hat: 'cap' } }),
  /** Formations that the experimenter fixes. This and the next are absent from a study with no team. */
  teams: z.record(nameSchema, writtenTeamSchema).optional(),
  /** For a team's games, just above the study's `game.rules`. A loaded study has a team's order flow in it. */
  teamRules: ruleChangesSchema.optional(),
  scales: z.record(nameSchema, z.array(textSchema).min(2).max(11)).default({}),
  timeline: z.array(stepSchema).min(1).max(200),
  intake: intakeSchema.prefault({}),
  device: deviceSchema.prefault({}),
  model: modelSchema.prefault({}),
  recruiting: recruitingSchema.default({ link: { exits: {} } }),
  bonus: bonusSchema.default({ rule: 'none' }),
  /** These two are not filled in when they are absent, so that a study without them keeps its hash. */
  review: reviewSchema.optional(),
  analysis: analysisSchema.optional(),
  /** By language: replaces the words of buttons, notices and the game, which ship in English and Chinese. */
  words: z.record(languageSchema, z.record(z.string(), z.string().max(MAX_TEXT_CHARACTERS))).default({}),
});
export type StudyFile = z.infer<typeof studyFileSchema>;

/** SHA-256, by path as the study writes it. */
export type FileHashes = Readonly<Record<string, string>>;

/** A checked study that needs no other file but its own teammates'. This is what is hashed, and stored with the data. */
export interface Study extends Omit<StudyFile, 'model'> {
  readonly model: Omit<StudyFile['model'], 'prompts'> & { readonly prompts: Prompts };
  /** The rows of every layout that the options name. A file's key is its base name, never its path. */
  readonly layouts: Readonly<Record<string, readonly string[]>>;
  /** By the name of each player or mind that is the researcher's own. This and the next are absent if empty. */
  readonly code?: Readonly<Record<string, FileHashes>>;
  /** The mind modules that rest on a language model. Only loading one tells, so a server writes this in. */
  readonly modelMinds?: readonly string[];
}
