import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';

/**
 * Gives each socket a ping timer of its own. Colyseus pings them all in one loop, and with hundreds of games that loop
 * and the flood of answers make ticks late. A message is as good as an answer, so a socket in use is not pinged at all.
 */
export class HeartbeatTransport extends WebSocketTransport {
  protected override autoTerminateUnresponsiveClients(intervalMs: number, maxUnanswered: number): void {
    this.wss.on('connection', (socket: WebSocket) => dropIfSilent(socket, intervalMs, maxUnanswered));
  }
}

function dropIfSilent(socket: WebSocket, intervalMs: number, maxUnanswered: number): void {
  let silentIntervals = 0;
  const timer = setInterval(() => {
    if (silentIntervals >= maxUnanswered) socket.terminate();
    else if (silentIntervals > 0) socket.ping();
    silentIntervals++;
  }, intervalMs);
  const hear = (): void => {
    silentIntervals = 0;
  };
  socket.on('pong', hear).on('message', hear);
  socket.once('close', () => clearInterval(timer));
}
