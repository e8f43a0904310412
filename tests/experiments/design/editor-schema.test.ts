import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { editorSchemaText } from '../../../experiments/design/editor-schema.ts';
import { KEY_DESCRIPTIONS } from '../../../experiments/design/key-descriptions.ts';
import { parseStudy } from '../../../experiments/design/load-study.ts';

const schema = JSON.parse(editorSchemaText());
const REFERENCE = readFileSync('docs/study-files.md', 'utf8');

/** Every key that the format fixes, with its schema. The keys of `words` are the interface's. */
function keysIn(part) {
  if (typeof part !== 'object' || part === null) return [];
  const own = Object.entries(part.properties ?? {}).filter(([key]) => !key.includes('.'));
  return [...own, ...Object.values(part).flatMap(keysIn)];
}

test.each([
  'experiments/studies/mtom.yaml',
  'experiments/studies/concurrent.yaml',
  'experiments/studies/teams.yaml',
  'tests/fixtures/other-factors.yaml',
])('an editor accepts %s, but not with a slip', (file) => {
  const text = readFileSync(file, 'utf8');
  const editor = z.fromJSONSchema(schema);
  expect(editor.safeParse(parse(text)).error).toBeUndefined();
  expect(editor.safeParse(parse(text.replace('type: likert', 'type: likret'))).success).toBe(false);
  expect(editor.safeParse(parse(text.replace(' times:', ' time:'))).success).toBe(false);
});

test('every key is described for editors and in the reference, and no description is left over', () => {
  const keys = keysIn(schema);
  const shown = new Set(keys.map(([, { description }]) => description));
  expect(keys.filter(([, { description }]) => !description).map(([key]) => key)).toEqual([]);
  expect(Object.values(KEY_DESCRIPTIONS).filter((description) => !shown.has(description))).toEqual([]);
  expect(keys.map(([key]) => key).filter((key) => !new RegExp(`[\`.]${key}[\`.]`).test(REFERENCE))).toEqual([]);
  expect(schema.properties.game.properties.rules.properties.gameTicks.default).toBe(500);
});

test("the reference's first example is a study that can go live", () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(REFERENCE);
  expect(parseStudy(example)).toMatchObject({ warnings: [], liveBlockers: [] });
});
