import { expect, test } from 'vitest';
import { z } from 'zod';
import { findJson } from '../../../agent/llm/find-json.ts';
import { ON_DEMAND_SCHEMAS } from '../../../agent/llm/on-demand/forms.ts';
import { EXAMPLES, formatLines } from '../../../agent/llm/reply-formats.ts';
import { REPLY_SCHEMAS } from '../../../agent/llm/reply-schemas.ts';
import { ALL_MODULES, LANGUAGES, MODULES } from '../../../agent/mind/mind.ts';
import { DEFAULT_REPLIES } from '../../support/model-server.ts';

interface Node {
  readonly type?: string;
  readonly properties?: Record<string, Node>;
  readonly items?: Node;
  readonly anyOf?: Node[];
}

/** Every schema inside one, with the number of objects and arrays that it is or lies in. */
function nodesOf(node: Node, above = 0): { node: Node; level: number }[] {
  const level = above + (node.properties || node.items ? 1 : 0);
  const inner = [...Object.values(node.properties ?? {}), ...(node.anyOf ?? []), ...(node.items ? [node.items] : [])];
  return [{ node, level }, ...inner.flatMap((child) => nodesOf(child, level))];
}

test.each(ALL_MODULES)("the %s schema keeps to OpenAI's strict mode and Azure's limits", (module) => {
  const { portable } = { ...REPLY_SCHEMAS, ...ON_DEMAND_SCHEMAS }[module];
  const nodes = nodesOf(portable);
  const objects = nodes.map(({ node }) => node).filter(({ type }) => type === 'object');
  expect(objects[0]).toBe(portable);
  for (const node of objects) {
    expect(node).toMatchObject({ additionalProperties: false, required: Object.keys(node.properties ?? {}) });
  }
  const keywords = ['type', 'properties', 'required', 'additionalProperties', 'items', 'anyOf', 'enum'];
  expect(keywords).toEqual(expect.arrayContaining(nodes.flatMap(({ node }) => Object.keys(node))));
  expect(objects.flatMap(({ properties = {} }) => Object.keys(properties)).length).toBeLessThanOrEqual(100);
  expect(Math.max(...nodes.map(({ level }) => level))).toBeLessThanOrEqual(5);
});

test.each(MODULES)('the %s schema admits a good reply and no other shape', (module) => {
  const schema = z.fromJSONSchema(REPLY_SCHEMAS[module].portable);
  expect(schema.safeParse(DEFAULT_REPLIES[module]).success).toBe(true);
  expect(schema.safeParse({ ...DEFAULT_REPLIES[module], extra: 1 }).success).toBe(false);
});

test.each(MODULES)('the %s prompt mentions JSON and shows replies that fit the schema', (module) => {
  const schema = z.fromJSONSchema(REPLY_SCHEMAS[module].bounded);
  for (const language of LANGUAGES) {
    const found = findJson([...formatLines(module, language), EXAMPLES[module]].join('\n').split('JSON')[1] ?? '');
    const examples = 'objects' in found ? found.objects : [];
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) expect(schema.parse(example)).toEqual(example);
  }
});
