import { z } from 'zod';
import { INTENTS } from '../../env/messages.ts';
import type { Module } from '../mind/mind.ts';
import { taskSchema } from '../tasks.ts';
import type { JsonSchema } from './model/dialect.ts';

/** Keywords that Azure's strict mode refuses. The reader of replies enforces the limits instead. */
const UNPORTABLE = new Set(['$schema', 'minimum', 'maximum', 'maxItems']);

/** What a server is asked to hold each module's reply to. Models write the keys in this order. */
export const REPLY_SCHEMAS: Readonly<Record<Module, JsonSchema>> = {
  theoryOfMind: strictSchema(z.object({ belief: z.string() })),
  reflection: strictSchema(z.object({ guideline: z.string() })),
  policy: strictSchema(z.object({ thought: z.string(), tasks: z.array(taskSchema) })),
  message: strictSchema(z.object({ message: z.string().nullable(), intent: z.enum(INTENTS).nullable() })),
};

function strictSchema(schema: z.ZodObject): JsonSchema {
  return portable(z.toJSONSchema(schema)) as JsonSchema;
}

/** Strict mode has no `oneOf`, and `enum` is more widely understood than `const`. */
function portable(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(portable);
  if (typeof node !== 'object' || node === null) return node;
  const entries = Object.entries(node).filter(([keyword]) => !UNPORTABLE.has(keyword));
  return Object.fromEntries(
    entries.map(([key, value]) =>
      key === 'const' ? ['enum', [value]] : [key === 'oneOf' ? 'anyOf' : key, portable(value)],
    ),
  );
}
