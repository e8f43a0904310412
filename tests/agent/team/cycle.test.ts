import { expect, test } from 'vitest';
import { HOLD_TICKS } from '../../../agent/team/shown-state.ts';
import { MEMORY_LIMITS } from '../../../agent/team/team-results.ts';
import { teamOf } from '../../support/teams.ts';
import { COOK, feedback, memberGame, played, rating, request, SOCIAL, speaker, watchedMind } from './member-game.ts';

const PAIR = teamOf([`assemble serve ${SOCIAL}`, 'beef lettuce'], '1>2');
const phasesOf = (game) =>
  game
    .states()
    .map(({ phase }) => phase)
    .filter((phase, at, all) => phase !== all[at - 1]);

test('a member plans, acts, reflects on a rating, and plans again, and no state flickers', () => {
  const game = played(PAIR, [speaker({ 20: rating(2, 6) })], { ticks: 150 });
  expect(phasesOf(game).slice(0, 5)).toEqual(['plan', 'act', 'reflect', 'plan', 'act']);
  const changes = game.states();
  for (const [index, { t }] of changes.slice(1).entries())
    expect(t - changes[index].t).toBeGreaterThanOrEqual(HOLD_TICKS.phase);
});

test('the hands cook while the mind is still planning', () => {
  const game = played(PAIR, ['idle'], { ticks: 60, latency: 100 });
  expect(phasesOf(game)).toEqual(['plan']);
  expect(game.events.filter(({ type, seat }) => type === 'took' && seat === 2).length).toBeGreaterThan(1);
});

test('short-term memory holds the last five actions, the queue and the open conversation', () => {
  const mind = watchedMind();
  const told = { 130: feedback(2, 'Nice work'), 150: request(2, 'lettuce'), 151: { kind: 'broadcast', text: 'Go' } };
  const game = played(PAIR, [speaker(told)], { ticks: 170, mind });
  const { actions, requests, conversations } = mind.questions('teamPlan').find(({ t }) => t >= 151).member.shortTerm;
  expect(actions).toHaveLength(5);
  expect(actions).toContainEqual({ t: 151, said: 'answer', to: 1 });
  for (const { t } of actions.filter(({ did }) => did))
    expect(game.events).toContainEqual(expect.objectContaining({ t, seat: 2 }));
  expect(requests).toMatchObject([{ work: 'lettuce', request: { t: 150 } }]);
  expect(conversations).toMatchObject([{ turns: [{ text: 'Nice work' }, { seat: 2 }] }]);
});

test('long-term memory is bounded, and holds a belief about each linked member only with theory of mind', () => {
  const team = teamOf([SOCIAL, 'beef', 'lettuce assemble', 'serve'], '1-2 2-3');
  const lines = Array.from({ length: 9 }, (_, index) => `${index} ${'long '.repeat(99)}`);
  const beliefs = [3, 4].map((seat) => ({ seat, text: 'Slow.' }));
  const mind = watchedMind({
    teamReflection: () => ({ knowledge: lines, strategies: lines, beliefs, prefers: 'serve' }),
  });
  const memoryOf = (name) =>
    played(team, [speaker({ 1: rating(2, 2) }), name, 'idle', 'idle'], { ticks: 20, mind })
      .memories()
      .at(-1);
  const memory = memoryOf('tom');
  expect(memory.knowledge.map((line) => line[0]).join('')).toBe('45678');
  expect(memory.strategies).toHaveLength(MEMORY_LIMITS.strategies);
  expect(memory.strategies[0].length).toBeLessThanOrEqual(MEMORY_LIMITS.characters);
  expect(memory).toMatchObject({ beliefs: [{ seat: 1 }, { seat: 3, text: 'Slow.' }], prefers: null });
  expect(memoryOf('no-tom').beliefs).toEqual([]);
});

/** The share of beef in the work that seat 2 does after it is told something. */
function beefShareAfter(act) {
  const team = teamOf([SOCIAL, 'beef lettuce', 'beef lettuce', 'assemble serve'], '1>2');
  const game = played(team, [speaker({ 2: act }), 'tom', 'rules', 'rules'], { ticks: 160 });
  const own = game.events.filter(({ type, seat }) => type === 'took' && seat === 2);
  const [beef, lettuce] = ['beef', 'lettuce'].map((kind) => own.filter(({ item }) => item.kind === kind).length);
  return { game, share: beef / (beef + lettuce) };
}

test.each([
  ['feedback', (food) => feedback(2, `Please focus on the ${food}`)],
  ['a broadcast', (food) => ({ kind: 'broadcast', text: `Chef 2 does the ${food}` })],
  [
    'an edit of the shared mental model',
    (food) => ({ kind: 'sharedModel', task: '', team: `Chef 2 does the ${food}` }),
  ],
])('%s leads to a new plan, and changes the work that the member takes', (_, act) => {
  const [beef, lettuce] = [beefShareAfter(act('beef')), beefShareAfter(act('lettuce'))];
  expect(beef.share).toBeGreaterThan(lettuce.share + 0.2);
  expect(beef.game.calls(2).filter(({ module, t }) => module === 'teamPlan' && t < 40)).toHaveLength(2);
});

test('the panel shows what a member made of a broadcast, linked to the person or not', () => {
  const mind = watchedMind({ teamPlan: () => ({ text: 'Beef first, then.' }) });
  const game = played(teamOf(['serve', COOK]), [speaker({ 20: { kind: 'broadcast', text: 'Beef!' } })], {
    ticks: 70,
    mind,
  });
  const shown = game.states().map(({ doing }) => doing);
  expect(shown.indexOf('Beef first, then.')).toBe(shown.indexOf('Planning with your words in mind') + 1);
  expect(shown.at(-1)).not.toBe('Beef first, then.');
});

test('a player that is made for one partner is refused a place in a team', () => {
  expect(() => memberGame(PAIR, ['idle', 'interferer'])).toThrow('interferer is for working beside one partner');
});
