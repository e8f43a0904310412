import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream';

/** Each request and socket goes to the next port. As in nginx, a port that refuses the connection is passed over. */
export async function roundRobin(ports: () => number[]) {
  let count = 0;
  async function next(): Promise<Socket> {
    const first = count++;
    for (const step of ports().keys()) {
      const socket = connect(ports()[(first + step) % ports().length], '127.0.0.1');
      if (await once(socket, 'connect').catch(() => null)) return socket;
    }
    throw new Error('No process is listening');
  }

  const proxy = createServer(async (incoming, outgoing) => {
    const fail = () => (outgoing.headersSent ? outgoing.destroy() : outgoing.writeHead(502).end('Bad gateway'));
    const socket = await next().catch(() => null);
    if (!socket) return fail();
    const { url: path, method } = incoming;
    const headers = { ...incoming.headers, connection: 'close' };
    const onward = request({ path, method, headers, createConnection: () => socket }, (answer) =>
      pipeline(answer, outgoing.writeHead(answer.statusCode ?? 502, answer.headers), () => {}),
    );
    incoming.pipe(onward.on('error', fail));
  });
  proxy.on('upgrade', async ({ url, headers }, socket) => {
    socket.on('error', () => {});
    const onward = await next().catch(() => null);
    if (!onward) return socket.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    pipeline(socket, onward, () => socket.destroy());
    pipeline(onward, socket, () => onward.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close: () => proxy.close().closeAllConnections(),
  };
}
