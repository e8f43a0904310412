import { matchMaker } from '@colyseus/core';
import { expect, test } from 'vitest';
import { builtinMind } from '../../../agent/builtin/builtin-mind.ts';
import type { MindSource } from '../../../agent/mind/mind.ts';
import { healthOf } from '../../../experiments/metrics/health.ts';
import { erase } from '../../../experiments/store/erasure.ts';
import { compactLog, readLogText } from '../../../experiments/store/log-archive.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { ticksPass, until } from '../serving.ts';
import { enter } from '../visitor.ts';
import { ENDLESS, hosting } from './hosting.ts';

/** A game that has been played for a moment, on a server that has since stopped. */
async function suspended(options = {}) {
  const host = await hosting({ study: { game: ENDLESS }, ...options });
  const [turn] = await host.enrol('p1');
  const { game } = await host.play(turn);
  await host.games.close();
  return { host, turn, game, id: (await host.row(turn)).id, restarted: host.newGames() };
}

test('a shutdown pauses a game, cancels its calls, and leaves its row and log open', async () => {
  const signals: AbortSignal[] = [];
  const llm: MindSource = {
    kind: 'llm',
    create: (capabilities) =>
      Object.assign(builtinMind.create(capabilities), {
        policy: ({ signal }: { signal: AbortSignal }) => new Promise<never>(() => signals.push(signal)),
      }),
  };
  const study = { game: ENDLESS, agent: { mind: 'llm' } };
  const { host, turn, game, restarted } = await suspended({ study, minds: { llm } });
  expect(signals).toMatchObject([{ aborted: true }]);
  const log = await host.log(turn);
  expect(replay(log)).toMatchObject({ ending: null, metrics: { ticks: game.state.t } });
  expect(log.entries).toContainEqual({ type: 'pause', t: game.state.t, reason: 'shutdown' });
  await expect(host.games.play(turn)).rejects.toMatchObject({ code: 'full' });

  await restarted.recover();
  expect((await host.status(turn, restarted)).status).toBe('running');
  expect(await host.store.db.selectFrom('logs').selectAll().execute()).toEqual([]);
  expect([await host.rows(turn), host.faults]).toMatchObject([[{ ending: null, metrics: null }], []]);
});

test('after a restart it is the same game: kitchen, score, chat, acks and health, with the gap as a pause', async () => {
  const host = await hosting({ study: { game: { rules: { gameTicks: 100_000, tickMs: 10 } } } });
  const [turn] = await host.enrol('p1');
  const before = await host.play(turn);
  before.room.send('say', 'praise');
  before.room.send('roundTrip', 42);
  before.room.send('input', { seq: 1, action: 'left' });
  await until(() => before.state.ack === 1 && before.state.chat.length > 0 && before.state.score !== 0);
  host.lobby.drop(before.game);
  await host.games.close();
  await host.store.db
    .updateTable('games')
    .set({ startedAt: (await host.row(turn)).startedAt - 60_000 })
    .execute();

  const restarted = host.newGames();
  const after = await enter(host.url, await host.ticket(turn, restarted));
  expect(after.state).toMatchObject({ ...JSON.parse(JSON.stringify(before.game.state)), phase: 'paused' });
  const phases = new Set<string>();
  after.room.onStateChange(({ phase }) => phases.add(phase));
  after.room.send('presence', 'here');
  await until(() => after.state.t > before.game.state.t);
  expect([...phases].filter((phase) => phase !== 'paused')).toEqual(['countdown', 'playing']);
  await restarted.stop('p1');

  const [rows, log] = [await host.rows(turn), await host.log(turn)];
  expect(rows).toMatchObject([{ ending: 'abandoned', metrics: JSON.stringify(replay(log).metrics) }]);
  expect(JSON.parse(rows[0]?.health ?? '')).toEqual(healthOf(log));
  expect(healthOf(log)).toMatchObject({ pauses: { shutdown: 1 }, disconnects: 0, roundTripMs: { p50: 42 } });
  expect(healthOf(log)?.pausedMs).toSatisfy((ms: number) => ms >= 60_000 && ms < 120_000);
});

test('a game stays open just the same if the lobby closes first, and an unused ticket holds no room open', async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const [turn] = await host.enrol('p1');
  await host.play(turn);
  const { reservation } = await host.ticket(turn);
  await host.lobby.close();
  await host.games.close();
  expect(await host.rows(turn)).toMatchObject([{ ending: null }]);
  expect(matchMaker.getLocalRoomById(reservation.roomId).hasReservedSeat(reservation.sessionId)).toBe(false);
});

test('of two servers on one store, the one that took over last has the game, and the other lets go', async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const [turn] = await host.enrol('p1');
  const first = await host.play(turn);
  await until(async () => (await host.log(turn)).entries.some(({ type }) => type === 'tick'));
  const other = host.newGames();
  await other.recover();
  const second = await host.play(turn, other);
  await until(() => first.closeCode);
  await host.stored(turn);
  expect([host.lobby.find(first.ticket.token), (await host.row(turn)).ending]).toEqual([undefined, null]);

  await ticksPass(second.game, 2);
  await other.stop('p1');
  const log = await host.log(turn);
  expect(replay(log)).toMatchObject({ ending: 'abandoned', metrics: { ticks: second.game.state.t } });
  expect(healthOf(log)).toMatchObject({ pauses: { crash: 1 }, restarts: 1 });
  expect([host.faults, host.problems]).toEqual([[], []]);
});

test('a server that wakes after another has ended its game changes neither the log nor the row', async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const [turn] = await host.enrol('p1');
  const { game, room } = await host.play(turn);
  room.send('presence', 'hidden');
  await until(async () => (await host.log(turn)).entries.some(({ type }) => type === 'pause'));
  await host.newGames().stop('p1');
  const [row, log] = [await host.row(turn), await host.log(turn)];
  expect(row).toMatchObject({ ending: 'abandoned', metrics: JSON.stringify(replay(log).metrics) });
  expect(replay(log)).toMatchObject({ ending: 'abandoned', metrics: { ticks: game.state.t } });

  game.end('finished');
  await host.stored(turn);
  expect([await host.row(turn), await host.log(turn), host.faults]).toEqual([row, log, []]);
  expect(await host.store.db.selectFrom('logChunks').selectAll().execute()).toEqual([]);
});

test('a game that another server has erased is let go', async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const [turn] = await host.enrol('p1');
  await host.play(turn);
  await until(async () => (await host.log(turn)).entries.length > 0);
  await erase(host.store, 'p1');
  await host.stored(turn);
  expect([host.lobby.freePlaces, host.faults]).toEqual([host.lobby.limits.maxGames, []]);
});

test('two servers that are asked for a new game at once make one row', async () => {
  const host = await hosting();
  const [turn] = await host.enrol('p1');
  await Promise.allSettled([host.ticket(turn), host.ticket(turn, host.newGames())]);
  expect([(await host.rows(turn)).length, host.faults]).toEqual([1, []]);
});

test.each<[string, (text: string) => string, string | null]>([
  ['is damaged', (text) => text.replace('"type":"tick","t":1,', '"type":"tick","t":7,'), 'damaged'],
  ['is junk', () => 'junk\n', 'cannot be replayed'],
  ['has other rules', (text) => text.replace(/"rulesVersion":\d+/, '"rulesVersion":0'), 'version 0 of the rules'],
  ['was compacted', (text) => text, null],
])('a game whose log %s is interrupted, says so, and starts again', async (_, spoil, problem) => {
  const { host, turn, id, restarted } = await suspended();
  const { db } = host.store;
  const text = spoil((await readLogText(db, id)) ?? '');
  await db.deleteFrom('logChunks').execute();
  await db.insertInto('logChunks').values({ gameId: id, seq: 0, text }).execute();
  if (!problem) await compactLog(host.store, id);

  expect(await restarted.play(turn)).toBeNull();
  expect(await host.status(turn, restarted)).toEqual({ status: 'ready', result: null, isRestart: true });
  await host.ticket(turn, restarted);
  expect(await host.rows(turn)).toMatchObject([{ ending: 'interrupted' }, { attempt: 2, ending: null }]);
  expect(host.faults).toEqual([]);
  expect(host.problems.join('\n')).toMatch(problem ?? /^$/);
});

test('a game of which nothing was stored starts in its own row', async () => {
  const { host, turn, restarted } = await suspended();
  await host.store.db.deleteFrom('logChunks').execute();
  await host.play(turn, restarted);
  await restarted.stop('p1');
  expect(await host.rows(turn)).toMatchObject([{ metrics: JSON.stringify(replay(await host.log(turn)).metrics) }]);
});

test('a start closes the game of someone who has left, and leaves a closed row as it is', async () => {
  const { host, turn, game, restarted } = await suspended();
  const closed = { ...(await host.row(turn)), id: 'closed', position: 99, ending: 'interrupted' as const };
  await host.store.db.insertInto('games').values(closed).execute();
  await host.store.db.updateTable('participants').set({ stage: 'ended', outcome: 'withdrew' }).execute();
  await restarted.recover();
  expect(replay(await host.log(turn))).toMatchObject({ ending: 'abandoned', metrics: { ticks: game.state.t } });
  expect([(await host.row(turn)).ending, await host.row({ ...turn, position: 99 })]).toEqual(['abandoned', closed]);
});

test('past the cap people start in the order in which they asked, and a resumed game waits for none', async () => {
  const { host, turn, restarted: games } = await suspended({ limits: { maxGames: 1 } });
  const [[a], [b], [c]] = [await host.enrol('a'), await host.enrol('b'), await host.enrol('c')];
  await host.ticket(a, games);
  await expect(games.play(b)).rejects.toMatchObject({ code: 'full', ahead: 0 });
  await expect(games.play(c)).rejects.toMatchObject({ code: 'full', ahead: 1 });
  await host.ticket(turn, games);
  await games.stop('a');
  await expect(games.play(b)).rejects.toMatchObject({ ahead: 0 });
  await games.stop('p1');
  await expect(games.play(c)).rejects.toMatchObject({ ahead: 1 });
  await host.ticket(b, games);
  await expect(games.play(c)).rejects.toMatchObject({ ahead: 0 });
});
