import { expect, test } from 'vitest';
import { factsOf } from '../../agent/facts.ts';
import { plainTasks } from '../../agent/mind/plain-words.ts';
import { holds, sortTasks } from '../../agent/tasks.ts';
import { board, circuit, counter, order, pan } from '../support/cooking.ts';

const facts = factsOf(
  circuit({
    held: ['plate:beef', 'lettuce_raw'],
    tiles: [pan(5), pan(70, 2, 6), board(3), counter(2, 3, 'plate:bread+lettuce'), counter(3, 3, 'plate')],
    open: [order('BeefBurger', 90), order('BeefLettuceBurger', 40), order('BeefBurger', 200)],
  }).kitchen,
  1,
);

test('the facts count what lies in the kitchen', () => {
  expect(facts).toEqual({
    beefCooking: 1,
    beefDone: 0,
    beefPlated: 0,
    beefMissing: 2,
    lettuceChopping: 1,
    lettuceReady: 1,
    lettuceMissing: -1,
    breadReady: 1,
    emptyPlates: 1,
    burgersReady: 1,
    fires: 1,
    burntPans: 0,
    freePans: 0,
    freeBoards: 1,
    freeCounters: 2,
    ordersLettuceBurger: 0,
    ordersBeefBurger: 2,
    ordersBeefLettuceBurger: 1,
    leastTimeLeft: 40,
    iHold: 'partPlate',
    partnerHolds: ['rawLettuce'],
  });
});

test.each([
  ['<', [false, false, true]],
  ['<=', [false, true, true]],
  ['==', [false, true, false]],
  ['!=', [true, false, true]],
  ['>=', [true, true, false]],
  ['>', [true, false, false]],
])('one fire %s 0, 1 and 2', (is, expected) => {
  expect([0, 1, 2].map((value) => holds({ fact: 'fires', is, value }, facts))).toEqual(expected);
});

test('what a chef holds can be compared', () => {
  expect(holds({ fact: 'partnerHolds', is: '==', value: 'rawLettuce' }, facts)).toBe(true);
  expect(holds({ fact: 'iHold', is: '!=', value: 'partPlate' }, facts)).toBe(false);
});

test('a bad task is dropped with a reason, and the good ones beside it are kept', () => {
  const good = [{ prioritise: 'BeefBurger' }, { when: [], do: { macro: 'putOutFire' } }];
  const { tasks, dropped } = sortTasks([
    good[0],
    { when: [{ fact: 'process.exit()', is: '>', value: 0 }], do: { macro: 'putOutFire' } },
    { when: [], do: { macro: 'prepare', item: 'soup' } },
    'lambda state: True',
    good[1],
  ]);
  expect(tasks).toEqual(good);
  expect(dropped.map((reason) => reason.split(': ').slice(0, 2).join(': '))).toEqual([
    'task 2: when.0.fact',
    'task 3: do.item',
    'task 4: Invalid input',
  ]);
});

test('a flood of tasks is cut off', () => {
  const { tasks, dropped } = sortTasks(Array(10_000).fill({ prioritise: 'BeefBurger' }));
  expect([tasks.length, dropped]).toEqual([8, ['tasks from 9 on: at most 8 are read']]);
});

test('people who watch the mind read tasks in plain words', () => {
  const when = [
    { fact: 'beefMissing', is: '>', value: 2 },
    { fact: 'beefDone', is: '==', value: 0 },
    { fact: 'partnerHolds', is: '!=', value: 'rawBeef' },
  ];
  const cook = { when, do: { macro: 'prepare', item: 'beef' } };
  expect(plainTasks([cook, { prioritise: 'BeefLettuceBurger' }, cook])).toEqual([
    "put beef in a pan, given over 2 beef missing, no beef done, no raw beef in my partner's hands (×2)",
    'work on a beef + lettuce burger first',
  ]);
});
