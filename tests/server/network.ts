import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A loopback relay that stands for the network between a browser and a server: slow, stalled or cut. */
export async function startNetwork(target: string, roundTripMs = 0) {
  const sockets = new Set<Socket>();
  const toBrowser: Buffer[] = [];
  let held: (() => void)[] | null = null;
  let isCut = false;

  function relay(from: Socket, to: Socket): void {
    const later = (deliver: () => void) => setTimeout(() => (held ? held.push(deliver) : deliver()), roundTripMs / 2);
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => to.destroy());
  }

  const relays = createServer((browser) => {
    if (isCut) return void browser.destroy();
    const server = connect(Number(new URL(target).port), '127.0.0.1').on('data', (bytes) => toBrowser.push(bytes));
    relay(browser, server);
    relay(server, browser);
  });
  await once(relays.listen(0, '127.0.0.1'), 'listening');

  function cut(): void {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${(relays.address() as AddressInfo).port}`,
    /** Every byte that the server has sent. */
    received: () => Buffer.concat(toBrowser).toString('latin1'),
    /** Sockets stay open, but nothing gets through. */
    stall(): void {
      held ??= [];
    },
    cut,
    mend(): void {
      for (const deliver of held ?? []) deliver();
      held = null;
      isCut = false;
    },
    close(): void {
      cut();
      relays.close();
    },
  };
}
