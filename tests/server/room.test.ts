import { rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Player } from '../../env/player.ts';
import { randomStream } from '../../env/random.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { loadLayout } from '../../experiments/layouts.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';
import type { GamePlan } from '../../server/game-plan.ts';
import { resultOf } from '../../server/game-result.ts';
import { MAX_QUEUED_INPUTS } from '../../server/keyboard-player.ts';
import { MAX_MESSAGES_PER_SECOND } from '../../server/kitchen-room.ts';
import { startNetwork } from './network.ts';
import { finalEntries, personsActions, serve, ticksPass, until } from './serving.ts';
import { enter, newTicket, play, rejoinTicket } from './visitor.ts';

/** A game as a study would plan it, with the mind hidden. */
function planWith(teammate: 'tom' | Player, gameTicks: number): GamePlan {
  const settings = {
    layout: loadLayout('counter-circuit'),
    seed: 1,
    rules: { ...DEFAULT_RULES, tickMs: 5, gameTicks },
  };
  const partner = teammate === 'tom' ? teammate : { name: 'scripted', player: teammate };
  return {
    showMind: false,
    start: (player, sink) => startTrial({ ...settings, players: [{ name: 'human', player }, partner] }, sink),
  };
}

test('inputs are played in order, one a tick, and acknowledged', async () => {
  const server = await serve();
  const visitor = await play(server.url, await newTicket(server.url, { layout: 'asymmetric-advantages' }));
  visitor.room.send('input', { seq: 1, action: 'up' });
  visitor.room.send('input', { seq: 2, action: 'interact' });
  visitor.room.send('input', { seq: 2, action: 'down' });
  await until(() => visitor.state.ack === 2);
  expect(visitor.state.chefs[0]).toEqual({ x: 3, y: 2, facing: 'up', held: 'beef_raw', reaches: 1 });
  const game = server.game(visitor.ticket.token);
  await ticksPass(game, 2);
  expect(await personsActions(server, game)).toEqual(['up', 'interact']);
});

test('a live log is written during play, and replays to the metrics that the person saw', async () => {
  const server = await serve({ rules: { tickMs: 5, gameTicks: 400 } });
  const visitor = await play(server.url);
  visitor.room.send('say', 'needBeef');
  visitor.room.send('input', { seq: 1, action: 'left' });
  visitor.room.send('presence', 'paused');
  await vi.waitFor(() => expect(server.logs()[0]?.entries.at(-1)?.type).toBe('pause'), 45_000);
  visitor.room.send('presence', 'here');
  await until(() => visitor.state.ending);
  const game = server.game(visitor.ticket.token);
  await game.closed;

  const [replayed] = server.logs().map((log) => replay(log));
  expect(replayed).toMatchObject({ ending: 'finished', metrics: { ticks: 400, messageCount: 1 } });
  expect(replayed?.metrics).toEqual(game.trial.metrics());
  expect(visitor.news.result).toEqual(resultOf(game.trial.metrics(), expect.stringMatching(/^[0-9a-f]{16}\.jsonl$/)));
  expect(visitor.news.mind?.belief).not.toBe('');
});

test('the state that a browser holds follows the game, also when the message log overflows', async () => {
  const server = await serve({ rules: { tickMs: 15 } });
  const visitor = await play(server.url);
  const game = server.game(visitor.ticket.token);
  for (let said = 0; said < 70; said++) {
    visitor.room.send('say', said % 2 ? 'praise' : 'needBread');
    await until(() => game.trial.metrics().messageCount === said + 1);
  }
  visitor.room.send('presence', 'paused');
  await until(() => visitor.state.phase === 'paused');
  expect(visitor.state).toMatchObject(game.state);
  expect(visitor.state.chat).toHaveLength(60);
});

test.each(['agent', 'none'] as const)(
  'with communication %s, a phrase is refused and logged',
  async (communication) => {
    const server = await serve();
    const visitor = await play(server.url, await newTicket(server.url, { communication }));
    visitor.room.send('say', 'needBeef');
    visitor.room.send('input', { seq: 1, action: 'left' });
    await until(() => visitor.state.ack === 1);
    expect(visitor.state.chat.filter(({ seat }) => seat === 1)).toEqual([]);
    const entries = await finalEntries(server, server.game(visitor.ticket.token));
    expect(entries.filter((entry) => 'say' in entry && entry.seat === 1)).toMatchObject([{ type: 'refused' }]);
  },
);

test('a game that hides the mind sends nothing that would unblind it', async () => {
  const server = await serve();
  const network = await startNetwork(server.url);
  onTestFinished(network.close);
  const ticket = await server.lobby.open(planWith('tom', 120));
  const visitor = await play(network.url, ticket);
  await until(() => visitor.state.ending);
  expect(server.game(ticket.token).trial.metrics().seats[1]?.receipt?.modules.theoryOfMind?.applied).toBe(1);
  expect(visitor.news).toEqual({});
  expect(network.received()).toContain('Burger');
  expect(network.received() + JSON.stringify(ticket.setup)).not.toMatch(
    /\btom\b|belief|guideline|partner|builtin|seed/i,
  );
});

test('messages that are not valid are ignored, and the game goes on', async () => {
  const server = await serve();
  const visitor = await play(server.url);
  const bodies = [undefined, null, 7, 'up', { seq: -1, action: 'up' }, { seq: 1, action: 'fly' }, { text: 'hello' }];
  for (const type of ['input', 'say', 'presence', 'constructor', '*', 3]) {
    for (const body of bodies) visitor.room.send(type, body);
  }
  visitor.room.send('input', { seq: 1, action: 'left' });
  await until(() => visitor.state.ack === 1);
  expect(visitor).toMatchObject({ closeCode: null, state: { phase: 'playing' } });
  expect(await personsActions(server, server.game(visitor.ticket.token))).toEqual(['left']);
  expect(server.problems).toEqual([]);
});

test('frames of random bytes harm neither the server nor the game', async () => {
  const server = await serve();
  const first = await play(server.url);
  const random = randomStream(1, 'frames');
  const lengthOf4GB = [0xdb, 0xff, 0xff, 0xff, 0xff];
  for (let code = 0; code < 32; code++) {
    const visitor = await enter(server.url, await rejoinTicket(server.url, first.ticket));
    const noise = Array.from({ length: 12 }, () => Math.floor(256 * random()));
    for (const rest of [[], lengthOf4GB, [1, ...lengthOf4GB], noise])
      visitor.room.connection.send(Uint8Array.of(code, ...rest));
    visitor.room.connection.close();
    await until(() => visitor.closeCode);
  }
  const last = await play(server.url, await rejoinTicket(server.url, first.ticket));
  expect([last.state.phase, server.problems]).toEqual(['playing', []]);
});

test('a heap of inputs builds up no delay, and costs nobody their seat', async () => {
  const server = await serve();
  const visitor = await play(server.url);
  const queued: number[] = [];
  visitor.room.onStateChange(() => queued.push(visitor.state.queued));
  for (let seq = 1; seq <= 80; seq++) {
    visitor.room.send('input', { seq, action: 'interact' });
    visitor.room.send('say', 'serve');
  }
  await until(() => visitor.state.ack === 80);
  expect(Math.max(...queued)).toBeLessThan(MAX_QUEUED_INPUTS);
  expect(visitor).toMatchObject({ closeCode: null, state: { phase: 'playing' } });
});

test.each([
  ['a flood', Array.from({ length: 10 * MAX_MESSAGES_PER_SECOND }, () => 'praise')],
  ['a message over 8 kB', ['x'.repeat(9000)]],
])('%s closes the socket, but the game waits for its player', async (_, phrases) => {
  const server = await serve();
  const visitor = await play(server.url);
  for (const phrase of phrases) visitor.room.send('say', phrase);
  await until(() => visitor.closeCode);
  const back = await enter(server.url, await rejoinTicket(server.url, visitor.ticket));
  expect(back.state.phase).toBe('paused');
});

const fault = (): never => {
  throw new Error('a fault of ours');
};

test.each<[string, Player]>([
  ['tick', { act: ({ kitchen }) => (kitchen.t < 3 ? { action: 'stay' } : fault()) }],
  ['ending', { act: () => ({ action: 'stay' }), finish: fault }],
])('a throw in a %s ends that game and no other', async (_, teammate) => {
  const server = await serve();
  const bystander = await play(server.url);
  const victim = await play(server.url, await server.lobby.open(planWith(teammate, 10)));
  expect(await until(() => victim.state.ending)).toBe('error');
  expect(server.problems).toEqual([expect.stringContaining('a fault of ours')]);
  await ticksPass(server.game(bystander.ticket.token), 3);
  expect(bystander).toMatchObject({ closeCode: null, state: { phase: 'playing' } });
});

test('a throw in a message handler ends that game and no other', async () => {
  const server = await serve();
  const [bystander, victim] = [await play(server.url), await play(server.url)];
  server.game(victim.ticket.token).controls.say = fault;
  victim.room.send('say', 'fire');
  expect(await until(() => victim.state.ending)).toBe('error');
  expect(server.problems).toEqual([expect.stringContaining('a fault of ours')]);
  await ticksPass(server.game(bystander.ticket.token), 3);
});

test('a log that cannot be written is reported, and the game is played to its end', async () => {
  const server = await serve({ rules: { gameTicks: 20 } });
  rmSync(server.logFolder, { recursive: true });
  const visitor = await play(server.url);
  expect(await until(() => visitor.state.ending)).toBe('finished');
  expect(visitor.news.result?.log).toBeNull();
  expect(server.problems).toEqual([expect.stringContaining('could not be written')]);
});
