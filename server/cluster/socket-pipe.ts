import { type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import { addAbortSignal, type Duplex, pipeline } from 'node:stream';
import { refuseConnection } from '../http-server.ts';
import type { Peer } from './peer.ts';
import type { Roster } from './roster.ts';

/** A socket is passed on once at most, whoever listens at the address by then. */
const PIPED_HEADER = 'x-mtom-piped';

/** Colyseus's paths are /PROCESS/ROOM. The request only names a process: its address comes from the roster. */
export function otherHostOf({ url = '', headers }: IncomingMessage, roster: Roster): Peer | undefined {
  const id = /^\/([\w-]+)\/[\w-]+(\?[!-~]*)?$/.exec(url)?.[1];
  return id && !headers[PIPED_HEADER] ? roster.find(id) : undefined;
}

/** Joins a browser's socket to the process that has its room, until either hangs up or that process is lost. */
export function pipeSocket(upgrade: IncomingMessage, socket: Duplex, head: Buffer, { address, life }: Peer): void {
  addAbortSignal(life, socket).on('error', () => {});
  const wanted = Object.entries(upgrade.headers).filter(([name]) => name.startsWith('sec-websocket-'));
  const headers = { ...Object.fromEntries(wanted), connection: 'Upgrade', upgrade: 'websocket', [PIPED_HEADER]: '1' };
  const refuse = (status: number): void =>
    refuseConnection(socket, status, 'This seat cannot be had. Ask for a new ticket.');
  const onward = request(`http://${address}`, { path: upgrade.url, headers, agent: false });
  socket.once('close', () => onward.destroy());
  onward
    .on('error', () => refuse(503))
    .on('response', (response) => refuse(response.resume().statusCode ?? 503))
    .on('upgrade', (response: IncomingMessage, room: Socket, roomHead: Buffer) => {
      const lines = Object.entries(response.headers).map(([name, value]) => `${name}: ${value}\r\n`);
      socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
      socket.write(roomHead);
      room.setNoDelay(true).write(head);
      pipeline(socket, room, () => socket.destroy());
      pipeline(room, socket, () => room.destroy());
    })
    .end();
}
