import { expect, test } from 'vitest';
import { replay } from '../../../experiments/trial/replay.ts';
import { MAX_WAITING } from '../../../server/desk.ts';
import { attend, delivered, overhear, recordsOf, type Visitor } from '../directing/director.ts';
import { ticksPass, until } from '../serving.ts';
import { enter } from '../visitor.ts';
import { broadcast, request, teamGame } from './team-game.ts';

async function refusalOf(visitor: Visitor, type: string, body: unknown) {
  const last = visitor.news.teamRefusal;
  visitor.room.send(type, body);
  return until(() => visitor.news.teamRefusal !== last && visitor.news.teamRefusal);
}

const personsActs = ({ entries }) =>
  recordsOf(entries, 'teamAct').filter(({ seat, act }) => seat === 1 && act.kind !== 'answer');

test('each act is sent once, all of them to a new connection, and no memory ever', async () => {
  const { host, turn, visitor: first } = await teamGame();
  expect(first.ticket.setup).toMatchObject({ team: turn.team, addressing: { whileTyping: 'slow' }, maySpeak: false });
  await attend(first, 'hidden', 'paused');
  const visitor = await enter(host.url, await host.ticket(turn));
  expect(visitor.news.acts.from).toBe(0);
  const acts = [...visitor.news.acts.acts];
  const heard = overhear(visitor);
  visitor.room.send('presence', 'here');
  visitor.room.send('address', request(2));
  visitor.room.send('address', { kind: 'rating', to: 3, rating: 2, text: 'Too slow' });
  const memories = (log) => recordsOf(log.entries, 'note').filter(({ note }) => note.event === 'memory');
  await until(() => first.game.news.acts.some(({ kind, seat, to }) => kind === 'answer' && seat === 2 && to === 1));
  // Every member notes its memory once at the start, and again when it has reflected.
  await until(async () => memories(await host.log(turn)).filter(({ seat }) => seat === 3).length > 1);
  await attend(visitor, 'hidden', 'paused');
  for (const { body } of heard.filter(({ type }) => type === 'acts')) {
    expect(body.from).toBe(acts.length);
    acts.push(...body.acts);
  }
  expect(acts).toContainEqual(expect.objectContaining({ kind: 'answer', seat: 2, to: 1 }));
  const { members } = visitor.news;
  expect(members.map((member) => member && Object.keys(member))).toEqual([
    null,
    ...Array(5).fill(['phase', 'doing', 'queued']),
  ]);

  const again = await enter(host.url, await host.ticket(turn));
  expect(again.news).toEqual({ pace: { tickMs: 10 }, members, acts: { from: 0, acts }, waitingActs: [] });
  await host.games.stop('p1');
  const secrets = memories(await host.log(turn)).flatMap(({ note }) => note.beliefs.map(({ text }) => text));
  expect(secrets).not.toEqual([]);
  for (const secret of secrets) expect(JSON.stringify([heard, again.news, again.state])).not.toContain(secret);
});

test('what is refused comes back with its words and its reason', async () => {
  const { visitor } = await teamGame({}, { directionBurst: MAX_WAITING + 1, directionsPerMinute: 0.001 });
  const expectRefusal = async (act, reason) =>
    expect(await refusalOf(visitor, 'address', act)).toEqual({ act, reason });
  visitor.room.send('input', { seq: 1, action: 'up' });
  expect(await refusalOf(visitor, 'input', { seq: 2, action: 'interact' })).toEqual({ missingRole: 'beef' });
  await expectRefusal(request(4, 'Beef, please'), 'noLink');
  await expectRefusal(broadcast('a'.repeat(201)), 'tooMuchText');
  await expectRefusal({ kind: 'sharedModel', task: '牛'.repeat(1001), team: '肉'.repeat(1000) }, 'tooMuchText');
  await expectRefusal(broadcast(''), 'empty');
  await attend(visitor, 'hidden', 'paused');
  for (let count = 0; count < MAX_WAITING; count++) visitor.room.send('address', broadcast(`Word ${count}`));
  await expectRefusal(broadcast('One more'), 'tooMany');
  visitor.room.send('presence', 'here');
  await until(() => visitor.news.waitingActs.length === 0);
  await expectRefusal(broadcast('And again'), 'tooFast');
});

test('typing holds the clock until the act is sent', async () => {
  const { visitor } = await teamGame({ whileTyping: 'pause' });
  visitor.room.send('typing', true);
  await until(() => visitor.news.pace.tickMs === null);
  visitor.room.send('address', broadcast('Beef first'));
  await ticksPass(visitor.game, 2);
  await delivered(visitor);
  expect([visitor.news.pace, visitor.game.health.typing.spells]).toEqual([{ tickMs: 10 }, 1]);
});

test.for(['stopped', 'taken over'])(
  'a game of six whose server was %s keeps its talk, its waiting acts and its count of inputs',
  async (fate) => {
    const { host, turn, visitor } = await teamGame();
    visitor.room.send('input', { seq: 1, action: 'up' });
    await refusalOf(visitor, 'input', { seq: 2, action: 'interact' });
    const said = [request(2), request(4), broadcast('Beef first'), { kind: 'sharedModel', task: 'A\nB', team: '' }];
    await attend(visitor, 'hidden', 'paused');
    for (const act of said.slice(0, 2)) visitor.room.send('address', act);
    visitor.room.send('presence', 'here');
    await until(() => visitor.news.teamRefusal.reason);
    await ticksPass(visitor.game, 20);
    await attend(visitor, 'hidden', 'paused');
    for (const act of said.slice(2)) visitor.room.send('address', act);
    await until(async () => recordsOf((await host.log(turn)).entries, 'waiting').length === said.length);
    const { members, acts } = visitor.game.news;
    if (fate === 'stopped') await host.games.close();

    const other = host.newGames();
    const after = await enter(host.url, await host.ticket(turn, other));
    expect(after.news).toEqual({ pace: { tickMs: 10 }, members, acts: { from: 0, acts }, waitingActs: said.slice(2) });
    expect(after.state).toEqual({ ...visitor.state, ack: 2 });
    after.room.send('presence', 'here');
    await until(() => after.state.t > visitor.state.t + 20);
    await other.stop('p1');
    const log = await host.log(turn);
    expect(personsActs(log).map(({ act }) => act)).toEqual(said);
    expect(replay(log).metrics).toEqual(JSON.parse((await host.row(turn)).metrics));
  },
);
