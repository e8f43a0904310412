import { expect, test } from 'vitest';
import { REPLY_TICKS } from '../../../agent/team/replies.ts';
import { isOpen, MAX_AGENT_TURNS, Talk } from '../../../env/team/talk.ts';
import { teamOf } from '../../support/teams.ts';
import { COOK, feedback, played, rating, request, SOCIAL, speaker, watchedMind } from './member-game.ts';

const PAIR = teamOf([SOCIAL, COOK], '1-2');

test('the person is always answered, by a member with no social role too, and only they close', () => {
  const mind = watchedMind({ teamReply: () => ({ closes: true }) });
  // The second turn comes while the first is being answered, and the third on the tick of an answer.
  const turns = [1, 4, 19, 50, 70, 90];
  const game = played(PAIR, [speaker(Object.fromEntries(turns.map((t) => [t, feedback(2, `Turn ${t}`)])))], {
    ticks: 120,
    mind,
  });
  expect(game.said(2, 'feedback').map(({ closes }) => closes)).toEqual(turns.map(() => false));
  expect(game.talk().conversations).toHaveLength(1);
  expect(mind.questions('teamReply').at(-1).topic.turns).toHaveLength(11);
});

test("a reply that crosses the person's goodbye is not refused, and does not reopen the conversation", () => {
  const game = played(PAIR, [speaker({ 1: feedback(2, 'Faster'), 10: feedback(2, 'Bye', true) })], { ticks: 40 });
  const [conversation] = game.talk().conversations;
  expect(conversation.turns.map(({ t }) => t)).toEqual([1, 10, 10]);
  expect(isOpen(conversation, 11)).toBe(false);
  expect(game.refusals()).toEqual([]);
  expect(new Talk(PAIR, game.acts()).refusalOf(feedback(1, 'More'), 2, 11)).toBe('noRole');
});

test('no player may talk on and on at the person', () => {
  const turns = Object.fromEntries([2, 3, 4, 5, 6].map((t) => [t, feedback(1, 'And another thing')]));
  const game = played(PAIR, [speaker({ 1: feedback(2, 'Hello') }), speaker(turns)], { ticks: 10 });
  expect(game.refusals()).toMatchObject([{ t: 6, refused: 'tooLong' }]);
});

test.each([
  ['two agents', ['serve', `${COOK} feedback`, 'lettuce'], '2>3', 3],
  ["an agent in the person's seat and another", ['serve feedback', COOK], '1>2', 2],
])('between %s, feedback takes a few turns and ends, and its receiver reflects once', (_, roles, links, receiver) => {
  const mind = watchedMind({ teamReply: () => ({ closes: false }) });
  const game = played(teamOf(roles, links), [], { ticks: 240, mind });
  const [{ turns }] = game.talk().conversations;
  expect(turns.length).toBeGreaterThan(2);
  expect(turns.length).toBeLessThanOrEqual(MAX_AGENT_TURNS);
  expect(turns.at(-1).closes).toBe(true);
  expect(game.memories(receiver).length).toBeGreaterThan(1);
  expect(mind.questions('teamReflection', receiver)[0].received[0]).toMatchObject({ text: turns[0].text });
});

test('a rating rests on what the member has really done, and goes to the person too', () => {
  const mind = watchedMind();
  const game = played(teamOf(['lettuce', 'serve evaluate', COOK], '1-2 2>3'), ['idle', 'tom', 'rules'], {
    ticks: 380,
    mind,
  });
  const [idle, busy] = [1, 3].map((to) => game.said(2, 'rating').findLast((act) => act.to === to));
  expect(busy.rating).toBeGreaterThan(idle.rating);
  expect(idle.text).not.toBe('');
  const { t, member } = mind.questions('teamRating').at(-1);
  const count = (type) => game.events.filter((event) => event.type === type && event.seat === 3 && event.t <= t).length;
  expect(count('cookingStarted')).toBeGreaterThan(0);
  expect(member.colleagues).toMatchObject([
    { seat: 1, relation: 'peer', idleTicks: t, done: { lettuce: 0 } },
    { seat: 3, relation: 'subordinate', done: { beef: count('cookingStarted'), serve: count('served') } },
  ]);
});

test('a persona that talks less gives fewer reviews', () => {
  const reviews = (talk) => {
    const mind = watchedMind({ teamPlan: () => ({ talk }) });
    return played(teamOf([COOK, 'evaluate'], '1-2'), ['idle'], { ticks: 500, mind }).said(2, 'rating').length;
  };
  expect([reviews('less'), reviews('usual'), reviews('more')]).toEqual([1, 2, 3]);
});

const TOLD = [speaker({ 1: feedback(2, 'Faster'), 2: request(2, null, 'beef'), 3: rating(2, 1) })];

test('a mind that fails hangs nothing, and shows in the receipt', () => {
  const fail = () => {
    throw new Error('down');
  };
  const game = played(PAIR, TOLD, {
    ticks: 60,
    mind: watchedMind({ teamReply: fail, teamPlan: fail, teamReflection: fail }),
  });
  expect(game.said(2, 'feedback')).toMatchObject([{ text: "I heard you, but I can't answer properly just now." }]);
  expect(game.said(2, 'answer')).toMatchObject([
    { status: 'declined', text: expect.stringContaining('pick the work') },
  ]);
  expect(game.states().at(-1).phase).toBe('act');
  expect(game.trial.metrics().seats[1].receipt).toMatchObject({
    flagged: true,
    freshBeliefShare: null,
    modules: { teamReply: { failed: 2 }, teamPlan: { failed: 1 }, teamReflection: { valid: 0 } },
  });
});

test('nobody is kept waiting on a mind that is too slow', () => {
  const game = played(PAIR, TOLD, { ticks: 150, latency: 140 });
  const replies = [...game.said(2, 'feedback'), ...game.said(2, 'answer')];
  expect(replies.map(({ t }) => t)).toEqual([REPLY_TICKS + 2, REPLY_TICKS + 3]);
});
