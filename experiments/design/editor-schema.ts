import { z } from 'zod';
import { BUNDLED_LAYOUTS } from '../layouts.ts';
import { INTERFACE_WORDS } from './checks/words.ts';
import { KEY_DESCRIPTIONS } from './key-descriptions.ts';
import { DEFAULT_OPTIONS, isMapping } from './options.ts';
import { studyFileSchema } from './study.ts';

type Schema = Record<string, unknown>;

/** The JSON Schema with which editors complete, explain and check a study file. */
export function editorSchemaText(): string {
  const generated = z.toJSONSchema(studyFileSchema, { io: 'input', target: 'draft-7' });
  return `${JSON.stringify({ title: 'mtom-kitchen study', ...annotated(generated, '', undefined) }, null, 1)}\n`;
}

const OPTION_DEFAULTS: Schema = DEFAULT_OPTIONS;

/** `name` is the key that the schema is under. Options are all optional in zod, so their `defaults` are passed down. */
function annotated(schema: Schema, name: string, defaults: unknown): Schema {
  if (name === 'words') return { ...schema, additionalProperties: wordsSchema() };
  const result = { ...schema };
  for (const part of ['items', 'additionalProperties']) {
    const inner = schema[part];
    if (isMapping(inner)) result[part] = annotated(inner, name, undefined);
  }
  for (const part of ['anyOf', 'oneOf']) {
    const variants = schema[part];
    if (Array.isArray(variants)) result[part] = variants.map((variant: Schema) => annotated(variant, name, defaults));
  }
  if (isMapping(schema.properties))
    result.properties = described(schema.properties as Record<string, Schema>, name, defaults);
  if (defaults !== undefined && !isMapping(defaults)) result.default = defaults;
  if (name === 'layout') result.examples = BUNDLED_LAYOUTS;
  // The loader takes these too, so an editor must not underline them.
  if (schema.type === 'string' && !schema.enum && !schema.const) result.type = ['string', 'number', 'boolean'];
  if (schema.type === 'object' && !schema.required) result.type = ['object', 'null'];
  return result;
}

function described(properties: Record<string, Schema>, name: string, defaults: unknown): Schema {
  const parent = (properties.type ?? properties.rule)?.const ?? name;
  const entries = Object.entries(properties).map(([key, schema]) => {
    const description = KEY_DESCRIPTIONS[`${parent}.${key}`] ?? KEY_DESCRIPTIONS[key];
    const inner = isMapping(defaults) ? defaults[key] : OPTION_DEFAULTS[key];
    return [key, { description, ...annotated(schema, key, inner) }];
  });
  return Object.fromEntries(entries);
}

function wordsSchema(): Schema {
  const properties = [...INTERFACE_WORDS].map(([key, english]) => [key, { description: `In English: ${english}` }]);
  return { type: 'object', properties: Object.fromEntries(properties), additionalProperties: false };
}
