import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { REPLACED, ROUTES } from '../../server/protocol.ts';
import { startNetwork } from './network.ts';
import { finalEntries, serve, until } from './serving.ts';
import { enter, newTicket, play, post, rejoinTicket } from './visitor.ts';

/** Long enough for a countdown and several ticks, had the game been running. */
const A_WHILE_MS = 150;

test('a game waits until its kitchen is on a visible screen, then counts down', async () => {
  const server = await serve();
  const visitor = await enter(server.url, await newTicket(server.url));
  visitor.room.send('presence', 'hidden');
  visitor.room.send('input', { seq: 1, action: 'left' });
  await sleep(A_WHILE_MS);
  expect(visitor.state).toMatchObject({ phase: 'waiting', t: 0, queued: 0 });

  const seen: unknown[] = [];
  visitor.room.onStateChange(() => seen.push([visitor.state.phase, visitor.state.countdown, visitor.state.t]));
  visitor.room.send('presence', 'here');
  await until(() => visitor.state.t > 0);
  expect(seen.slice(0, 5).map(String)).toEqual([
    'countdown,3,0',
    'countdown,2,0',
    'countdown,1,0',
    'playing,0,0',
    'playing,0,1',
  ]);
});

test('hiding the tab during the countdown calls the start off', async () => {
  const server = await serve({ limits: { countdownBeatMs: 20_000 } });
  const visitor = await enter(server.url, await newTicket(server.url));
  visitor.room.send('presence', 'here');
  await until(() => visitor.state.phase === 'countdown');
  visitor.room.send('presence', 'hidden');
  await until(() => visitor.state.phase !== 'countdown');
  expect(visitor.state).toMatchObject({ phase: 'waiting', t: 0 });
});

test('a dropped connection pauses the game, a new one continues it, and the log has the gap', async () => {
  const server = await serve();
  const first = await play(server.url);
  const game = server.game(first.ticket.token);
  first.room.connection.close();
  await until(() => game.phase === 'paused');
  const { t } = game.trial.kitchen;
  await sleep(A_WHILE_MS);

  const second = await enter(server.url, await rejoinTicket(server.url, first.ticket));
  expect(second.state).toMatchObject({ phase: 'paused', t });
  expect(second.news.mind).toEqual(game.mind);
  second.room.send('presence', 'here');
  await until(() => second.state.t > t);
  const gaps = (await finalEntries(server, game)).filter(({ type }) => type === 'pause' || type === 'resume');
  expect(gaps).toEqual([
    { type: 'pause', t, reason: 'disconnected' },
    { type: 'resume', t, pausedMs: expect.toSatisfy((ms: number) => ms >= A_WHILE_MS) },
  ]);
});

test('a connection that goes silent without closing pauses the game', async () => {
  const server = await serve();
  const network = await startNetwork(server.url);
  onTestFinished(network.close);
  const game = server.game((await play(network.url)).ticket.token);
  network.stall();
  await until(() => game.phase !== 'playing');
  expect(game.phase).toBe('paused');
});

test('a new connection takes over from one that still looks alive', async () => {
  const server = await serve();
  const first = await play(server.url);
  first.room.send('input', { seq: 1, action: 'left' });
  await until(() => first.state.ack === 1);
  const second = await play(server.url, await rejoinTicket(server.url, first.ticket));
  expect(await until(() => first.closeCode)).toBe(REPLACED);
  second.room.send('input', { seq: second.state.ack + 1, action: 'up' });
  await until(() => second.state.ack === 2);
  expect(second.state).toMatchObject({ phase: 'playing', chefs: [{ facing: 'up' }, {}] });
});

test('a game that nobody returns to is abandoned, and in time forgotten', async () => {
  const server = await serve({ limits: { abandonMs: 1500, lingerMs: 10 } });
  const visitor = await play(server.url);
  const { token } = visitor.ticket;
  visitor.room.connection.close();
  await until(() => !server.lobby.find(token));
  expect(server.logs()[0]?.entries.at(-1)).toMatchObject({ type: 'end', ending: 'abandoned' });
  const response = await post(server.url + ROUTES.rejoin, { token });
  expect([response.status, await response.json()]).toMatchObject([404, { error: 'gone' }]);
});

test('a ticket that is never used does not hold a place for long', async () => {
  const server = await serve({ limits: { firstJoinMs: 10 } });
  const game = server.game((await newTicket(server.url)).token);
  await game.closed;
  expect(game.state).toMatchObject({ ending: 'abandoned', t: 0 });
});

test('rejoining a finished game shows its result, and gives no second try', async () => {
  const server = await serve({ rules: { gameTicks: 5 } });
  const first = await play(server.url);
  await until(() => first.state.ending);
  const second = await enter(server.url, await rejoinTicket(server.url, first.ticket));
  second.room.send('presence', 'here');
  await sleep(A_WHILE_MS);
  expect(second.state).toMatchObject({ phase: 'ended', ending: 'finished', t: 5 });
  expect(second.news.result).toEqual(first.news.result);
});
