import { expect, test } from 'vitest';
import { PERSONA_FIELDS, TEAM_LIMITS } from '../../../env/team/formation.ts';
import { personRoute, WATCH_ROUTES } from '../../../server/console/watch-protocol.ts';
import { servingConsole } from '../../support/console.ts';
import { CODES } from '../../support/studies.ts';
import { CYCLE, SIX, TRIO, teamStudy, WITH_TEAMS } from '../../support/team-study.ts';
import { until } from '../serving.ts';
import { Participant } from './participant.ts';
import { LONG_GAMES, servingStudy } from './serving-study.ts';

const draft = (person, team, stage = 0) => person.post('draft', { screen: person.sight.screen, team, stage });
const review = async (person) => (await person.post('review', { screen: person.sight.screen })).review;
const atBuilder = (server, language = 'en') => new Participant(server).reach('form', { language });

test('a draft outlives a reload, a flawed team is refused with the reason, and erasure takes both', async () => {
  const server = await servingStudy(teamStudy());
  const first = await atBuilder(server, 'zh');
  expect(first.view).toMatchObject({ stage: 0, isRevision: false, mind: 'builtin', team: { name: '', links: [] } });
  expect(first.view.team.members.map(({ name, roles }) => [name, roles])).toEqual([
    ['玩家', []],
    ['皮可', []],
    ['朱诺', []],
  ]);
  const flawed = { ...TRIO, members: TRIO.members.map((one) => ({ ...one, roles: ['beef', 'lettuce', 'assemble'] })) };
  await draft(first, flawed, 2);
  const person = await first.newTab().arrive();
  expect(person.view).toMatchObject({ team: flawed, stage: 2 });
  await expect(draft(first, TRIO)).rejects.toThrow('replaced');

  await expect(person.submit()).rejects.toThrow(/^400 invalid: .*nobody serves.*Give somebody the role serve/);
  await expect(person.submit({ team: { ...TRIO, members: TRIO.members.slice(1) } })).rejects.toThrow('3 to 6 members');
  await expect(draft(person, { ...TRIO, name: 'x'.repeat(41) })).rejects.toThrow(/^400 invalid/);
  expect(await person.pulse()).toMatchObject({ type: 'form', team: flawed });

  const { screen } = person.sight;
  const untidy = TRIO.members.map((one) => ({ ...one, roles: [...one.roles, ...one.roles], persona: { age: ' ' } }));
  expect((await person.submit({ team: { ...TRIO, name: ' Test\nteam ', members: untidy } })).team).toEqual(TRIO);
  await person.post('draft', { screen, team: SIX, stage: 0 });
  await expect(draft(person, SIX)).rejects.toThrow('No team is formed on this page');
  expect((await person.pulse()).team).toEqual(TRIO);
  await person.stop(true);
  expect(await server.rows('formations')).toEqual([]);
});

test('a team with every field full fits in a request, in Chinese or at the longest that JSON gets', async () => {
  const person = await atBuilder(await servingStudy(teamStudy()));
  for (const character of ['\u0001', '厨']) {
    const full = (length) => character.repeat(length);
    const persona = Object.fromEntries(PERSONA_FIELDS.map((field) => [field, full(TEAM_LIMITS.personaField)]));
    const sharedModel = { task: full(TEAM_LIMITS.sharedModel), team: full(TEAM_LIMITS.sharedModel) };
    const team = { ...SIX, members: SIX.members.map((member) => ({ ...member, persona })), sharedModel };
    await draft(person, team);
    expect((await person.pulse()).team).toEqual(team);
  }
  const { team } = person.view;
  expect(await person.submit({ team })).toMatchObject({ type: 'game', team: { sharedModel: team.sharedModel } });
});

test('each cycle opens with the last team, a retry keeps its own, and the console shows both', async () => {
  const server = await servingConsole(teamStudy());
  const person = await atBuilder(server);
  expect(await person.submit({ team: SIX })).toMatchObject({ type: 'game', teammate: null, team: SIX });
  await person.next();
  const [game] = await server.rows('games');
  expect(await review(person)).toMatchObject({ team: SIX, ticks: 20, score: game.score });
  expect(await person.next()).toMatchObject({ type: 'form', isRevision: true, stage: 0, team: SIX });
  expect(await review(person)).toBeNull();
  await person.submit({ team: TRIO });

  const id = game.participantId;
  await server.api.post(personRoute('retry', id), { gameId: game.id, reason: 'It lagged.' });
  expect(await person.pulse()).toMatchObject({ isRetry: true, team: SIX });
  expect(await person.next()).toMatchObject({ type: 'game', team: TRIO });
  await person.next();
  expect((await review(person)).team).toEqual(TRIO);
  expect(await person.next()).toMatchObject({ type: 'exit', code: CODES.completed });
  const games = (await server.rows('games')).sort((one, other) => one.startedAt - other.startedAt);
  expect(games.map(({ metrics }) => JSON.parse(metrics).seats.length)).toEqual([6, 6, 3]);

  const { timeline } = await server.api.get(personRoute('person', id));
  expect(timeline.flatMap(({ team }) => team ?? [])).toEqual([SIX, TRIO]);
  const [{ receipt }] = timeline.flatMap(({ attempts = [] }) => attempts);
  const plans = JSON.parse(game.metrics).seats.map((seat) => seat.receipt?.modules.teamPlan.valid ?? 0);
  expect(plans.slice(1)).not.toContain(0);
  expect(receipt).toMatchObject({ games: 1, modules: { teamPlan: { calls: plans.reduce((sum, n) => sum + n) } } });
  expect((await server.api.get(WATCH_ROUTES.overview)).grid.rows[0].cells[0].finished).toBe(1);
  expect(server.problems).toEqual([]);
});

test('a game resumes with its team, is reviewed though abandoned, and no lost log keeps back the code', async () => {
  const loaded = teamStudy({ ...LONG_GAMES, timeline: [WITH_TEAMS.timeline[0], ...CYCLE] });
  const before = await servingStudy(loaded);
  const person = await atBuilder(before);
  await person.submit({ team: SIX });
  await person.startGame();
  await before.close();

  const server = await servingStudy(loaded, { dataFolder: before.dataFolder, limits: { abandonMs: 500 } });
  person.server = server;
  const visitor = await person.startGame();
  expect([visitor.ticket.setup.team, visitor.state.chefs.length]).toEqual([SIX, 6]);
  await visitor.room.leave();
  await until(async () => (await person.pulse()).status === 'over');
  await person.submit();
  expect(await server.rows('games')).toMatchObject([{ attempt: 1, ending: 'abandoned' }]);
  expect((await review(person)).ticks).toBeGreaterThan(0);

  await until(async () => (await server.rows('logs')).length === 1);
  await server.store.transact((trx) =>
    trx
      .updateTable('logs')
      .set({ gzip: Buffer.from('damaged') })
      .execute(),
  );
  expect(await review(person)).toBeNull();
  expect(server.problems).toEqual([expect.stringContaining('could not be shown to them')]);
  expect(await person.submit()).toMatchObject({ type: 'exit', code: CODES.completed });
});

test('a factor compares fixed teams, and the browser learns neither their keys nor the levels', async () => {
  const members = [
    { name: 'Ada', roles: ['beef', 'lettuce'] },
    { name: 'Bo', roles: ['assemble', 'serve'] },
  ];
  const levels = { levelOne: { game: { team: 'keyPair' } }, levelTwo: { game: { team: 'keyTrio' } } };
  const server = await servingStudy(
    teamStudy({
      game: { team: null },
      teams: { keyPair: { members }, keyTrio: { members: [...members, { name: 'Cy', roles: ['beef'] }] } },
      factors: { communication: null, tom: null, size: { kind: 'within', levels } },
      timeline: [WITH_TEAMS.timeline[0], { type: 'repeat', times: 1, conditions: 'blocked', steps: [CYCLE[1]] }],
    }),
  );
  const person = await new Participant(server).reach('exit');
  const games = await server.rows('games');
  const sizes = games.map(({ condition, metrics }) => [condition, JSON.parse(metrics).seats.length]);
  expect(Object.fromEntries(sizes)).toEqual({ levelOne: 2, levelTwo: 3 });
  expect(person.heard.join()).not.toMatch(/keyPair|keyTrio|levelOne|levelTwo/);
});
