import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHINESE } from '../../../agent/builtin/directions/chinese.ts';
import { ENGLISH } from '../../../agent/builtin/directions/english.ts';
import { tokensOf } from '../../../agent/builtin/directions/tokens.ts';
import { understand } from '../../../agent/builtin/directions/understand.ts';
import { flawInPlan } from '../../../agent/mind/plan-flaws.ts';
import { directedPlanSchema } from '../../../agent/process/plan.ts';
import { brief, instruction, kitchenWith, PANS, planFor, tile, viewOf } from './said.ts';

test.each([
  ['CHOP LETTUCE!!!', 'prepare lettuce'],
  ['plese chop teh letuce', 'prepare lettuce'],
  ['I don’t want you to chop', 'leave lettuce'],
  ['could you get me 2 buns', 'passOn bread; passOn bread'],

  ['we need beef and lettuce', 'prepare beef; prepare lettuce'],
  ['chop lettuce cook beef', 'prepare lettuce; prepare beef'],
  ['chop lettuce but first cook beef', 'prepare beef; prepare lettuce'],
  ['chop lettuce, no, cook beef', 'instead: prepare beef'],
  ['stop, make a lettuce burger', 'instead: serve LettuceBurger'],
  ['make a beef burger and serve it', 'serve BeefBurger'],
  ['make two beef burgers', 'serve BeefBurger; make BeefBurger'],
  ['a burger without lettuce', 'serve BeefBurger'],
  ['bring me a beef burger', 'make BeefBurger; passOn BeefBurger'],
  ['give me raw beef', 'passOn rawBeef'],
  ['put beef in the pan', 'prepare beef'],
  ['lettuce not beef', 'prepare lettuce; leave beef'],
  ["don't touch the beef or the lettuce", 'leave beef; leave lettuce'],
  ["you chop, I'll cook", 'keep lettuce; leave beef'],
  ["I'll leave the beef to you", 'keep beef'],
  ["don't stop chopping", 'keep lettuce'],
  ["don't forget to chop lettuce", 'prepare lettuce'],
  ['stop chopping and cook beef', 'leave lettuce; prepare beef'],
  ['focus on serving', 'keep serve'],
  ["you're in charge of the cooking", 'keep beef'],
  ['take care of plating', 'keep assemble'],
  ['你负责切菜', 'keep lettuce'],
  ['你负责上菜', 'keep serve'],
  ['do some chopping', 'prepare lettuce'],
  ['help chop lettuce', 'prepare lettuce'],
  ['handle serving the beef burger', 'serve BeefBurger'],
  ['go ahead and make a veggie burger', 'serve LettuceBurger'],
  ['go back and chop lettuce', 'prepare lettuce'],
  ['go ahead', 'carryOn'],
  ['throw a patty on', 'prepare beef'],
  ['actually do the lettuce one', 'instead: serve LettuceBurger'],
  ['work on the next order', 'serve BeefBurger'],
  ["finish what you're doing and then get a plate", 'after: passOn plate'],
  ['做两个牛肉的', 'serve BeefBurger; make BeefBurger'],
  ['forget the burger and chop lettuce', 'instead: prepare lettuce'],
  ['chop lettuce, then grab it', 'prepare lettuce'],
  ['hold on a sec', 'stop'],
  ['no more beef', 'leave beef'],
  ["don't do that", 'stop'],
  ['牛肉不要动', 'leave beef'],
  ['我要切生菜', 'leave lettuce'],
  ['把牛肉放到锅里', 'prepare beef'],
  ['帮我chop两个lettuce', 'prepare lettuce; prepare lettuce'],
])('"%s" is %s', (text, expected) => {
  expect(brief(planFor(text))).toBe(expected);
});

test('no way of banning work is read as asking for it', () => {
  const english = [
    "don't _",
    'do not _',
    'dont _ yet',
    'never _',
    'please do not _ now',
    'no need to _',
    "you shouldn't _",
    'no _',
    'refrain from _',
    "I'd rather you didn't _",
    "I don't want you to _",
    'I will _',
    'let me _',
    '_? no',
    '_, not now',
    '_ is a bad idea',
    'why did you _',
    '🚫 _',
    'dnot _',
    'do anything but _',
    "don't wait, don't _",
    "don't serve or _",
    "don't serve and _",
    "don't serve _",
    'do not, I repeat, do not _',
  ];
  const chinese = [
    '别_',
    '不要_',
    '不用_了',
    '先别_',
    '不_',
    '你不用_',
    '我来_',
    '停止_',
    '千万别_',
    '不要再_',
    '别再_了',
    '我没让你_',
    '_就不用了',
    '为什么_',
    '别上菜再_',
  ];
  const texts = [
    ...english.flatMap((form) =>
      ['chop lettuce', 'cook beef', 'make a beef burger'].map((work) => form.replace('_', work)),
    ),
    ...chinese.flatMap((form) => ['切生菜', '煎牛肉', '做牛肉汉堡'].map((work) => form.replace('_', work))),
  ];
  const obeyedBackwards = texts.filter((text) =>
    planFor(text).items.some((item) => item.do || item.make || item.keepDoing),
  );
  // With an article, a leading "no" is a correction.
  expect(obeyedBackwards).toEqual(['no make a beef burger']);
});

test('a sentence that is half understood says which half was not', () => {
  const plan = planFor('chop lettuce and juggle the tomatoes');
  expect(brief(plan)).toBe('prepare lettuce');
  expect(plan.text).toBe("I'll chop lettuce. I didn't understand “juggle the tomatoes”.");
});

test.each([
  ['dance', 'en', "I didn't understand “dance”. Try “Make a beef burger”."],
  ['跳舞', 'zh', '我没听懂“跳舞”。可以试试“做一个牛肉汉堡”。'],
  ['if the pan is free, cook beef', 'en', "I can't wait for a condition. Try “Make a beef burger”."],
  ['put out the fire', 'en', 'I see no fire.'],
  ['do this', 'en', 'For “do this”, click what you mean first.'],
  ["don't touch this", 'en', "For “don't touch this”, click what you mean first."],
])('"%s" is refused with a reason', (text, language, reason) => {
  expect(planFor(text, { language })).toEqual({ plan: 'notUnderstood', text: reason, items: [] });
});

test.each([
  ['an empty pan', tile(5, 6), [], 'prepare beef@5,6'],
  ['done beef', tile(5, 6), [{ x: 5, y: 6, ...PANS.done }], 'plateBeef@5,6'],
  ['a fire', tile(5, 6), [{ x: 5, y: 6, ...PANS.onFire }], 'putOutFire@5,6'],
  ['burnt beef', tile(5, 6), [{ x: 5, y: 6, ...PANS.burnt }], 'clearPan@5,6'],
  ['a board', tile(1, 6), [], 'prepare lettuce@1,6'],
  ['the bread station', tile(0, 1), [], 'passOn bread@0,1'],
  ['the window', tile(7, 3), [], 'serve BeefBurger'],
  ['chopped lettuce', tile(2, 3), [{ x: 2, y: 3, kind: 'counter', item: 'lettuce_chopped' }], 'serve LettuceBurger'],
  ['an order', { kind: 'order', id: 2 }, [], 'serve BeefLettuceBurger#2'],
  ['held beef', { kind: 'chef', seat: 2, item: 'beef_raw' }, [], 'prepare beef'],
  ['an order that has gone', { kind: 'order', id: 9 }, [], 'notUnderstood'],
  ['the floor', tile(1, 1), [], 'notUnderstood'],
])('a click on %s needs no words', (_, referent, tiles, expected) => {
  expect(brief(planFor('', { pointing: [referent], game: kitchenWith(tiles) }))).toBe(expected);
});

test('each "this" takes the next click', () => {
  const plan = planFor("use this, don't touch that", { pointing: [tile(5, 6), tile(6, 6)] });
  expect(brief(plan)).toBe('prepare beef@5,6; leave @6,6');
});

test('a second instruction that waited with the first can correct it', () => {
  const instructions = [instruction('cook beef'), instruction('no, chop lettuce')];
  expect(brief(understand(instructions, viewOf(kitchenWith()), 'en'))).toBe('instead: prepare lettuce');
});

test('a plan that is too long is cut, and says so', () => {
  const { items, text } = planFor('chop 20 lettuces');
  expect(items).toHaveLength(8);
  expect(text).toContain('only 8 steps');
});

test('any words and clicks give a sound plan', () => {
  const words = [ENGLISH, CHINESE].flatMap(Object.values).map((phrases) => fc.constantFrom(...phrases.split(',')));
  const texts = fc.array(fc.oneof(...words, fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 7 });
  const clicks = fc.array(fc.tuple(fc.nat(9), fc.nat(8)), { maxLength: 3 });
  const game = kitchenWith([{ x: 5, y: 6, ...PANS.done }]);
  fc.assert(
    fc.property(texts, clicks, (parts, points) => {
      const plan = planFor(parts.join(' '), { game, pointing: points.map(([x, y]) => tile(x, y)) });
      expect(directedPlanSchema.parse(plan)).toEqual(plan);
      expect(flawInPlan(plan, game.kitchen.layout)).toBeNull();
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('every listed phrase is read in its own sense', () => {
  const listed = [ENGLISH, CHINESE].flatMap(Object.entries);
  const misread = listed.flatMap(([sense, phrases]) =>
    phrases.split(',').filter(
      (phrase) =>
        tokensOf(phrase.trim())
          .map((token) => token.sense)
          .join() !== sense,
    ),
  );
  expect(misread).toEqual([]);
});

test('no serving is promised while the person does the serving', () => {
  const plan = understand([instruction('make a beef burger')], viewOf(kitchenWith()), 'en', [{ leave: 'serve' }]);
  expect(plan.text).toBe("I'll make a beef burger without serving it.");
});

test('a place may come first in Chinese', () => {
  expect(brief(planFor('在这里煎牛肉', { pointing: [tile(5, 6)] }))).toBe('prepare beef@5,6');
});
