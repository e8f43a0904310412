import { expect, test } from 'vitest';
import { parsePlayer } from '../../../agent/player-spec.ts';
import { REMARK_TICKS } from '../../../agent/process/noticing.ts';
import { board, doing, order } from '../../support/cooking.ts';
import { playOut } from '../../support/games.ts';
import { CHOP, COOK, directedGame, hand, literalMind, valid } from './directed-game.ts';

const AWARE = ':aware=on';
const adapting = (adapt, ...items) => {
  const answers = [valid({ adapt, text: adapt, items })];
  return { awareness: () => answers.shift() ?? valid({ adapt: 'keep', text: '', items: [] }) };
};

test.each([
  ['', 'dropped'],
  [AWARE, 'byPartner'],
])('with options "%s", a step that the partner does first is marked %s', (spec, status) => {
  const game = directedGame({ spec, open: [order('BeefLettuceBurger')], tiles: [board(3)] }).play(4);
  game.partner = doing(CHOP.do);
  game.until(() => game.outcomes().length > 0);
  expect(game.steps(1)).toContain(`Chop lettuce: ${status}`);
});

test('an aware teammate gives up one step that was asked for when the partner takes it up, and says so', () => {
  const game = directedGame({ spec: AWARE }).play(1).tell('instead', hand('plate'), CHOP, CHOP).play(4);
  game.partner = doing(CHOP.do);
  game.untilReport();
  expect(game.steps()).toEqual(['Leave a plate for you: done', 'Chop lettuce: done', 'Chop lettuce: byPartner']);
  expect(game.replies()).toContain('noticed');
});

test('it takes the step back if the partner abandons it', () => {
  const game = directedGame({ spec: AWARE }).play(1).tell('instead', hand('plate'), CHOP).play(4);
  game.partner = doing(CHOP.do);
  game.until(() => game.steps().includes('Chop lettuce: byPartner')).partner = undefined;
  expect(game.untilReport().steps()).toContain('Chop lettuce: done');
});

test('`revise` replaces the rest of a directed plan, and keeps the steps that it repeats', () => {
  const game = directedGame({ spec: AWARE, modules: adapting('revise', hand('bread'), hand('rawBeef')) }).play(1);
  game.tell('instead', CHOP, COOK, hand('bread'), hand('plate')).play(4).partner = doing(COOK.do);
  game.untilReport();
  expect(game.steps().slice(2)).toEqual([
    'Leave bread for you: done',
    'Leave a plate for you: dropped',
    'Leave raw beef for you: done',
  ]);
});

test('`follow` starts a demonstrated task, which ends with no check', () => {
  const game = directedGame({ spec: AWARE, modules: adapting('follow', hand('plate')), partner: doing(COOK.do) });
  game.until(() => game.notes('started').some(({ origin }) => origin === 'demonstrated'));
  const { id } = game.process.task;
  game.until(() => game.notes('ended').some(({ task }) => task === id));
  expect([game.steps(id), game.outcomes().at(-1)]).toEqual([['Leave a plate for you: done'], 'done']);
  expect(game.replies()).toEqual(['noticed']);
  expect(game.notes('sent').map(({ module }) => module)).not.toContain('check');
});

test('remarks are spaced out, and a teammate that is not aware makes none and credits nobody', () => {
  const mind = literalMind({
    awareness: ({ view }) => valid({ adapt: 'keep', text: `at ${view.kitchen.t}`, items: [] }),
  });
  const play = (options) => playOut(['novice', parsePlayer(`no-tom:${options}`)], { mind });
  const aware = play('aware=on');
  const ticks = aware.notes('process').flatMap(({ topic, t }) => (topic === 'noticed' ? t : []));
  expect(ticks.length).toBeGreaterThan(2);
  expect(aware.notes('call').filter(({ module }) => module === 'awareness').length).toBeGreaterThan(ticks.length);
  expect(ticks.filter((t, index) => t - ticks[index - 1] < REMARK_TICKS)).toEqual([]);
  expect(play('directions=on').text()).not.toMatch(/noticed|byPartner|awareness/);
});
