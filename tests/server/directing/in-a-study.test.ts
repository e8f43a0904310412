import { expect, test } from 'vitest';
import { BLANK_PROCESS } from '../../../agent/process/process-state.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { offersSpeech } from '../../../server/study/turn.ts';
import { tinyStudy } from '../../support/studies.ts';
import { hosting } from '../games/hosting.ts';
import { serve, ticksPass, until } from '../serving.ts';
import { enter } from '../visitor.ts';
import { attend, delivered, overhear, recordsOf, STOP, told } from './director.ts';

const TRANSPARENT = { process: 'shown', directions: true };

async function studyGame(agent: object, game: object = {}, limits = {}) {
  const study = { agent, game: { ...game, rules: { gameTicks: 100_000, tickMs: 10 } } };
  const host = await hosting({ study, limits });
  const [turn] = await host.enrol('p1');
  return { host, turn, visitor: await host.play(turn) };
}

test('an opaque game logs its process, and its socket tells of nothing and heeds no direction', async () => {
  const { host, turn, visitor } = await studyGame({ process: 'logged' });
  for (const directive of [told('serve'), told(''), STOP]) visitor.room.send('direct', directive);
  visitor.room.send('typing', true);
  await delivered(visitor);
  await ticksPass(visitor.game, 3);
  await host.games.stop('p1');
  expect([Object.keys(visitor.ticket.setup), visitor.news]).toEqual([
    ['rows', 'rules', 'seat', 'maySpeak', 'mayHear'],
    {},
  ]);
  const { header, entries } = await host.log(turn);
  expect([header.directing, header.seats[1]?.concurrency?.process]).toEqual([undefined, 'logged']);
  expect(recordsOf(entries, 'note').some(({ note }) => note.kind === 'process')).toBe(true);
  expect(entries.filter(({ type }) => /directive|typing|waiting/.test(type))).toEqual([]);
});

test('with directions alone, no task or route is sent, nor any message when only they change', async () => {
  const { visitor } = await studyGame({ directions: true });
  const heard = overhear(visitor);
  visitor.room.send('direct', told('leave the beef to me'));
  await until(() => visitor.news.process?.standing.length);
  await ticksPass(visitor.game, 15);
  const sent = heard.filter(({ type }) => type === 'process').map(({ body }) => body);
  for (const [index, process] of sent.entries()) {
    expect({ ...process, status: BLANK_PROCESS.status, standing: [], exchange: [] }).toEqual(BLANK_PROCESS);
    expect(process).not.toEqual(sent[index - 1]);
  }
});

test.for([false, true])('the setup and the kinds of message are the same with aware: %s', async (aware) => {
  const { visitor } = await studyGame({ ...TRANSPARENT, aware });
  await until(() => visitor.news.process?.task?.steps.length);
  const { rows, rules, ...setup } = visitor.ticket.setup;
  const directing = { whileTyping: 'slow', speech: false };
  expect(setup).toEqual({ seat: 1, maySpeak: true, mayHear: true, showsProcess: true, directing });
  expect(Object.keys(visitor.news)).toEqual(['process', 'waiting', 'pace']);
  expect(Object.keys(visitor.news.process)).toEqual(Object.keys(BLANK_PROCESS));
});

test('a hidden tab whose game goes on does not hold the clock', async () => {
  const { visitor } = await studyGame(TRANSPARENT, { whileTyping: 'pause', whenHidden: 'continue' });
  visitor.room.send('typing', true);
  await until(() => visitor.news.pace?.tickMs === null);
  visitor.room.send('presence', 'hidden');
  await ticksPass(visitor.game, 2);
  expect(visitor.game.health).toMatchObject({ pauses: {}, typing: { spells: 1 } });
});

test.for(['stopped', 'taken over'])(
  'a game whose server was %s keeps its exchange, plan, waiting directions and used allowance',
  async (fate) => {
    const { host, turn, visitor } = await studyGame(TRANSPARENT, { whileTyping: 'pause' }, { typingGameMs: 30 });
    visitor.room.send('typing', true);
    await until(() => visitor.news.pace?.capped);
    await attend(visitor, 'hidden', 'paused');
    visitor.room.send('direct', told('make a beef burger'));
    visitor.room.send('presence', 'here');
    await until(() => visitor.news.process?.exchange.some(({ topic }) => topic === 'plan'));
    await attend(visitor, 'hidden', 'paused');
    const waiting = [STOP, told('chop lettuce')];
    for (const directive of [told('serve'), ...waiting]) visitor.room.send('direct', directive);
    await until(async () => recordsOf((await host.log(turn)).entries, 'waiting').length === 4);
    if (fate === 'stopped') await host.games.close();

    const other = host.newGames();
    const after = await enter(host.url, await host.ticket(turn, other));
    expect(after.news).toEqual({ process: visitor.news.process, waiting, pace: { tickMs: 10 } });
    expect(after.ticket.setup).toEqual(visitor.ticket.setup);
    after.room.send('typing', true);
    after.room.send('presence', 'here');
    await until(() => after.news.pace?.capped === 'game');
    await other.stop('p1');
    const log = await host.log(turn);
    expect(recordsOf(log.entries, 'directive').map(({ directive }) => directive)).toEqual([
      told('make a beef burger'),
      ...waiting,
    ]);
    expect(replay(log).metrics).toEqual(JSON.parse((await host.row(turn)).metrics));
  },
);

test('only a page that may offer speech may ask for the microphone', async () => {
  const { url } = await serve();
  const policyOf = async (path: string) => (await fetch(url + path)).headers.get('Permissions-Policy');
  expect(await policyOf('/')).toContain('microphone=(self)');
  expect(await policyOf('/health')).toContain('microphone=()');
  const studies = [{}, { agent: TRANSPARENT }, { agent: TRANSPARENT, game: { speech: true } }];
  expect(studies.map((changes) => offersSpeech(tinyStudy(changes).study))).toEqual([false, false, true]);
});
