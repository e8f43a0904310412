import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import fc from 'fast-check';
import { pack } from 'msgpackr';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { replay } from '../../experiments/trial/replay.ts';
import type { Ticket } from '../../server/protocol.ts';
import { MAX_CONTROL_FRAMES_PER_SECOND } from '../../server/socket-transport.ts';
import { serve, until } from '../server/serving.ts';
import { newTicket, play, rejoinTicket } from '../server/visitor.ts';
import { LONG_GAME, watchBystander } from './bystander.ts';
import { mangled, mutated, oddValue, PROTOTYPE_KEYS } from './mutations.ts';
import { PATH_SIGNS, sendable } from './requests.ts';
import { PATIENCE, runs } from './runs.ts';
import { answerIn, exchange, expectSound, upgradeTo } from './wire.ts';

const pathOf = ({ reservation: { processId, roomId, sessionId } }: Ticket) =>
  `/${processId}/${roomId}?sessionId=${sessionId}`;

/** Takes the seat with no SDK. It has not yet acknowledged that it joined. */
async function bareSocket(url: string, ticket: Ticket) {
  const socket = new WebSocket(url.replace('http', 'ws') + pathOf(ticket));
  onTestFinished(() => socket.terminate());
  const closed = once(socket, 'close').then(([code]) => code);
  await once(socket, 'message');
  return { socket, closed };
}

async function servingBystander(limits = {}) {
  const server = await serve({ rules: LONG_GAME, limits });
  return { server, expectUndisturbed: watchBystander(server, await play(server.url)) };
}

const DIRECTION = {
  kind: 'instruct',
  text: 'chop this',
  pointing: [
    { kind: 'tile', x: 1, y: 0, item: 'bread' },
    { kind: 'chef', seat: 2 },
    { kind: 'order', id: 0 },
  ],
  via: 'typed',
};
const MESSAGES = {
  presence: 'here',
  input: { seq: 1, action: 'left' },
  say: 'serve',
  roundTrip: 40,
  direct: DIRECTION,
  typing: true,
  step: { action: 'up', say: 'serve', direct: { kind: 'stop' } },
};
/** Headers of MessagePack that promise billions of items, and its extensions: records, errors, dates, patterns. */
const HEADERS = [
  'dbffffffff',
  'ddffffffff',
  'dfffffffff',
  'c9ffffffff',
  'c1',
  'd47240',
  'd46500',
  'd47800',
  'd6ff',
  '91',
];

const bytes = fc.uint8Array({ maxLength: 40 });
const frameOf = (code: number, ...parts: Uint8Array[]) => Buffer.concat([Buffer.of(code), ...parts]);
const type = fc.constantFrom(...Object.keys(MESSAGES), ...PROTOTYPE_KEYS, '*', '', 3, -1, 0.5);
const readable = fc
  .oneof(
    ...Object.entries(MESSAGES).map(([name, body]) =>
      fc.tuple(fc.constant(name), fc.oneof(fc.constant(body), mutated(body))),
    ),
    fc.tuple(type, oddValue),
  )
  .map(([name, body]) => frameOf(Protocol.ROOM_DATA, pack(name), pack(body)));
const header = fc.constantFrom(...HEADERS).map((hex) => Buffer.from(hex, 'hex'));
const unreadable = fc.oneof(
  fc.tuple(readable, fc.nat(30)).map(([frame, length]) => frame.subarray(0, length)),
  fc
    .tuple(type, fc.array(fc.oneof(header, bytes)))
    .map(([name, rest]) => frameOf(Protocol.ROOM_DATA, pack(name), ...rest)),
  fc.tuple(fc.nat(255), fc.oneof(header, bytes)).map(([code, rest]) => frameOf(code, rest)),
  fc.constant(frameOf(Protocol.ROOM_DATA, pack('say'), Buffer.alloc(4000, 0x91), pack(1))),
  fc.string(),
);

test('no message harms the game of its sender, or of a bystander', PATIENCE, async () => {
  const { server, expectUndisturbed } = await servingBystander();
  const first = await newTicket(server.url, { openness: 'aware', directing: { whileTyping: 'pause' } });
  const session = fc.record({
    hasJoined: fc.boolean(),
    messages: fc.array(readable, { minLength: 5, maxLength: 15 }),
    last: unreadable,
    wire: fc.option(bytes, { freq: 2 }),
  });
  const property = fc.asyncProperty(session, async ({ hasJoined, messages, last, wire }) => {
    const { socket, closed } = await bareSocket(server.url, await rejoinTicket(server.url, first));
    if (hasJoined) socket.send(Buffer.of(Protocol.JOIN_ROOM));
    for (const frame of [...messages, last]) socket.send(frame);
    // Not even a WebSocket frame.
    if (wire) socket._socket.end(wire);
    else socket.close();
    await closed;
    expect(server.game(first.token).state.ending).toBe('');
  });
  await fc.assert(property, runs(60));
  const back = await play(server.url, await rejoinTicket(server.url, first));
  expect(back.state.phase).toBe('playing');
  await until(() => back.news.waiting?.length === 0);
  await expectUndisturbed();
  const game = server.game(first.token);
  game.end('abandoned');
  await game.closed;
  expect(
    server
      .logs()
      .filter(({ header }) => header.directing)
      .map((log) => replay(log).ending),
  ).toEqual(['abandoned']);
});

test('an upgrade without a seat is refused with a message', PATIENCE, async () => {
  const { server, expectUndisturbed } = await servingBystander();
  const used = await newTicket(server.url);
  await bareSocket(server.url, used);
  const path = pathOf(used);
  const known = ['/', '/health', '//', 'http://[', '*', '/a/constructor?sessionId=x', `${path}&reconnectionToken=x`];
  const paths = fc.oneof(
    mangled(path, PATH_SIGNS).map(sendable),
    fc.constantFrom(...PROTOTYPE_KEYS).map((key) => path.replace(/=.*/, `=${key}`)),
  );
  const property = fc.asyncProperty(paths, async (wrong) => {
    const answer = answerIn(await exchange(server.url, upgradeTo(wrong)));
    expect([400, 404]).toContain(answer.status);
    expectSound(answer);
  });
  await fc.assert(property, { ...runs(40), examples: known.map((one) => [one]) });
  await expectUndisturbed();
});

test('a flood of pings, an unreadable frame and a socket that never joins are each closed', PATIENCE, async () => {
  const { server, expectUndisturbed } = await servingBystander({ lingerMs: 0 });
  const ticket = await newTicket(server.url);
  const pinging = await bareSocket(server.url, ticket);
  for (let count = 0; count < 10 * MAX_CONTROL_FRAMES_PER_SECOND; count++) pinging.socket.ping();
  expect(await pinging.closed).toBe(1006);

  const garbled = await bareSocket(server.url, await rejoinTicket(server.url, ticket));
  garbled.socket.send(frameOf(Protocol.ROOM_DATA, pack('say'), Buffer.from('dbffffffff', 'hex')));
  expect(await garbled.closed).toBe(4002);

  // It holds a seat for as long as its game waits, and no longer.
  const silent = await bareSocket(server.url, await rejoinTicket(server.url, ticket));
  server.game(ticket.token).end('abandoned');
  await until(() => silent.socket.readyState === WebSocket.CLOSED);
  await expectUndisturbed();
});
