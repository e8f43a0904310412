import type { IncomingMessage, Server } from 'node:http';
import { CloseCode, matchMaker, Protocol } from '@colyseus/core';
import { decode } from '@colyseus/schema';
import type { TransportOptions } from '@colyseus/ws-transport';
import { unpack } from 'msgpackr';
import { WebSocket } from 'ws';
import { HeartbeatTransport } from './heartbeat.ts';
import { refuseConnection } from './http-server.ts';
import { SECURITY_HEADERS } from './security-headers.ts';

/** The longest message is a shared mental model: 2,000 characters, of up to 3 bytes each. */
const FRAME_LIMITS = { maxPayload: 8192, maxFragments: 16 };
/** A browser answers our pings, one a second at most, and sends none of its own. */
export const MAX_CONTROL_FRAMES_PER_SECOND = 100;

/** A process, a room and a seat. */
const SEAT_PATH = /^\/[\w-]+\/([\w-]+)\?(.*)$/;
const BODILESS_CODES: readonly number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];
const HANDSHAKE_HEADERS = Object.entries(SECURITY_HEADERS).map(([name, value]) => `${name}: ${value}`);

/**
 * Colyseus's transport, open only to holders of a seat and only for frames that it can read. Left to itself, it keeps
 * a stranger's socket open, prints a stack trace for each bad frame, and throws on an address that it cannot parse.
 */
export class SocketTransport extends HeartbeatTransport {
  constructor(options: TransportOptions) {
    super({ ...FRAME_LIMITS, WebSocket: GuardedSocket as typeof WebSocket, ...options });
    this.wss
      .on('headers', (headers) => headers.push(...HANDSHAKE_HEADERS))
      .on('wsClientError', ({ message }, socket) => refuseConnection(socket, 400, `${message}.`));
  }

  protected override listenForUpgrade(server: Server, filter?: (request: IncomingMessage) => boolean): void {
    super.listenForUpgrade(server, (request) => {
      if (filter && !filter(request)) return false;
      if (hasSeat(request)) return true;
      refuseConnection(request.socket, 404, 'There is no such seat. Ask for a new ticket.');
      return false;
    });
  }
}

function hasSeat({ url = '' }: IncomingMessage): boolean {
  const [, roomId, query] = SEAT_PATH.exec(url) ?? [];
  if (!roomId || url.includes('#')) return false;
  const asked = new URLSearchParams(query);
  const room = matchMaker.getLocalRoomById(roomId);
  // Colyseus keeps its rooms in a plain object, where `constructor` finds something too.
  if (room?.roomId !== roomId || asked.has('reconnectionToken')) return false;
  return room.hasReservedSeat(asked.get('sessionId') ?? '');
}

class GuardedSocket extends WebSocket {
  #controlFrames = 0;
  #countedSince = 0;

  override emit(event: string | symbol, ...details: unknown[]): boolean {
    // The peer broke the protocol, and `ws` has already told it how, in the close code.
    if (event === 'error') return true;
    if (event === 'ping' || event === 'pong') this.#countControlFrame();
    if (event !== 'message' || isReadable(details[0] as Buffer)) return super.emit(event, ...details);
    this.close(CloseCode.WITH_ERROR, 'This message cannot be read.');
    return true;
  }

  /** Each ping is answered, so a peer that sent them without reading would fill our memory. */
  #countControlFrame(): void {
    const now = performance.now();
    if (now - this.#countedSince >= 1000) {
      this.#countedSince = now;
      this.#controlFrames = 0;
    }
    if (++this.#controlFrames > MAX_CONTROL_FRAMES_PER_SECOND) this.terminate();
  }
}

/** A message is a code, a name or a number, and perhaps a body in MessagePack. */
function isReadable(frame: Buffer): boolean {
  if (frame[0] !== Protocol.ROOM_DATA) return BODILESS_CODES.includes(frame[0] ?? 0);
  const cursor = { offset: 1 };
  try {
    if (decode.stringCheck(frame, cursor)) decode.string(frame, cursor);
    else decode.number(frame, cursor);
    if (cursor.offset < frame.length) unpack(frame.subarray(cursor.offset));
    return cursor.offset <= frame.length;
  } catch {
    return false;
  }
}
