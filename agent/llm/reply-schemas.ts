import { z } from 'zod';
import { INTENTS } from '../../env/messages.ts';
import { macroSchema } from '../macros.ts';
import type { ScheduledModule } from '../mind/mind.ts';
import { comparisonSchema, taskSchema } from '../tasks.ts';
import type { JsonSchema, ReplySchema } from './model/dialect.ts';
import { WORD_LIMITS } from './word-limits.ts';

/** Fewer than the hands would take: a longer list is slow to write, and would expire before it was done. */
export const ASKED_TASKS = 4;
export const ASKED_COMPARISONS = 3;

/** Generous, so that a length limit stops only a text that has already passed its word limit. */
const CHARACTERS_PER_WORD = 8;

const NEEDLESS = ['$schema', 'minimum', 'maximum'];
const BOUNDS = ['maxItems', 'maxLength'];

export const boundedText = (kind: keyof typeof WORD_LIMITS) => z.string().max(WORD_LIMITS[kind] * CHARACTERS_PER_WORD);
const [priorityTask] = taskSchema.options;
const task = z.union([
  priorityTask,
  z.object({ when: z.array(comparisonSchema).max(ASKED_COMPARISONS), do: macroSchema }),
]);

/** What a server is asked to hold each module's reply to. Models write the keys in this order. */
export const REPLY_SCHEMAS: Readonly<Record<ScheduledModule, ReplySchema>> = {
  theoryOfMind: replySchema(z.object({ belief: boundedText('belief') })),
  reflection: replySchema(z.object({ guideline: boundedText('guideline') })),
  policy: replySchema(z.object({ thought: boundedText('thought'), tasks: z.array(task).max(ASKED_TASKS) })),
  message: replySchema(z.object({ message: boundedText('message').nullable(), intent: z.enum(INTENTS).nullable() })),
};

export function replySchema(schema: z.ZodObject): ReplySchema {
  const whole = z.toJSONSchema(schema);
  return {
    portable: strict(whole, [...NEEDLESS, ...BOUNDS]) as JsonSchema,
    bounded: strict(whole, NEEDLESS) as JsonSchema,
  };
}

/** Strict mode has no `oneOf`, and `enum` is more widely understood than `const`. */
function strict(node: unknown, omitted: readonly string[]): unknown {
  if (Array.isArray(node)) return node.map((entry) => strict(entry, omitted));
  if (typeof node !== 'object' || node === null) return node;
  const kept = Object.entries(node).filter(([keyword]) => !omitted.includes(keyword));
  return Object.fromEntries(
    kept.map(([key, value]) => {
      if (key === 'const') return ['enum', [value]];
      return [key === 'oneOf' ? 'anyOf' : key, strict(value, omitted)];
    }),
  );
}
