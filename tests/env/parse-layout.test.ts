import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../env/input-error.ts';
import { layoutWarnings } from '../../env/layout-warnings.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import { loadLayout, PAIR_LAYOUTS } from '../../experiments/layouts.ts';

const CLEAN = '#BD#\n#1.S\n####';

describe('a bad layout is refused with its line and column', () => {
  test.each([
    ['ragged', '####\n#1.##\n####', 'line 2, column 5: this row has 5 tiles but the first has 4'],
    ['short row', '####\n#1#\n####', 'line 2, column 4: this row has 3 tiles'],
    ['open border', '####\n#1..\n####', 'line 2, column 4: the border is open'],
    ['start on the border', '#1##\n#..#\n####', 'line 1, column 2: the border is open'],
    ['unknown symbol', '####\n#1?#\n####', 'line 2, column 3: unknown symbol "?"'],
    ['no start', '####\n#..#\n####', 'line 2, column 2: no chef has a start'],
    ['a seat twice', '####\n#11#\n####', 'line 2, column 3: seat 1 has a second start'],
    ['a gap in the seats', '####\n#13#\n####', 'line 2, column 3: seat 3 has a start but seat 2 has none'],
    ['a station in a corner', 'B###\n#1.#\n####', 'line 1, column 1: no chef can reach this bread station'],
    ['a pan in a closed room', '#####\n#1#.P\n#####', 'line 2, column 5: no chef can reach this pan'],
    ['after comments and indentation', '// mine\n\n  ####\n  #1?#\n  ####', 'line 4, column 5: unknown symbol'],
    ['empty', '\n\n', 'line 1, column 1: the layout is empty'],
    ['too wide', '#'.repeat(100_000), 'line 1, column 41: a layout is at most 40 tiles wide'],
    ['too high', '###\n'.repeat(41), 'line 41, column 1: a layout is at most 40'],
  ])('%s', (_, text, message) => {
    expect(() => parseLayout(text, 'mine.txt')).toThrow(`mine.txt, ${message}`);
  });
});

test.each([
  ['a BOM', `\uFEFF${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['lower case', CLEAN.toLowerCase()],
  ['blank lines and trailing spaces', `\n${CLEAN.replaceAll('\n', ' \t\n\n')}\n\n`],
])('a layout with %s reads like a clean one', (_, text) => {
  expect(parseLayout(text)).toEqual(parseLayout(CLEAN));
});

test.each(PAIR_LAYOUTS)('%s has two starts and every station', (name) => {
  const { layout } = loadLayout(name);
  expect(layout.starts).toHaveLength(2);
  expect(layoutWarnings(layout)).toEqual([]);
});

test('any text gives a layout that reads back the same, or a plain refusal', () => {
  const row = fc.string({ unit: fc.constantFrom(...'###...12BPE=x? '), minLength: 2, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 3 }), (rows) => {
      const framed = ['#####', ...rows.map((middle) => `#${middle}#`), '#####'];
      let layout: ReturnType<typeof parseLayout>;
      try {
        layout = parseLayout(framed);
      } catch (error) {
        return error instanceof InputError && /^line \d+, column \d+: /.test(error.message);
      }
      expect(parseLayout(layout.rows)).toEqual(layout);
      return true;
    }),
    { seed: 1, numRuns: 1000 },
  );
});
