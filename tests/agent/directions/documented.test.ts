import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIRECTION_EXAMPLES } from '../../../agent/builtin/directions/examples.ts';
import { brief, kitchenWith, PANS, planFor, tile } from './said.ts';

const pan = (state) => ({ game: kitchenWith([{ x: 5, y: 6, ...state }]) });
const ORDER = { pointing: [{ kind: 'order', id: 1 }] };

const MEANINGS = {
  'Make and serve a burger': ['serve BeefBurger'],
  'The one with both': ['serve BeefLettuceBurger'],
  'Hold it back': ['make BeefBurger'],
  'Serve what is made, or most urgent': ['serve BeefBurger'],
  Chop: ['prepare lettuce'],
  'Cook, with a number': ['prepare beef; prepare beef'],
  'Hand over': ['passOn plate'],
  'Prepare and hand over': ['prepare lettuce; passOn lettuce'],
  'Take beef out': ['plateBeef', pan(PANS.done)],
  Fire: ['putOutFire', pan(PANS.onFire)],
  'Clear a pan': ['clearPan', pan(PANS.burnt)],
  'Clear a counter': ['clearCounter'],
  "The teammate's share": ['keep beef'],
  "The person's share": ['leave lettuce'],
  'Both shares': ['keep beef; leave lettuce'],
  'In order': ['prepare beef; prepare lettuce'],
  'After the task under way': ['after: prepare lettuce'],
  'In place of it': ['instead: prepare lettuce'],
  Stop: ['stop'],
  'Lift what stands': ['carryOn'],
  'Work at a clicked tile': ['prepare lettuce@3,6', { pointing: [tile(3, 6)] }],
  'Make a clicked order': ['serve LettuceBurger#1', ORDER],
  'Keep off a clicked tile': ['leave @3,6', { pointing: [tile(3, 6)] }],
};

const page = readFileSync('docs/concurrent/directions.md', 'utf8');
const rows = page.slice(page.indexOf('| Meaning')).split('\n\n')[0].split('\n').slice(2);
const phrases = rows.flatMap((row) =>
  [...row.matchAll(/`(.+?)`/g)].map(([, phrase]) => [phrase, row.split('|')[1].trim()]),
);

test('the docs show every meaning', () => {
  expect([...new Set(phrases.map(([, meaning]) => meaning))]).toEqual(Object.keys(MEANINGS));
});

test.each(phrases)('"%s" means: %s', (phrase, meaning) => {
  const [expected, setting] = MEANINGS[meaning];
  const plan = planFor(phrase, setting);
  expect(brief(plan)).toBe(expected);
  expect(plan.text).not.toContain('“');
});

test("the page's examples are understood, and mean the same in both languages", () => {
  const plans = (language) =>
    DIRECTION_EXAMPLES[language].map((text, index) =>
      brief(planFor(text, { 6: ORDER, 7: { pointing: [tile(3, 6)] } }[index])),
    );
  expect(plans('en')).toEqual(plans('zh'));
  expect(plans('en')).not.toContain('notUnderstood');
});
