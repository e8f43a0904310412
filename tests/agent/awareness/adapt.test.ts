import { expect, test } from 'vitest';
import { adapt } from '../../../agent/awareness/adapt.ts';
import { WORDS } from '../../../agent/awareness/words.ts';
import { PASSABLE } from '../../../agent/macros.ts';
import { adaptationSchema } from '../../../agent/process/plan.ts';

const [CHOP, COOK] = ['lettuce', 'beef'].map((item) => ({ macro: 'prepare', item }));
const task = (origin) => ({
  origin,
  burger: null,
  order: null,
  steps: [CHOP, CHOP, COOK].map((macro, id) => ({ id, macro, line: '', status: id === 0 ? 'done' : 'pending' })),
});
const binning = (wasOthers) => ({
  type: 'discarded',
  foods: [{ kind: 'lettuce', id: 1, stage: 'chopped' }],
  wasOthers,
});
function answer(question, language = 'en') {
  const nothing = { moment: 'step', own: [], partners: [], takenOver: [], demonstration: null };
  return adaptationSchema.parse(adapt({ ...nothing, ...question }, language));
}

test('a step that would make again what the person has binned is taken out of a directed plan', () => {
  const question = { task: task('directed'), partners: [binning(true)] };
  expect(answer(question)).toMatchObject({ adapt: 'revise', items: [{ do: COOK }] });
  expect(answer(question, 'zh').text).toBe('你扔了生菜，我就不再做了。');
});

test('an order still gets its lettuce, and what they bin of their own is their business', () => {
  expect(answer({ task: task('own'), partners: [binning(true)] }).adapt).toBe('keep');
  expect(answer({ task: task('directed'), partners: [binning(false)] })).toEqual({
    adapt: 'keep',
    text: '',
    items: [],
  });
});

test('a demonstration comes after what was asked for in words', () => {
  const demonstration = { way: 'passOn', item: 'plate', from: 1, to: 2 };
  const passing = { do: { macro: 'passOn', item: 'plate' } };
  expect(answer({ task: task('directed'), demonstration }).items).toEqual([{ do: CHOP }, { do: COOK }, passing]);
  expect(answer({ task: task('own'), demonstration })).toMatchObject({ adapt: 'follow', items: [passing] });
});

test('every remark is under 10 words, and in Chinese has no English in it', () => {
  const remarks = ({ following, leaving, buildingOn, binned, unwanted }) => [
    ...PASSABLE.flatMap((item) => [following({ way: 'passOn', item }), leaving({ macro: 'passOn', item })]),
    ...[(item) => following({ way: 'prepareAhead', item }), buildingOn, binned, unwanted].map((say) => say('lettuce')),
  ];
  expect(remarks(WORDS.en).filter((text) => text.split(' ').length >= 10)).toEqual([]);
  expect(remarks(WORDS.zh).filter((text) => /[a-z]/i.test(text))).toEqual([]);
});
