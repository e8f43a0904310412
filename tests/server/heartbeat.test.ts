import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { HeartbeatTransport } from '../../server/heartbeat.ts';

const PINGS = { pingInterval: 20, pingMaxRetries: 3 };

/** Colyseus would turn out a socket that has no seat. */
class WithoutSeats extends HeartbeatTransport {
  async onConnection() {}
}

async function socketTo(pings, options) {
  const http = createServer();
  const transport = new WithoutSeats({ server: http, ...pings });
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const socket = new WebSocket(`ws://127.0.0.1:${http.address().port}`, options);
  onTestFinished(() => {
    socket.terminate();
    transport.shutdown();
  });
  await once(socket, 'open');
  return socket;
}

test('a silent socket is pinged, and dropped if it does not answer', async () => {
  const socket = await socketTo(PINGS, { autoPong: false });
  let pings = 0;
  socket.on('ping', () => pings++);
  await once(socket, 'close');
  expect(pings).toBe(PINGS.pingMaxRetries - 1);
});

test.each(['pong', 'send'])('a socket that answers with %s stays open', async (answer) => {
  const socket = await socketTo({ ...PINGS, pingMaxRetries: 10 }, { autoPong: false });
  for (let round = 0; round < 12; round++) {
    await once(socket, 'ping');
    socket[answer]('here');
  }
  expect(socket.readyState).toBe(WebSocket.OPEN);
});
