import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../experiments/package-files.ts';
import { needsPython } from '../support/python.ts';
import { mtomInExamples } from './in-examples.ts';

const read = (path: string) => readFileSync(packageFile(path), 'utf8');
const guide = read('docs/bring-your-own-teammate.md');

/** The words of the guide's one `mtom` command that has `part` in it. */
function commandWith(part: string) {
  const lines = [...guide.matchAll(/^npx mtom (.*?)(?: +#.*)?$/gm)].filter(([, line]) => line.includes(part));
  expect(lines).toHaveLength(1);
  return [...lines[0][1].matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}

const meanOf = async (part: string) =>
  JSON.parse(await mtomInExamples(...commandWith(part), '--games', '2', '--json')).mean;

test('the guide shows each example as it is, and no other code', () => {
  const blocks = [...guide.matchAll(/^```(\w+)\n(.*?)^```$/gms)].filter(([, kind]) => !['sh', 'text'].includes(kind));
  const examples = readdirSync(packageFile('examples')).filter((name) => /\.(py|ts|yaml)$/.test(name));
  expect(blocks.map(([, , code]) => code).sort()).toEqual(examples.map((name) => read(`examples/${name}`)).sort());
});

test('the theory of mind plays as the guide says', async () => {
  expect(await meanOf('--mind ./theory-of-mind.ts')).toBeGreaterThan(150);
});

describe('with Python', () => {
  needsPython();

  test('the study passes its check', async () => {
    expect(await mtomInExamples(...commandWith('check study.yaml'))).toContain('my-teammate');
  });

  test('the trained policy scores in a match', async () => {
    for (const row of read('examples/small-kitchen.txt').trim().split('\n')) expect(guide).toContain(`"${row}"`);
    expect(await meanOf('trained.py')).toBeGreaterThan(200);
  });
});
