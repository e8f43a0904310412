import { z } from 'zod';
import { nearest, quoted, suggestionFor } from '../suggestions.ts';
import type { Scalar } from './written.ts';

const TRUTHS = new Map([
  ...['true', 'yes', 'on', 'y'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', 'n'].map((word) => [word, false] as const),
]);

/** `meant` is the likely intention, where there is one. */
export type ScalarReading =
  | { readonly value: unknown }
  | { readonly problem: string; readonly suggestion: string; readonly meant?: string | undefined };

/** The schema decides what the characters mean, so `00123` is a code in one place and a number in another. */
export function readScalar(schema: z.ZodType, { text, value }: Scalar, label: string): ScalarReading {
  const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : value;
  const choices = choicesOf(schema);
  const readings = [text, number, TRUTHS.get(text.toLowerCase()), sameButForCase(text, choices)];
  // Only a pattern, such as a currency's or a language's, can refuse a text and take it in another case.
  const recased = [text.toLowerCase(), text.toUpperCase(), text.replace(/^\w+/, (start) => start.toLowerCase())];
  const fitting = [...readings, ...recased].find(
    (reading) => reading !== undefined && schema.safeParse(reading).success,
  );
  if (fitting !== undefined) return { value: fitting };
  const problem = `${label} cannot be ${quoted(text)}.`;
  if (schema instanceof z.ZodEnum)
    return { problem, suggestion: suggestionFor(text, choices), meant: nearest(text, choices) };
  const own = ownKindOf(schema);
  if (own) {
    const meant = /^\w[\w -]*$/.test(text) ? nearest(text, choices) : undefined;
    const names = meant ? suggestionFor(text, choices) : `Use one of: ${choices.join(', ')}. Your own is ${own}.`;
    return { problem, suggestion: names, meant };
  }
  const [issue] = schema.safeParse(text).error?.issues ?? [];
  if (schema instanceof z.ZodString && issue?.code === 'invalid_format')
    return { problem, suggestion: `${issue.message.replace(/^./, (first) => first.toUpperCase())}.` };
  const hasComma = schema instanceof z.ZodNumber && /\d,\d/.test(text);
  return { problem, suggestion: `Give ${expectationOf(schema)}${hasComma ? ', with no comma (0.5, or 1000)' : ''}.` };
}

/** For a choice between our names and the user's own code: how that is written. */
function ownKindOf(schema: z.core.$ZodType): string | undefined {
  if (!(schema instanceof z.ZodUnion)) return undefined;
  return schema.options.find((option) => option instanceof z.ZodString)?.description;
}

export function sameButForCase(written: string, known: readonly string[]): string | undefined {
  return known.find((name) => name.toLowerCase() === written.toLowerCase());
}

export function choicesOf(schema: z.core.$ZodType): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  if (schema instanceof z.ZodLiteral) return [...schema.values].map(String);
  return schema instanceof z.ZodUnion ? schema.options.flatMap(choicesOf) : [];
}

/** What a schema takes, in words that follow "Give". */
export function expectationOf(schema: z.core.$ZodType): string {
  if (schema instanceof z.ZodBoolean) return 'true or false';
  if (schema instanceof z.ZodNumber) return numbersOf(schema);
  if (schema instanceof z.ZodString && schema.description) return schema.description;
  if (schema instanceof z.ZodString)
    return schema.maxLength ? `text of up to ${schema.maxLength.toLocaleString('en')} characters` : 'text';
  if (schema instanceof z.ZodArray) return 'a list, as [a, b] or with "- " before each item';
  if (schema instanceof z.ZodLiteral) return choicesOf(schema).join(' or ');
  if (schema instanceof z.ZodEnum) return `one of: ${choicesOf(schema).join(', ')}`;
  if (schema instanceof z.ZodUnion) return [...new Set(schema.options.map(expectationOf))].join(', or ');
  return 'keys and their values, as "key: value"';
}

function numbersOf(schema: z.ZodNumber): string {
  const kind = schema.safeParse(0.5).error?.issues.some(({ code }) => code === 'invalid_type')
    ? 'whole number'
    : 'number';
  const [least, most] = [schema.minValue, schema.maxValue].map((bound) =>
    bound !== null && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : null,
  );
  if (least === null) return `a ${kind}`;
  const isAbove = !schema.safeParse(least).success;
  if (most === null) return isAbove ? `a ${kind} above ${least}` : `a ${kind}, ${least} or more`;
  return isAbove ? `a ${kind} above ${least}, up to ${most}` : `a ${kind} from ${least} to ${most}`;
}
