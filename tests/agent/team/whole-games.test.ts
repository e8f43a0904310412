import fc from 'fast-check';
import { expect, test } from 'vitest';
import { llmMind } from '../../../agent/llm/llm-mind.ts';
import { PERSON_QUIET_TICKS } from '../../../agent/team/pacing.ts';
import { REQUESTABLE } from '../../../env/team/acts.ts';
import { flawsOf } from '../../../env/team/flaws.ts';
import { KITCHEN_ROLES, TEAM_ROLES } from '../../../env/team/formation.ts';
import { isOpen, statusOf } from '../../../env/team/talk.ts';
import { playHeadless } from '../../../experiments/trial/play-headless.ts';
import { playOn, resumed, textOf, upTo } from '../../support/resuming.ts';
import { teamOf } from '../../support/teams.ts';
import { scriptedModel } from '../llm/scripted-model.ts';
import { COOK, feedback, memberGame, played, rating, request, SOCIAL, speaker } from './member-game.ts';

const RUNS = 4;
const TICKS = 240;
const PAIRS = [1, 2, 3, 4, 5].flatMap((from) => [2, 3, 4, 5, 6].filter((to) => to > from).map((to) => [from, to]));
const EVERYONE = PAIRS.map((pair) => pair.join('-')).join(' ');

const formations = fc
  .tuple(
    fc.array(fc.subarray([...TEAM_ROLES], { minLength: 1 }), { minLength: 3, maxLength: 6, size: 'max' }),
    fc.array(fc.constantFrom('', 'a-b', 'a-b', 'a>b', 'b>a'), { minLength: PAIRS.length, maxLength: PAIRS.length }),
  )
  .map(([roles, links]) => {
    const missing = KITCHEN_ROLES.filter((role) => !roles.flat().includes(role));
    const written = PAIRS.map(([a, b], at) => (b > roles.length ? '' : links[at].replace('a', a).replace('b', b)));
    return teamOf(
      roles.map((own, index) => [...own, ...(index === 1 ? missing : [])].join(' ')),
      written.join(' '),
    );
  })
  .filter((team) => flawsOf(team).length === 0);

const to = fc.integer({ min: 2, max: 6 });
const words = fc.constantFrom('more beef', 'chop lettuce', 'well done', 'hm');
const personsAct = fc.oneof(
  fc.tuple(to, fc.constantFrom(null, ...REQUESTABLE), words).map((parts) => request(...parts)),
  fc.tuple(to, words, fc.boolean()).map((parts) => feedback(...parts)),
  fc.tuple(to, fc.integer({ min: 1, max: 7 })).map((parts) => rating(...parts)),
  words.map((text) => ({ kind: 'broadcast', text })),
);
const scripts = fc.array(fc.tuple(fc.integer({ min: 1, max: TICKS - 5 }), personsAct), { maxLength: 60, size: 'max' });

function unpromptedTicks(game) {
  const { requests, conversations, ratings } = game.talk();
  const offers = [...requests.map((asked) => asked.request), ...conversations.map(({ turns }) => turns[0]), ...ratings];
  return offers
    .filter((act) => act.to === 1)
    .map(({ t }) => t)
    .sort((one, other) => one - other);
}

function expectQuiet(ticks) {
  for (const [index, t] of ticks.slice(1).entries())
    expect(t - ticks[index]).toBeGreaterThanOrEqual(PERSON_QUIET_TICKS);
}

test('in any team, nothing that an agent does is refused, every request ends, and so does every conversation', () => {
  const settings = fc.record({
    latency: fc.constantFrom(1, 8, 30),
    layout: fc.constantFrom('brigade', 'banquet-hall'),
  });
  const property = fc.property(formations, fc.option(scripts, { freq: 3 }), settings, (team, script, options) => {
    const game = played(team, [script ? speaker(Object.fromEntries(script)) : 'tom'], { ticks: TICKS, ...options });
    const isAgent = (seat) => seat > 1 || !script;
    const { requests, conversations } = game.talk();
    expect(game.refusals().filter(({ seat }) => isAgent(seat))).toEqual([]);
    for (const asked of requests.filter((one) => isAgent(one.request.to)))
      expect(['done', 'declined', 'dropped']).toContain(statusOf(asked));
    for (const conversation of conversations.filter((one) => isOpen(one, TICKS))) {
      // Only the person is left with the word, unless a turn came too late to be answered.
      const last = conversation.turns.at(-1);
      if (isAgent(last.to)) expect(last.t).toBeGreaterThan(TICKS - 5);
    }
    expectQuiet(unpromptedTicks(game));
  });
  fc.assert(property, { seed: 10, numRuns: RUNS, endOnFailure: true });
});

test('five talkative agents do not flood the person, and keep to a modest number of calls', () => {
  const game = played(teamOf(Array(6).fill(`${COOK} ${SOCIAL}`), EVERYONE), ['rules'], { ticks: 500 });
  expect(unpromptedTicks(game).length).toBeGreaterThan(4);
  expectQuiet(unpromptedTicks(game));
  expect(game.calls().length).toBeLessThan(120);
  expect(new Set(game.calls().map(({ module }) => module))).toEqual(
    new Set(['teamPlan', 'teamReply', 'teamRating', 'teamReflection']),
  );
});

const TRIO = teamOf([`serve ${SOCIAL}`, `assemble serve ${SOCIAL}`, `beef lettuce ${SOCIAL}`], '1>2 1-3 2>3');
const TOLD = {
  5: request(3, null, 'chop lettuce'),
  8: feedback(3, 'More beef'),
  30: { kind: 'broadcast', text: 'Beef' },
};

test('a game that is cut at any tick, within a request or a conversation too, goes on the same', () => {
  const whole = played(TRIO, [speaker(TOLD)], { ticks: 200 });
  const between = whole.talk().conversations.find(({ turns: [first] }) => first.seat > 1 && first.to > 1);
  for (const tick of [5, 9, 22, 31, between.turns[0].t, between.turns[1].t + 2]) {
    const records = upTo(whole.records, tick);
    playOn(resumed(records, { guests: [speaker(TOLD).player] }));
    expect(textOf(records), `from tick ${tick}`).toBe(textOf(whole.records));
  }
});

test('with a model, a resume asks nothing again but the calls that were cut off, and those are answered', async () => {
  const { client, server } = await scriptedModel();
  const mind = llmMind(client);
  const whole = memberGame(TRIO, [speaker(TOLD)], { ticks: 70, mind });
  await playHeadless(whole.trial);
  expect(whole.calls().filter(({ verdict }) => verdict !== 'applied')).toEqual([]);
  const sent = (records) => records.filter(({ note }) => note?.kind === 'sent').length;
  const spoken = (records) => records.filter(({ type }) => type === 'teamAct').map(({ seat, act }) => [seat, act]);
  for (const tick of [10, 65]) {
    const records = upTo(whole.records, tick);
    const [sentBefore, askedBefore] = [sent(records), server.requests.length];
    await playHeadless(resumed(records, { mind, guests: [speaker(TOLD).player] }));
    expect(server.requests.length - askedBefore).toBe(sent(records) - sentBefore);
    expect(spoken(records)).toEqual(
      expect.arrayContaining(spoken(whole.records).filter(([, act]) => act.status !== 'done')),
    );
    if (tick === 65) expect(sent(records)).toBe(sentBefore);
  }
});
