import { expect, test } from 'vitest';
import { builtinMind } from '../../../agent/builtin/builtin-mind.ts';
import { Checker } from '../../../agent/builtin/directions/check.ts';
import { intentOf } from '../../../agent/macros.ts';
import { loadMind } from '../../../agent/outside/load-outside.ts';
import { userFolder } from '../../api/user-folder.ts';
import { callsIn } from '../llm/logged-game.ts';
import { kitchenWith, viewOf } from './said.ts';
import { playTold } from './told.ts';

test.each([
  ['chop two lettuces', 'Done: chop lettuce (×2).'],
  ['bring me a plate', 'Done: leave a plate for you.'],
  ['pass me beef', 'Done: put beef in a pan and leave cooked beef for you.'],
  ['make a burger', /^Done: make and serve a .* burger\.$/],
])('"%s" is carried out and reported', async (text, report) => {
  const { replies, receipt } = await playTold(builtinMind, { 0: text }, { gameTicks: 160 });
  expect(replies.map((reply) => reply.split(':')[0])).toEqual(['plan', 'report']);
  expect(replies[1].slice('report: '.length)).toMatch(report);
  expect(receipt.modules.direction).toMatchObject({ due: 1, valid: 1 });
  expect(receipt.flagged).toBe(false);
});

test.each([
  ['real', 1],
  [5, 5],
])('with latency %s a direction is answered in %i ticks', async (latency, ticks) => {
  const { log } = await playTold(builtinMind, { 3: 'chop lettuce' }, { gameTicks: 12, thinking: { latency } });
  expect(callsIn(log, 'direction').map(({ askedTick, endedTick }) => endedTick - askedTick)).toEqual([ticks]);
});

test('work that is left to the person is neither advised nor promised', async () => {
  const { log } = await playTold(builtinMind, { 0: "I'll do the lettuce", 30: { phrase: 'needLettuce' } });
  const later = (module) => callsIn(log, module).flatMap(({ askedTick, result }) => (askedTick > 10 && result) || []);
  const advised = later('policy').flatMap(({ tasks }) => tasks.flatMap((task) => (task.do ? intentOf(task.do) : [])));
  expect(advised).not.toContain('lettuce');
  expect(later('message').map(({ text }) => text)).toContain('You asked me to leave that to you.');
});

const CHOP = { do: { macro: 'prepare', item: 'lettuce' } };
const BURGER = { make: 'BeefBurger', serve: true };
const chopped = (seat) => ({ type: 'chopped', seat, cell: 49, food: { kind: 'lettuce', stage: 'chopped' }, chops: 8 });

function checked(items, events, { round = 1, steps = [] } = {}) {
  const game = kitchenWith();
  game.wait(1);
  const view = { ...viewOf(game), events };
  const checker = new Checker();
  checker.observe(view);
  return checker.check({ items, startedTick: 0, round, view, task: { steps } }, 'en');
}

test('a check plans again only what is missing', () => {
  expect(checked([CHOP, CHOP], [chopped(2)])).toMatchObject({ check: 'again', items: [CHOP] });
});

test("a report gives the person's work to the person", () => {
  const { check, text } = checked([CHOP, CHOP], [chopped(1), chopped(2)]);
  expect([check, text]).toEqual(['done', 'Done: chop lettuce. You did this part: chop lettuce.']);
});

test('a burger is served only if it went through the window', () => {
  const steps = [{ macro: { macro: 'serve', burger: 'BeefBurger' }, status: 'done' }];
  expect(checked([BURGER], [], { steps }).check).toBe('again');
});

test.each([
  [{ ...BURGER, order: 9 }, 1, 'that order has gone'],
  [BURGER, 10, 'I have tried enough times'],
])('a check gives up on %j in round %i, and says why', (item, round, reason) => {
  const text = `I couldn't make and serve a beef burger: ${reason}.`;
  expect(checked([item], [], { round })).toEqual({ check: 'impossible', text, items: [] });
});

test.each([
  ["{ plan: 'stop', text: instructions[0].text, items: [] }", 'applied', undefined],
  ["{ plan: 'first', text: 'OK', items: [] }", 'invalid', 'needs items'],
  ["{ plan: 'first', text: 'OK', items: [{ leaveAlone: { x: 99, y: 0 } }] }", 'invalid', '(99, 0)'],
  ["{ plan: 'stop', text: 'word '.repeat(40), items: [] }", 'invalid', 'under 40 words'],
  ["{ plan: 'dance' }", 'invalid', 'direction: plan'],
  ['null.plan', 'failed', 'mind.ts'],
])("a user's direction module that gives %s is %s", async (answer, verdict, reason) => {
  const source = `export default () => ({ direction: ({ instructions }) => (${answer}) });`;
  const mind = await loadMind('./mind.ts', userFolder({ 'mind.ts': source }));
  const [call] = callsIn((await playTold(mind, { 0: 'whoa' }, { gameTicks: 15 })).log, 'direction');
  expect(call.verdict).toBe(verdict);
  expect(call.reason ?? call.result.text).toContain(reason ?? 'whoa');
});
