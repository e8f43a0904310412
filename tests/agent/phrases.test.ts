import { describe, expect, test } from 'vitest';
import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import { thinkingSchema } from '../../agent/mind/settings.ts';
import { seatPlayer } from '../../agent/players.ts';
import { board, circuit, order, pan } from '../support/cooking.ts';

/** The person says a phrase, or nothing, on the first tick, and then watches the teammate. */
function afterSaying(phrase, setUp, ticks = 110) {
  const game = circuit({ orders: ['BeefLettuceBurger'], ...setUp });
  const seating = {
    seat: 2,
    seed: 1,
    maySpeak: true,
    mayHear: true,
    mind: builtinMind,
    thinking: thinkingSchema.parse({}),
  };
  const { player } = seatPlayer({ name: 'no-tom' }, seating);
  const said = [];
  const passed = [];
  for (let t = 0; t < ticks; t++) {
    const messages = t === 0 && phrase ? [{ t, seat: 1, phrase }] : [];
    const { action, say } = player.act({
      seat: 2,
      kitchen: game.kitchen,
      events: game.lastEvents,
      messages,
      maySpeak: true,
      mayHear: true,
    });
    if (say) said.push(say.text);
    game.tick(['stay', action]);
    passed.push(
      game
        .snapshot()
        .tiles.filter(({ x, y }) => y === 3 && x > 1 && x < 6)
        .map(({ item }) => item),
    );
  }
  const served = game.events.filter(({ type }) => type === 'served').map((event) => event.order.type);
  /** Whether an item lay on a centre counter for long enough to be meant for the person. */
  const leftOut = (item) => passed.filter((items) => items.includes(item)).length >= 25;
  return { said, served, leftOut, game };
}

describe('asking for a burger puts it first', () => {
  test.each([
    ['needLettuceBurger', 'LettuceBurger', 'BeefLettuceBurger'],
    ['needBeefBurger', 'BeefBurger', 'LettuceBurger'],
    ['needBeefLettuceBurger', 'BeefLettuceBurger', 'LettuceBurger'],
  ])('%s', (phrase, asked, urgent) => {
    const setUp = { open: [order(urgent, 200), order(asked, 300)] };
    expect(afterSaying(null, setUp).served[0]).toBe(urgent);
    const { served, said } = afterSaying(phrase, setUp);
    expect([served[0], said[0]]).toEqual([asked, 'OK, that burger comes first.']);
  });

  test('unless nobody has ordered it', () => {
    const { served, said } = afterSaying('needLettuceBurger', { open: [order('BeefBurger')] });
    expect([served[0], said[0]]).toEqual(['BeefBurger', 'Nobody has ordered that one.']);
  });
});

test.each([
  ['needLettuce', 'lettuce_chopped', 'BeefBurger', /lettuce/],
  ['needBeef', 'plate:beef', 'LettuceBurger', /beef/],
  ['needBread', 'bread', 'BeefBurger', /bread/],
  ['needPlate', 'plate', 'BeefBurger', /plate/],
])('%s gets %s left on a centre counter', (phrase, item, ordered, reply) => {
  const setUp = { open: [order(ordered)] };
  expect(afterSaying(null, setUp, 130).leftOut(item)).toBe(false);
  const { leftOut, said } = afterSaying(phrase, setUp, 130);
  expect(leftOut(item)).toBe(true);
  expect(said[0]).toMatch(reply);
});

test('serve makes it finish the burger whose parts are ready, ahead of a more urgent one', () => {
  const setUp = { open: [order('BeefBurger', 200), order('LettuceBurger', 240)], tiles: [board(8)] };
  expect(afterSaying(null, setUp).served[0]).toBe('BeefBurger');
  expect(afterSaying('serve', setUp).served[0]).toBe('LettuceBurger');
});

test('fire is answered, and with none burning it takes out the beef that is at risk', () => {
  expect(afterSaying('fire', { tiles: [pan(70, 5)] }).said[0]).toBe("I'm putting out the fire!");
  const setUp = { open: [order('LettuceBurger')], tiles: [pan(22)] };
  const platedBy = (phrase) =>
    afterSaying(phrase, { ...setUp, rules: { burnTicks: 200 } }, 50).game.events.some(
      ({ type, food }) => type === 'plated' && food.kind === 'beef',
    );
  expect([platedBy(null), platedBy('fire')]).toEqual([false, true]);
});

test('criticism makes it leave the order that it was on', () => {
  const setUp = { open: [order('BeefBurger', 200), order('LettuceBurger', 240)] };
  const { served, said } = afterSaying('criticism', setUp);
  expect([served[0], said[0]]).toEqual(['LettuceBurger', "Sorry. I'll try something else."]);
});

test('praise keeps it on its burger when a more urgent order comes in', () => {
  const rules = { orderRampTicks: 10, maxOrders: 2, orderTicks: { LettuceBurger: 150 } };
  const setUp = { open: [order('BeefBurger', 250)], orders: ['LettuceBurger'], rules };
  expect(afterSaying(null, setUp).served[0]).toBe('LettuceBurger');
  const { served, said } = afterSaying('praise', setUp);
  expect([served[0], said[0]]).toEqual(['BeefBurger', "Thanks! Let's keep this up."]);
});
