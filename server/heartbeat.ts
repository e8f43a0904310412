import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';

/**
 * Gives each socket a ping timer of its own. Colyseus pings them all in one loop, and with hundreds of games that loop
 * and the flood of answers make ticks late.
 */
export class HeartbeatTransport extends WebSocketTransport {
  protected override autoTerminateUnresponsiveClients(intervalMs: number, maxUnanswered: number): void {
    this.wss.on('connection', (socket: WebSocket) => dropIfSilent(socket, intervalMs, maxUnanswered));
  }
}

function dropIfSilent(socket: WebSocket, intervalMs: number, maxUnanswered: number): void {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (unanswered++ < maxUnanswered) socket.ping();
    else socket.terminate();
  }, intervalMs);
  socket.on('pong', () => {
    unanswered = 0;
  });
  socket.once('close', () => clearInterval(timer));
}
