import fc from 'fast-check';
import { z } from 'zod';
import { mangled, mutation, nested, oddText, oddValue, PROTOTYPE_KEYS } from './mutations.ts';

/** Values that the server has given out, by their key, so that requests can name things that exist. */
export class KnownValues {
  readonly #byKey = new Map<string, Set<string>>();

  learn(value: unknown, key = ''): void {
    if (typeof value === 'string' && value.length < 100)
      this.#byKey.set(key, (this.#byKey.get(key) ?? new Set()).add(value));
    if (typeof value !== 'object' || value === null) return;
    for (const [name, child] of Object.entries(value)) this.learn(child, Array.isArray(value) ? key : name);
  }

  fitting(key: string, { pattern = '' }): string[] {
    const values = this.#byKey.get(key) ?? this.#byKey.get(key.replace(/s$/, '')) ?? this.#byKey.get('id') ?? [];
    return [...values].filter((value) => new RegExp(pattern).test(value));
  }
}

/** Values that a route's own schema takes, or nearly. */
export function fitting(schema: z.ZodType | undefined, known: KnownValues): fc.Arbitrary<unknown> {
  function build(node, key: string) {
    if ('const' in node || node.enum) return fc.constantFrom(...(node.enum ?? [node.const]));
    const variants = node.anyOf ?? node.oneOf ?? (Array.isArray(node.type) && node.type.map((type) => ({ type })));
    if (variants) return fc.oneof(...variants.map((variant) => build(variant, key)));
    if (node.type === 'null' || node.type === 'boolean') return node.type === 'null' ? fc.constant(null) : fc.boolean();
    if (node.type === 'array') return fc.array(build(node.items, key), { maxLength: 3 });
    if (node.type === 'integer' || node.type === 'number')
      return fc.constantFrom(0, 1, 1, 2, node.minimum ?? -1, node.maximum ?? 1e308);
    if (node.type === 'string') {
      const real = fc.constantFrom('0123456789abcdef', ...known.fitting(key, node));
      return fc.oneof({ weight: 2, arbitrary: real }, { weight: 1, arbitrary: oddText });
    }
    if (node.type !== 'object') return oddValue;
    if (!node.properties)
      return fc.dictionary(build({ type: 'string' }, 'group'), build(node.additionalProperties, key), { maxKeys: 2 });
    const fields = Object.entries(node.properties).map(([name, field]) => [name, build(field, name)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: node.required ?? [], noNullPrototype: true });
  }
  return schema ? build(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), '') : fc.constant({});
}

/** Half are sent as they are. */
export function bodies(valid: fc.Arbitrary<unknown>): fc.Arbitrary<string | Uint8Array> {
  const whole = valid.map((body) => JSON.stringify(body));
  const changed = fc.tuple(valid, mutation).map(([body, mutate]) => JSON.stringify(mutate(body)));
  const broken = fc.oneof(
    whole.chain((text) => mangled(text, [...'{}[],:"\\'])),
    fc.tuple(whole, fc.constantFrom(...PROTOTYPE_KEYS)).map(([text, key]) => `{"${key}":${text},${text.slice(1)}`),
    fc.constantFrom(500, 15_000).map((depth) => `{"value":${nested(depth)}}`),
    fc.uint8Array(),
  );
  return fc.oneof({ weight: 3, arbitrary: whole }, { weight: 2, arbitrary: changed }, { weight: 1, arbitrary: broken });
}

export const inPath = (value: unknown) => encodeURIComponent(Buffer.from(String(value).slice(0, 500)).toString());

const ODD_HEADERS = {
  'Content-Type': ['text/plain', 'application/json; charset=utf-7', 'application/json; charset="', ';', ''],
  'Content-Encoding': ['gzip', 'br', 'x'],
  'Accept-Encoding': ['gzip', '*;q=0', ';;'],
  Authorization: ['Bearer', 'Bearer a.b', 'Bearer .', 'Bearer __proto__.x', 'Basic ='],
  Cookie: ['%', '=', 'a=%E0%A4%A', '__proto__=1'],
  Host: ['[', 'a b', 'x:99999', '\xff'],
  Origin: ['null', '://'],
  Range: ['bytes=99999999-', 'bytes=-0', 'bytes=0-1,5-6', 'x'],
  Expect: ['nothing'],
  'If-Match': ['"x"'],
  'If-Modified-Since': ['never'],
  'X-Forwarded-For': ['', ',', ':::::::::::', '1:2:3:4:5:6:7:8:9:10', '__proto__', 'x'.repeat(3000)],
  'X-Forwarded-Host': ['[', 'a b'],
  'X-Forwarded-Proto': ['https', 'x,'],
};

export const oddHeader = fc.constantFrom(
  ...Object.entries(ODD_HEADERS).flatMap(([name, values]) => values.map((value) => ({ [name]: value }))),
);

/** Mostly none. */
export const someHeaders = fc.oneof({ weight: 5, arbitrary: fc.constant({}) }, { weight: 1, arbitrary: oddHeader });

export const PATH_SIGNS = [...'/.%?&=#*\\;:@', '..', '%2e%2e/', '%00', '%ff', '%E0%A4%A', '//', '[]', '?pool[a]=1'];

/** What Node's client agrees to send. */
export const sendable = (path: string) => path.replace(/[^\x21-\xff]/g, '%') || '/';
