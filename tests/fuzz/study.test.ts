import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { chooseCell } from '../../experiments/design/assignment.ts';
import { parseStudy } from '../../experiments/design/load-study.ts';
import { gamesOf, optionsFor, planFor, seedFor } from '../../experiments/design/plan.ts';
import { summaryOf } from '../../experiments/design/summary.ts';
import { maxBodyBytes } from '../../server/study/request-bodies.ts';
import { shortStudyText, tinyStudyText } from '../support/studies.ts';
import { mangled, mutated, nested, PROTOTYPE_KEYS } from './mutations.ts';
import { PATIENCE, runs, verdicts } from './runs.ts';

const TINY = tinyStudyText();
const OTHER = readFileSync('tests/fixtures/other-factors.yaml', 'utf8');
const YAML_SIGNS = [
  ...'{}[],:"\'#|>\n\t',
  '- ',
  '? ',
  '&a ',
  '*a ',
  '<<: ',
  '!!set ',
  '!!binary ',
  '---\n',
  '%YAML 1.1\n',
];

/** As a server does: stored as JSON, then assigned and unrolled. */
function useStudy(text: string): void {
  const loaded = parseStudy(text).study;
  const study = JSON.parse(JSON.stringify(loaded));
  expect(summaryOf(study)).toEqual(summaryOf(loaded));
  const cell = chooseCell(study, { pool: 'test', holdings: [], capOf: () => 1 });
  expect(planFor(study, cell)).toEqual(planFor(loaded, cell));
  for (const game of gamesOf(study)) {
    expect(seedFor(study, game)).toBeGreaterThanOrEqual(0);
    expect(study.layouts[optionsFor(study, game).game.layout]).toBeInstanceOf(Array);
  }
  expect(maxBodyBytes([study])).toBeGreaterThan(0);
}

/** A name is changed wherever it stands, so that what refers to it still does. */
function renamed(text: string) {
  const names = [...new Set(text.match(/\b[a-z]\w+\b/g))];
  return fc
    .tuple(fc.constantFrom(...names), fc.constantFrom(...PROTOTYPE_KEYS, '0', '1', 'all', 'null', 'teammate', 'a+b'))
    .map(([name, other]) => text.replace(new RegExp(`\\b${name}\\b`, 'g'), other));
}

test('a study is refused, or can be stored, assigned and unrolled', PATIENCE, () => {
  const { judge, expectBoth } = verdicts();
  const changed = (text: string) => mutated(parse(text)).map((study) => stringify(study));
  const studies = fc.oneof(
    ...[TINY, OTHER].flatMap((text) => [changed(text), renamed(text), mangled(text, YAML_SIGNS)]),
    changed(shortStudyText()),
    fc.string({ unit: fc.constantFrom(...YAML_SIGNS, 'name', ' ') }),
  );
  fc.assert(
    fc.property(studies, (text) => judge(() => useStudy(text))),
    runs(30),
  );
  expectBoth();
  expect(Object.keys(Object.prototype)).toEqual([]);
});

const levels = (count: number) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`l${index}`, {}]));
const doubling = (wrap: (alias: string) => string) =>
  Array.from({ length: 28 }, (_, index) => `a${index + 1}: &a${index + 1} ${wrap(`*a${index}`)}\n`).join('');

test.each([
  ['aliases that double', `a0: &a0 x\n${doubling((alias) => `[${alias}, ${alias}]`)}${TINY}`, 'aliases written out'],
  ['merges that double', `a0: &a0 {x: 1}\n${doubling((a) => `{p: {<<: ${a}}, q: {<<: ${a}}}`)}`, /aliases|deep/],
  ['an alias inside its own anchor', `${TINY}x: &x [*x]\n`, 'repeats an anchor'],
  ['brackets 70,000 deep', `\nname: ${nested(70_000)}`, 'line 2, column 207: this nests over'],
  ['half a million accents on one letter', `name: a${'\u0301\u0316'.repeat(250_000)}`, 'over 200 accents'],
  ['dashes 5,000 deep', `${'- '.repeat(5000)}x`, 'levels deep'],
  [
    'hundreds of factors of one level',
    tinyStudyText({
      factors: Object.fromEntries(
        Object.keys(levels(300)).map((name) => [name, { kind: 'between', levels: levels(1) }]),
      ),
    }),
    'there are 302 factors',
  ],
  [
    'factors that multiply out',
    tinyStudyText({
      factors: Object.fromEntries([...'abcdefghijkl'].map((name) => [name, { kind: 'between', levels: levels(9) }])),
    }),
    'the limit is 64',
  ],
])('a study with %s is refused at once', (_, text, cause) => {
  expect(() => parseStudy(text)).toThrow(cause);
});
