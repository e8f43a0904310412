import { Client } from '@colyseus/sdk';
import { expect, test } from 'vitest';
import { ROUTES, type Ticket } from '../../server/protocol.ts';
import { RateLimiter } from '../../server/rate-limiter.ts';
import { finalEntries, serve, ticksPass } from './serving.ts';
import { newTicket, play, post } from './visitor.ts';

test('the demo route names the mind and the layouts', async () => {
  const { url } = await serve();
  expect(await (await fetch(url + ROUTES.demo)).json()).toMatchObject({
    mind: { kind: 'builtin', model: null, stopReason: null },
    layouts: [{ name: 'counter-circuit' }, { name: 'asymmetric-advantages' }, { name: 'forced-coordination' }],
  });
});

test('the page loads without Phaser, and its scripts are sent compressed to those who accept that', async () => {
  const { url } = await serve();
  const script = url + /src="(\/assets\/[^"]+)"/.exec(await (await fetch(url)).text())?.[1];
  const [packed, plain] = [await fetch(script), await fetch(script, { headers: { 'Accept-Encoding': 'identity' } })];
  expect([packed, plain].map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null]);
  expect(packed.headers.get('content-type')).toContain('javascript');
  const code = await plain.text();
  expect(code).toBe(await packed.text());
  expect(code).not.toMatch(/Phaser|ZodError/);
  expect((await fetch(`${url}/assets/missing.js`)).status).toBe(404);
});

test("a visitor's choices reach the game", async () => {
  const server = await serve();
  const ticket = await newTicket(server.url, { layout: 'forced-coordination', tom: false, communication: 'agent' });
  expect(ticket.setup).toMatchObject({ seat: 1, maySpeak: false, mayHear: true });
  expect(server.game(ticket.token).trial.header).toMatchObject({
    layout: { name: 'forced-coordination' },
    seats: [{ player: 'human' }, { player: 'no-tom', mind: { tom: false, thinking: { latency: 'real' } } }],
  });
});

test.each([
  ['rules of its own', { rules: { gameTicks: 1 } }],
  ['a path for a layout', { layout: 'layouts/counter-circuit.txt' }],
  ['an unknown mode', { communication: 'shouting' }],
  ['a list', []],
  ['a body over the limit', { layout: 'x'.repeat(10_000) }],
])('a request with %s starts no game', async (_, body) => {
  const server = await serve();
  const response = await post(server.url + ROUTES.demoGames, body);
  expect([response.status, await response.json()]).toEqual([400, { error: 'invalid', message: expect.any(String) }]);
  expect([server.logs(), server.problems]).toEqual([[], []]);
});

test("another site's page can neither start a game nor read an answer", async () => {
  const server = await serve();
  const headers = { Origin: 'https://elsewhere.example' };
  for (const method of ['POST', 'OPTIONS']) {
    const response = await fetch(server.url + ROUTES.demoGames, { method, headers, body: '{}' });
    expect(response.status).not.toBe(201);
    expect(response.headers.get('access-control-allow-origin')).toBeNull();
  }
  expect(server.logs()).toEqual([]);
});

test('strangers cannot create rooms, or join one that they know of', async () => {
  const server = await serve();
  const { ticket } = await play(server.url);
  const stranger = new Client(server.url);
  const { name, roomId } = ticket.reservation;
  await expect(stranger.create(name)).rejects.toThrow();
  await expect(stranger.joinOrCreate(name)).rejects.toThrow();
  await expect(stranger.joinById(roomId)).rejects.toThrow();
  await expect(stranger.consumeSeatReservation({ ...ticket.reservation, sessionId: 'made-up' })).rejects.toThrow();
  await expect(stranger.consumeSeatReservation(ticket.reservation)).rejects.toThrow();
  expect((await post(server.url + ROUTES.rejoin, { token: roomId })).status).toBe(404);
  const game = server.game(ticket.token);
  await ticksPass(game, 2);
  expect((await finalEntries(server, game)).map(({ type }) => type)).not.toContain('pause');
  expect(server.logs()).toHaveLength(1);
});

test('a full server refuses politely, and has room again when a game ends', async () => {
  const server = await serve({ limits: { maxGames: 3 } });
  const responses = await Promise.all(Array.from({ length: 8 }, () => post(server.url + ROUTES.demoGames, {})));
  expect(responses.map(({ status }) => status).sort()).toEqual([201, 201, 201, 503, 503, 503, 503, 503]);
  const refused = responses.find(({ ok }) => !ok);
  expect(refused?.headers.get('retry-after')).toBe('15');
  expect(await refused?.json()).toEqual({ error: 'full', message: expect.stringContaining('try again') });

  const ticket = (await responses.find(({ ok }) => ok)?.json()) as Ticket;
  const game = server.game(ticket.token);
  game.end('abandoned');
  await game.closed;
  expect((await post(server.url + ROUTES.demoGames, {})).status).toBe(201);
});

test('a class of 60 behind one address can all start at once', async () => {
  const { url } = await serve();
  const responses = await Promise.all(Array.from({ length: 60 }, () => post(url + ROUTES.demoGames, {})));
  expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([201]));
});

test('an address that starts too many games is told to wait', async () => {
  const { url } = await serve({ limits: { gameBurst: 2, gamesPerMinute: 0.1 } });
  await newTicket(url);
  await newTicket(url);
  const response = await post(url + ROUTES.demoGames, {});
  expect([response.status, await response.json()]).toMatchObject([429, { error: 'tooFast' }]);
  expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
});

test('a rate limit is per key, and recovers with time', () => {
  const limiter = new RateLimiter(2, 60);
  expect([0, 0, 0, 400, 1000, 1000].map((now) => limiter.take('a', now))).toEqual([0, 0, 1000, 600, 0, 1000]);
  expect(limiter.take('b', 1000)).toBe(0);
});
