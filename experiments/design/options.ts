import { z } from 'zod';
import { type OnDemandModule, onDemandModulesOf } from '../../agent/mind/on-demand.ts';
import { thinkingSchema } from '../../agent/mind/settings.ts';
import { PLAYER_NAMES, type PlayerName, SKILLS } from '../../agent/player-spec.ts';
import { concurrencyOf, concurrencySchema } from '../../agent/process/concurrency.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import type { Formation } from '../../env/team/formation.ts';
import { COMMUNICATION_MODES } from '../trial/communication.ts';
import { DEFAULT_DIRECTING, type Directing, directingSchema } from '../trial/directing.ts';

export const MINDS = ['builtin', 'llm'] as const;
export type MindKind = (typeof MINDS)[number];

/** Which modules a member has does not depend on its team, which a person has yet to form. */
const ANY_TEAM: Formation = { name: '', members: [], links: [], sharedModel: { task: '', team: '' } };

export function isOurMind(name: string): name is MindKind {
  return MINDS.some((known) => known === name);
}

export function isOurPlayer(name: string): name is PlayerName {
  return PLAYER_NAMES.some((known) => known === name);
}

/** Editors get these patterns too, and JSON Schema has no flags. A description follows "Your own is". */
const ownMind = z
  .string()
  .regex(/\.[Mm]?[JjTt][Ss]$/)
  .describe('a module, as in ./my-tom.ts');
const ownPlayer = z
  .string()
  .regex(/^[Ee][Xx][Ee][Cc]:|\.[Mm]?[JjTt][Ss]$/)
  .describe('a module, as in ./agent.ts, or a program, as in "exec:python agent.py"');

/** The same keys, all optional and with no defaults, so that a layer changes only what it names. */
function overridesOf(schema: z.ZodObject): z.ZodType<Record<string, unknown>> {
  const entries = Object.entries(schema.shape).map(([key, field]: [string, z.ZodType]) => {
    const bare = (
      field instanceof z.ZodDefault || field instanceof z.ZodPrefault ? field.unwrap() : field
    ) as z.ZodType;
    return [key, (bare instanceof z.ZodObject ? overridesOf(bare) : bare).optional()] as const;
  });
  return z.strictObject(Object.fromEntries(entries));
}

const gameOptionsSchema = z.strictObject({
  /** A key of the study's `layouts`. */
  layout: z.string().min(1).default('counter-circuit'),
  rules: rulesSchema.prefault({}),
  communication: z.enum(COMMUNICATION_MODES).default('none'),
  messageKeys: z.boolean().default(false),
  pauseButton: z.boolean().default(false),
  whenHidden: z.enum(['pause', 'continue']).default('pause'),
  // These, and the agent's for concurrent work, have no default here, so that a study without them keeps its hash.
  ...directingSchema.partial().shape,
  /** A key of the study's `teams`, or `formed`. */
  team: z.string().min(1).optional(),
});

const agentOptionsSchema = z.strictObject({
  player: z.union([z.enum(PLAYER_NAMES), ownPlayer]).default('tom'),
  skill: z.enum(SKILLS).optional(),
  pace: z.number().min(0).max(1).optional(),
  mind: z.union([z.enum(MINDS), ownMind]).default('builtin'),
  ...concurrencySchema.partial().shape,
  /** The teammate speaks the participant's language. */
  thinking: thinkingSchema
    .omit({ language: true })
    .extend({ latency: thinkingSchema.shape.latency.unwrap().default('real') })
    .prefault({}),
});

const optionsSchema = z.strictObject({ game: gameOptionsSchema.prefault({}), agent: agentOptionsSchema.prefault({}) });
export type Options = z.infer<typeof optionsSchema>;

/** The study, each level and each game step may hold these two keys. */
export const layerShape = {
  game: overridesOf(gameOptionsSchema).optional(),
  agent: overridesOf(agentOptionsSchema).optional(),
};
export const ruleChangesSchema = overridesOf(rulesSchema);
export type Layer = z.infer<z.ZodObject<typeof layerShape>>;

/** Later layers outrank earlier ones, key by key. */
export function optionsOf(layers: readonly Layer[]): Options {
  return optionsSchema.parse(layers.reduce<unknown>((below, { game, agent }) => merged(below, { game, agent }), {}));
}

/** What every option that has a default is when no layer names it. */
export const DEFAULT_OPTIONS: Options = optionsOf([
  { game: DEFAULT_DIRECTING, agent: { process: 'off', directions: false, aware: false } },
]);

/** How the person types to their teammate or team. Undefined if they cannot. A team's screen has no microphone. */
export function directingOf({ game, agent }: Options): Directing | undefined {
  const { whileTyping = DEFAULT_DIRECTING.whileTyping, speech = DEFAULT_DIRECTING.speech } = game;
  if (game.team !== undefined) return { whileTyping, speech: false };
  return agent.directions ? { whileTyping, speech } : undefined;
}

/** What the minds of a game with these options can be asked, besides the modules that run on a schedule. */
export function onDemandModulesIn({ game, agent }: Options): OnDemandModule[] {
  const uses = { concurrency: concurrencyOf(agent), team: game.team === undefined ? undefined : ANY_TEAM };
  return onDemandModulesOf(uses);
}

/** Mappings are merged key by key, and anything else is replaced. */
export function merged(below: unknown, above: unknown): unknown {
  if (!isMapping(below) || !isMapping(above)) return above === undefined ? below : above;
  const changed = Object.entries(above).map(([key, value]) => [key, merged(below[key], value)]);
  return { ...below, ...Object.fromEntries(changed) };
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Each single value inside `value`, with the keys that lead to it. */
export function settingsOf(
  value: unknown,
  path: readonly string[] = [],
): { path: readonly string[]; value: unknown }[] {
  if (!isMapping(value)) return value === undefined ? [] : [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => settingsOf(inner, [...path, key]));
}
