import { describe, expect, test } from 'vitest';
import { repeatingOrders } from '../../env/orders.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import { pairedDifference, standardDeviation } from '../../experiments/analysis/descriptives.ts';
import { headerFor } from '../../experiments/trial/start-trial.ts';
import { Trial } from '../../experiments/trial/trial.ts';

// Each chef stands on one tile and only turns. They share the counter between them.
const BOOTHS = ['#M#L#', 'P1=2C', '#D#B#'];
const WITH_WINDOW = ['#M##L#', 'P1=2.C', '#D#SB#'];

/** `says` maps a tick to what a seat says on it. */
function measure(rows, keys, { orders = ['BeefBurger'], rules = {}, says = [], shifts = [], ticks } = {}) {
  const actions = keys.map((words) => words.trim().split(/\s+/));
  const layout = { name: 'test', layout: parseLayout(rows) };
  const gameTicks = ticks ?? Math.max(...actions.map(({ length }) => length));
  const resolved = rulesSchema.parse({ gameTicks, cookTicks: 2, chopsPerLettuce: 1, ...rules });
  const seats = keys.map((_, index) => ({ player: 'script', shifts: shifts[index] }));
  const players = actions.map((list, index) => ({
    act: ({ kitchen: { t } }) => ({ action: list[t] || 'stay', say: says[index]?.[t + 1] }),
  }));
  const header = headerFor({ layout, seed: 0, rules: resolved, communication: 'bi' }, seats);
  const trial = new Trial({ header, layout: layout.layout, players, orders: repeatingOrders(orders) });
  while (!trial.ending) trial.advance();
  return trial.metrics();
}

const wait = (ticks) => 'stay '.repeat(ticks);
/** Seat 1 cooks a beef, plates it, and has it on the shared counter after tick 10. */
const PASS_BEEF = 'up interact left interact down interact left interact right interact';
/** Seat 2 adds bread to the plate on the shared counter and serves it. */
const ADD_BREAD_AND_SERVE = `right down interact left ${wait(6)} interact interact down interact`;

describe('contribution rate', () => {
  test('a BeefBurger has five key events, each credited to the chef who did it', () => {
    const { contributionRate, seats, score } = measure(WITH_WINDOW, [PASS_BEEF, ADD_BREAD_AND_SERVE]);
    expect(score).toBe(20);
    expect(seats[0].keyEvents).toMatchObject({ cookBeef: 1, useBeef: 1, usePlate: 1, useBread: 0, serve: 0 });
    expect(seats[1].keyEvents).toMatchObject({ cookBeef: 0, useBeef: 0, usePlate: 0, useBread: 1, serve: 1 });
    expect(contributionRate).toBe(2 / 5);
  });

  test('a BeefLettuceBurger has seven', () => {
    const lettuce = 'right up interact right interact interact interact left stay stay interact';
    const rest = 'right down interact left interact interact down interact';
    const metrics = measure(WITH_WINDOW, [PASS_BEEF, `${lettuce} ${rest}`], { orders: ['BeefLettuceBurger'] });
    expect([metrics.score, metrics.contributionRate]).toEqual([25, 4 / 7]);
  });

  test('after a merge, the plate that is served gets the credit and the parts keep theirs', () => {
    const rows = ['#M#D##', 'P1=2.B', '#D#S##'];
    const addBreadAndMerge = `right interact left ${wait(7)} interact up interact left interact down interact`;
    const { seats, score } = measure(rows, [PASS_BEEF, addBreadAndMerge]);
    expect(score).toBe(20);
    expect(seats.map(({ keyEvents }) => keyEvents.usePlate)).toEqual([0, 1]);
    expect(seats.map(({ keyEvents }) => keyEvents.useBeef)).toEqual([1, 0]);
  });

  test('a wrong serve counts as a failure and gives no credit, so the rate is missing', () => {
    const metrics = measure(WITH_WINDOW, [PASS_BEEF, ADD_BREAD_AND_SERVE], { orders: ['LettuceBurger'] });
    expect(metrics).toMatchObject({ contributionRate: null, wrongServes: 1, failureCount: 1, score: -10 });
  });
});

test('the failure count adds missed orders, wrong serves and fires', () => {
  const rules = { burnTicks: 5, maxOrders: 1, orderTicks: { BeefBurger: 10 } };
  const metrics = measure(BOOTHS, ['up interact left interact', ''], { rules, ticks: 25 });
  expect(metrics).toMatchObject({ missedOrders: 2, fires: 1, wrongServes: 0, failureCount: 3 });
});

test("the message count is the person's, by type", () => {
  const says = [{ 1: { phrase: 'fire' }, 2: { phrase: 'fire' }, 3: { phrase: 'praise' } }, { 1: { text: 'Hi' } }];
  const { messageCount, messagesByType } = measure(BOOTHS, ['', ''], { says, ticks: 5 });
  expect(messageCount).toBe(3);
  expect(messagesByType).toMatchObject({ fire: 2, praise: 1, needBeef: 0 });
});

test('fluency bridges gaps of two ticks between key presses, and no longer ones', () => {
  // The person is active on ticks 1 to 4 and 8; the agent on ticks 3 to 7.
  const person = 'up stay stay up stay stay stay up stay stay';
  const agent = 'stay stay up up stay up up stay stay stay';
  expect(measure(BOOTHS, [person, agent]).fluency).toEqual({ humanIdle: 0.5, agentIdle: 0.5, bothActive: 0.2 });
  expect(measure(BOOTHS, [person]).fluency).toEqual({ humanIdle: 0.5, agentIdle: null, bothActive: null });
});

describe('say-do', () => {
  const takesLettuceOn = (tick) => `${wait(tick - 2)} up interact`;
  const announce = (intent) => ({ text: 'Mine', intent });

  test.each([
    [26, 1],
    [27, 0],
  ])('lettuce announced on tick 1 and begun on tick %i scores %i', (tick, share) => {
    const { sayDo } = measure(BOOTHS, ['', takesLettuceOn(tick)], {
      says: [{}, { 1: announce('lettuce') }],
      ticks: 40,
    });
    expect(sayDo).toMatchObject({ announced: 1, share });
  });

  test("other work, the person's work, small talk and last-moment announcements do not count", () => {
    const says = [{}, { 1: announce('beef'), 2: announce('lettuce'), 3: { text: 'Thanks' }, 30: announce('serve') }];
    const { sayDo } = measure(BOOTHS, ['up interact', takesLettuceOn(10)], { says, ticks: 40 });
    expect(sayDo).toMatchObject({ announced: 2, begun: 1, share: 0.5 });
  });

  test('a request is timed to the first deed that serves it', () => {
    const says = [{ 3: { phrase: 'needLettuce' }, 4: { phrase: 'needBeef' }, 5: { phrase: 'praise' } }];
    const { sayDo } = measure(BOOTHS, ['', takesLettuceOn(10)], { says, ticks: 40 });
    expect(sayDo).toMatchObject({ requests: 2, responseTicks: [7], share: null });
  });
});

describe('stalls', () => {
  const stalled = (role, keys, ticks, orders) =>
    measure(BOOTHS, [keys], { shifts: [[{ from: 0, role }]], ticks, orders, rules: { cookTicks: 500 } }).seats[0]
      .stalled;

  test('100 ticks with work and nothing finished is a stall, and 99 is not', () => {
    expect([stalled('beef', '', 99), stalled('beef', '', 100)]).toEqual([false, true]);
  });

  test('being busy is no excuse', () => {
    expect(stalled('beef', `up interact right ${'interact '.repeat(120)}`, 120)).toBe(true);
  });

  test('finishing a step starts the count again', () => {
    expect(stalled('beef', `${wait(90)} up interact left interact`, 150)).toBe(false);
  });

  test('work outside its role or its reach does not count', () => {
    expect(stalled('beef', '', 150, ['LettuceBurger'])).toBe(false);
    expect(stalled('everything', '', 150, ['LettuceBurger'])).toBe(false);
  });
});

test('the paired interval is the one that a t table gives', () => {
  // Differences 2, 4, 6, 8: mean 5, SD 2.582, and t(0.975, 3) = 3.182.
  const { mean, lower, upper } = pairedDifference([12, 24, 36, 48], [10, 20, 30, 40]);
  expect(mean).toBe(5);
  expect(lower).toBeCloseTo(0.8915, 3);
  expect(upper).toBeCloseTo(9.1085, 3);
  expect(pairedDifference([3], [1])).toEqual({ mean: 2, lower: null, upper: null });
  expect(standardDeviation([3])).toBeNull();
});
