import { expect, test } from 'vitest';
import { llmMind } from '../../../agent/llm/llm-mind.ts';
import { TeamLog } from '../../../experiments/dataset/typed-team.ts';
import { playHeadless } from '../../../experiments/trial/play-headless.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { scriptedModel } from '../../agent/llm/scripted-model.ts';
import { COOK, feedback, memberGame, played, rating, request, SOCIAL, speaker } from '../../agent/team/member-game.ts';
import { teamOf } from '../../support/teams.ts';
import { expectPsychDs, exported } from '../dataset/exported.ts';
import { storedTeams, teamStudy, textOf } from './stored-teams.ts';

const ID = '5f3a9c0de1b24a77c8d90e12';
/** Everything that the person types has one of these in it. */
const TYPED = /zwolle|5f3a9|quixote|ximena|张三/i;
const PLAIN = teamOf([`serve ${SOCIAL}`, `${COOK} ${SOCIAL}`, `${COOK} ${SOCIAL}`], '1>2 2>3');
const TEAM = {
  ...PLAIN,
  name: '=Zwolle',
  members: PLAIN.members.map((member, index) => ({
    ...member,
    name: ['Ximena', 'Quixote', '张三'][index],
    persona: index === 1 ? { likes: `"Zwolle"\n${ID}`, age: '' } : {},
  })),
  sharedModel: { task: `@Quixote fries, says ${ID}`, team: '' },
};
const TOLD = {
  2: request(2, 'beef', 'Zwolle wants beef'),
  4: request(2, null, `+sing of Zwolle, ${ID}`),
  5: request(3, 'beef', 'refused in Zwolle'),
  12: feedback(2, 'Slow, even for Zwolle'),
  30: rating(2, 3, `${'x'.repeat(170)} ${ID}`),
  32: { kind: 'broadcast', text: 'Zwolle is watching' },
  34: { kind: 'sharedModel', task: 'Cook for Zwolle', team: `Ximena is ${ID}` },
};

async function twoCycles() {
  const { client } = await scriptedModel();
  const withModel = memberGame(TEAM, [speaker(TOLD)], { ticks: 45, mind: llmMind(client) });
  await playHeadless(withModel.trial);
  const games = [played(TEAM, [speaker(TOLD)], { ticks: 130 }), withModel];
  const stored = await storedTeams([games]);
  const identity = { participantId: stored.ids[0], study: 'tiny', pool: 'live', platformId: ID, kept: '{}' };
  await stored.store.transact((trx) =>
    trx
      .insertInto('identities')
      .values({ ...identity, platform: 'prolific', idHash: 'a', browserHash: 'b' })
      .execute(),
  );
  return { ...stored, games };
}

function expectReplays(dataset, games) {
  const logs = dataset.rows('games').map(({ game }) => parseLog(dataset.text(`logs/${game}.jsonl`)));
  expect(logs.map((log) => replay(log).metrics)).toEqual(games.map(({ trial }) => trial.metrics()));
}

test('an export has the teams and their talk, and what was typed only when asked, redacted', async () => {
  const { dataFolder, games } = await twoCycles();
  for (const game of games)
    expect(
      textOf(game)
        .match(/"type":"note".*/g)
        .join(),
    ).toMatch(TYPED);
  const plain = await exported(dataFolder);
  expectPsychDs(plain);
  expectReplays(plain, games);
  expect(plain.everything()).not.toMatch(TYPED);
  expect(plain.rows('formations')).toMatchObject([
    { formation: '1', cycle: '1', teamSize: '3', teamStructure: 'multiTier', teamName: '[withheld]', teamModel: '' },
    { formation: '4', cycle: '2', fixedTeam: '' },
  ]);
  expect(plain.rows('members')[1]).toMatchObject({
    ...{ seat: '2', memberName: 'Member 2', tier: '1', roleBeef: 'TRUE', personaLikes: '[withheld]', personaAge: '' },
  });
  expect(plain.rows('links')[1]).toMatchObject({ linkKind: 'superior', fromSeat: '2', toSeat: '3' });
  expect(plain.rows('requests').slice(0, 2)).toMatchObject([
    { tick: '2', toSeat: '2', speakerIs: 'superior', requestedWork: 'beef', requestOutcome: 'done' },
    { tick: '4', requestedWork: '', requestOutcome: 'declined', actText: '[withheld]' },
  ]);
  const [opening, reply] = plain.rows('feedback');
  expect([opening, reply]).toMatchObject([1, 2].map((turn) => ({ conversation: '1', conversationTurn: `${turn}` })));
  expect(reply.actText).not.toBe('[withheld]');
  expect(plain.rows('teamratings').find(({ fromSeat }) => fromSeat === '1')).toMatchObject({ workRating: '3' });
  expect(plain.rows('broadcasts')).toHaveLength(4);

  const [first] = plain.rows('games');
  const total = (table, column) =>
    plain.rows(table).reduce((sum, row) => sum + (row.game === first.game ? Number(row[column] ?? 1) : 0), 0);
  expect(first).toMatchObject({ formation: '1', humanRequests: '2', requests: '', agentMessages: '', agentIdle: '' });
  expect(Number(first.agentUseBread)).toBe(total('memberwork', 'memberUseBread'));
  const plans = plain.rows('calls').filter(({ game, module }) => game === first.game && module === 'teamPlan');
  expect([Number(first.teamPlanDue), new Set(plans.map(({ seat }) => seat)).size]).toEqual([plans.length, 2]);
  expect(plain.rows('ticks')[0]).toMatchObject({ humanAction: 'stay', agentAction: '' });

  const full = await exported(dataFolder, { freeText: true, spreadsheet: true });
  expectReplays(full, games);
  expect(full.everything()).not.toContain(ID.slice(0, 5));
  expect(full.rows('formations')[0]).toMatchObject({
    ...{ teamName: "'=Zwolle", taskModel: "'@Quixote fries, says [redacted]" },
  });
  expect(full.rows('members')[1]).toMatchObject({ memberName: 'Quixote', personaLikes: '"Zwolle"\n[redacted]' });
  expect(full.rows('requests')[1].actText).toBe("'+sing of Zwolle, [redacted]");
  expect(full.rows('broadcasts')[1]).toMatchObject({ broadcastKind: 'sharedModel', teamModel: 'Ximena is [redacted]' });
});

test("a fixed team is the study's own and stays, and only what was typed to it goes", async () => {
  const members = PLAIN.members.map(({ name, roles }) => ({ name, roles }));
  const study = teamStudy(
    { game: { layout: 'brigade', team: 'trio' }, teams: { trio: { name: PLAIN.name, members } } },
    [{ type: 'game', id: 'game', title: 'Cook' }],
    1,
  );
  const game = played(PLAIN, [speaker(TOLD)], { ticks: 40 });
  const dataset = await exported((await storedTeams([[game]], study)).dataFolder);
  expect(dataset.everything()).not.toMatch(TYPED);
  expect(dataset.rows('formations')).toMatchObject([{ fixedTeam: 'trio', cycle: '1', teamName: PLAIN.name }]);
  expect(dataset.rows('members').map(({ memberName }) => memberName)).toEqual(members.map(({ name }) => name));
  expectReplays(dataset, [game]);
});

test("acts that waited and a researcher's own notes are cleaned, and a mark never makes a text too long", () => {
  const { records } = played(TEAM, [speaker()], { ticks: 1 });
  const waiting = { type: 'waiting', t: 0, directives: [], acts: [feedback(2, 'Zwolle '.repeat(28))] };
  records.splice(1, 0, waiting, { type: 'note', t: 1, seat: 1, note: { kind: 'mine', heard: ['Zwolle'] } });
  const log = TeamLog.of(textOf({ records }), false);
  expect(log.typed()).toContain(waiting.acts[0].text);
  for (const text of [
    log.withheld(),
    log.redacted((prose) => prose.replace(/zwolle|张三/gi, '[redacted]'.repeat(5))),
  ]) {
    expect(text).not.toMatch(/zwolle/i);
    expect(replay(parseLog(text)).ending).toBe('finished');
  }
});
