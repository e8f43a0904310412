import { expect, onTestFinished, test, vi } from 'vitest';
import { healthOf } from '../../../experiments/metrics/health.ts';
import { DEFAULT_LIMITS } from '../../../server/limits.ts';
import { REPLACED, ROUTES } from '../../../server/protocol.ts';
import { ticksPass, until } from '../serving.ts';
import { enter, post } from '../visitor.ts';
import { ENDLESS, hosting, leapingClock } from './hosting.ts';

const atLeast = (least: number) => expect.toSatisfy((ms: number) => ms >= least);

test('coming back while the old socket looks alive leads into the same game', async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const [turn] = await host.enrol('p1');
  const [first, second] = [await host.play(turn), await host.play(turn)];
  expect(await until(() => first.closeCode)).toBe(REPLACED);
  expect(second.game).toBe(first.game);
  await host.games.stop('p1');
  expect(await host.rows(turn)).toHaveLength(1);
  expect(healthOf(await host.log(turn))).toMatchObject({ pauses: { disconnected: 1 }, disconnects: 1 });
});

test.each([10_000, 90_000])('after %i ms away the game goes on where it stood, with the gap logged', async (gapMs) => {
  const host = await hosting({ study: { game: { ...ENDLESS, whenHidden: 'continue' } } });
  const [turn] = await host.enrol('p1');
  const leap = leapingClock();
  const { room, game } = await host.play(turn);
  room.connection.close();
  await until(() => game.phase === 'paused');
  const { t } = game.state;
  leap(gapMs);
  expect(game.state).toMatchObject({ phase: 'paused', t });
  expect((await host.play(turn)).game).toBe(game);
  await host.games.stop('p1');
  const { entries } = await host.log(turn);
  expect(entries.filter(({ type }) => ['pause', 'absence', 'resume'].includes(type))).toEqual([
    { type: 'pause', t, reason: 'disconnected' },
    { type: 'absence', t, from: t, reason: 'disconnected', ms: atLeast(gapMs) },
    { type: 'resume', t, pausedMs: atLeast(gapMs) },
  ]);
});

test('a game that is left for too long is over, with no second try', async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const [turn] = await host.enrol('p1');
  const leap = leapingClock();
  const { room, game } = await host.play(turn);
  room.connection.close();
  await until(() => game.phase === 'paused');
  leap(DEFAULT_LIMITS.abandonMs);
  expect(await host.games.play(turn)).toBeNull();
  expect(await host.status(turn)).toMatchObject({ status: 'over', result: { isFinished: false } });
  const [row] = await host.rows(turn);
  expect(JSON.parse(row?.health ?? '')).toMatchObject({
    disconnects: 1,
    pausedMs: atLeast(DEFAULT_LIMITS.abandonMs - 1),
  });
});

test('a game in which no tick was played can be started again', async () => {
  const host = await hosting();
  const [turn] = await host.enrol('p1');
  const leap = leapingClock();
  await host.ticket(turn);
  leap(DEFAULT_LIMITS.firstJoinMs);
  await host.stored(turn);
  expect(await host.status(turn)).toEqual({ status: 'ready', result: null });
  await host.play(turn);
  await host.stored(turn);
  expect(await host.rows(turn)).toMatchObject([{ ending: 'abandoned' }, { attempt: 2, ending: 'finished' }]);
});

test.each([
  { whenHidden: 'pause', ticksMeanwhile: 0, pauses: { hidden: 1 } },
  { whenHidden: 'continue', ticksMeanwhile: 160, pauses: {} },
])('a tab hidden for 40 s, with whenHidden: $whenHidden', async ({ whenHidden, ticksMeanwhile, pauses }) => {
  const host = await hosting({ study: { game: { rules: { gameTicks: 500, tickMs: 250 }, whenHidden } } });
  // Nothing is stored during a leap, so the clock by which a log falls behind must not run either.
  const uptime = vi.spyOn(process, 'uptime').mockReturnValue(0);
  onTestFinished(() => uptime.mockRestore());
  const [turn] = await host.enrol('p1');
  const leap = leapingClock();
  const { room, ticket } = await enter(host.url, await host.ticket(turn));
  const game = host.game(ticket.token);
  const tell = async (presence: string) => {
    room.send('presence', presence);
    await new Promise((resolve) => room.ping(resolve));
  };
  await tell('hidden');
  leap(40_000);
  expect(game.state).toMatchObject({ phase: 'waiting', t: 0 });

  await tell('here');
  await ticksPass(game, 1);
  await tell('hidden');
  const { t } = game.state;
  leap(40_000);
  expect(game.state.t - t).toBe(ticksMeanwhile);
  await tell('here');
  await ticksPass(game, 1);
  const back = game.state.t;
  leap(1000);
  expect(game.state.t - back).toBe(4);
  await host.games.stop('p1');
  const health = healthOf(await host.log(turn));
  expect(health?.pauses).toEqual(pauses);
  expect(health?.hiddenMs).toSatisfy((ms: number) => ms >= 40_000 && ms < 80_000);
});

test("a newer tab shuts out the older one's socket, token and unused tickets", async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const [turn] = await host.enrol('p1');
  const old = await host.play(turn);
  const spare = await host.ticket(turn);
  host.games.evict('p1');
  expect(old.game.phase).toBe('paused');
  expect(await until(() => old.closeCode)).toBe(REPLACED);
  const refusal = await post(host.url + ROUTES.rejoin, { token: old.ticket.token });
  expect([refusal.status, await refusal.json()]).toMatchObject([409, { error: 'replaced' }]);

  const newer = await host.play(turn);
  await expect(enter(host.url, spare)).rejects.toMatchObject({ code: REPLACED });
  await ticksPass(old.game, 2);
  expect(newer).toMatchObject({ closeCode: null, state: { phase: 'playing' } });
});

test('a tab that is replaced while its game is being made gets a ticket that no longer works', async () => {
  const host = await hosting();
  const [turn] = await host.enrol('p1');
  const asked = host.ticket(turn);
  host.games.evict('p1');
  const [old, newer] = [await asked, await host.ticket(turn)];
  expect(newer.token).not.toBe(old.token);
  await expect(host.lobby.rejoin(old.token)).rejects.toMatchObject({ code: 'replaced' });
});
