import { expect, test } from 'vitest';
import { concerns, entriesOf } from '../../../client/participant/reflect/timeline-entries.ts';
import { pooledReceipt } from '../../../experiments/metrics/pooled-receipt.ts';
import { reviewOf } from '../../../experiments/teams/review.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { COOK, feedback, played, rating, request, SOCIAL, speaker } from '../../agent/team/member-game.ts';
import { teamOf } from '../../support/teams.ts';
import { receipt } from '../analysis/stored-study.ts';
import { textOf } from './stored-teams.ts';

const SIX = teamOf([SOCIAL, 'beef', 'lettuce', 'assemble', 'serve', `${COOK} ${SOCIAL}`], '1>2 1>3 1-6 6>4 6>5');
const TOLD = { 2: request(2, 'beef'), 4: request(4, 'plate'), 6: feedback(3, 'Faster'), 9: rating(2, 6, 'Fine') };
const game = played(SIX, [speaker(TOLD)], { ticks: 160 });
const review = reviewOf(parseLog(textOf(game)));
const metrics = game.trial.metrics();

test('a review credits each step of each burger to whoever did it, as the metrics do', () => {
  expect(review.burgers.length).toBeGreaterThan(2);
  expect(review.burgers.map(({ t, burger, credits }) => [t, burger, credits.length])).toEqual(
    game.events
      .filter(({ type }) => type === 'served')
      .map(({ t, order }) => [t, order.type, order.type === 'BeefLettuceBurger' ? 7 : 5]),
  );
  expect(review.members.map(({ keyEvents }) => keyEvents)).toEqual(metrics.seats.map(({ keyEvents }) => keyEvents));
  const cooks = review.burgers.flatMap(({ credits }) => credits.filter(([, step]) => step === 'cookBeef'));
  expect(cooks.every(([seat]) => seat === 2 || seat === 6)).toBe(true);
  expect(review.members.reduce((total, { share }) => total + share, 0)).toBeCloseTo(1);
  const fried = game.events.filter(({ type, seat }) => type === 'cookingStarted' && seat === 2);
  expect(review.members[1].done).toMatchObject({ beef: fried.length, lettuce: 0, serve: 0 });
  expect(review).toMatchObject({ score: metrics.score, ticks: 160, team: SIX });
});

test('a review has what was said aloud, and nothing that was refused or only thought', () => {
  expect(review.acts).toEqual(game.acts());
  expect(review.acts.filter(({ seat, kind }) => seat === 1 && kind === 'request')).toHaveLength(1);
  const thoughts = game
    .memories(3)
    .flatMap(({ beliefs, strategies }) => [...strategies, ...beliefs.map((b) => b.text)]);
  expect(thoughts.length).toBeGreaterThan(0);
  for (const thought of thoughts) expect(JSON.stringify(review)).not.toContain(thought);
});

test('the timeline of a member has their work and what they were told, with answers inside their request', () => {
  const entries = entriesOf(review);
  const own = entries.filter((entry) => concerns(entry, 2));
  expect(own[0]).toMatchObject({ kind: 'request', seat: 1, answers: [{ status: 'accepted' }, { status: 'done' }] });
  expect(new Set(own.map(({ kind }) => kind))).toEqual(new Set(['request', 'rating', 'work']));
  expect(entries.filter((entry) => concerns(entry, null)).map(({ kind }) => kind)).not.toContain('work');
});

test('a game with nothing served has no shares, and a game with no team has no review', () => {
  const { members, burgers } = reviewOf(parseLog(textOf(played(SIX, [speaker()], { ticks: 3 }))));
  expect([burgers, members.map(({ share }) => share)]).toEqual([[], Array(6).fill(null)]);
  const log = { header: { ...game.trial.header, team: undefined }, entries: [] };
  expect(() => reviewOf(log, 'pair.jsonl')).toThrow(/not a team's game/);
});

test('with five agents, the metrics of a pair are right or missing', () => {
  expect(metrics).toMatchObject({
    ...{ contributionRate: 1, messageCount: null, messagesByType: null },
    fluency: { humanIdle: 1, agentIdle: null, bothActive: null },
    team: { size: 6, structure: 'singleTier', links: 5, rolesPerMember: 14 / 6, humanRoles: 3 },
  });
  expect(metrics.team.talk.human).toMatchObject({ requests: 1, requestsDone: 1, feedbackTurns: 1, ratings: 1 });
  for (const { receipt } of metrics.seats.slice(1))
    expect(receipt).toMatchObject({ freshBeliefShare: null, flagged: false });
});

test('receipts pool into sums, a weighted latency and any flag', () => {
  const [quick, slow] = [receipt({ latencyMs: 100 }), receipt({ latencyMs: 500, flagged: true })];
  const [[module, calls]] = Object.entries(slow.modules);
  Object.assign(calls, { due: 60, valid: 60 });
  expect(pooledReceipt([quick, slow])).toMatchObject({
    ...{ flagged: true, models: quick.models },
    modules: { [module]: { due: 80, meanLatencyMs: 400, maxLatencyMs: 500, costUsd: null } },
  });
  expect(pooledReceipt([quick])).toBe(quick);
});
