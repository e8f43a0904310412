import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { applySimulatedLatency, matchMaker, parseLatencyEnv } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { InputError } from '../env/input-error.ts';
import { type RuleOverrides, rulesSchema } from '../env/rules-schema.ts';
import { explainFileError } from '../experiments/user-files.ts';
import { type DemoSettings, demoRoutes } from './demo-routes.ts';
import { createHttpApp } from './http-app.ts';
import { KitchenRoom, ROOM_NAME } from './kitchen-room.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { Lobby } from './lobby.ts';
import { LogFile } from './log-file.ts';

/** A connection that answers none of these pings is dropped, so a game runs unattended for at most 4 s. */
const PINGS = { pingInterval: 1000, pingMaxRetries: 3 };

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  readonly mind: DemoSettings['mind'];
  /** Told of whatever goes wrong while serving, in a line fit to print. */
  readonly report: (problem: string) => void;
  readonly rules?: RuleOverrides;
  readonly limits?: Partial<Limits>;
}

export interface RunningServer {
  readonly url: string;
  readonly logFolder: string;
  readonly lobby: Lobby;
  /** Ends every game, closes their logs and frees the port. */
  close(): Promise<void>;
}

/** Colyseus keeps its rooms in globals, so a process can run one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { mind, report } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const logFolder = makeFolder(join(options.dataFolder, 'logs'));
  const lobby = new Lobby(limits, () => new LogFile(logFolder, report), report);
  const routes = demoRoutes(lobby, { mind, rules: rulesSchema.parse(options.rules ?? {}) }, limits);
  const http = createServer(createHttpApp(lobby, routes, report));
  await listen(http, options);

  // Colyseus gets only the WebSocket upgrades. Its own HTTP routes, by which anyone may create rooms, are never bound.
  const transport = new WebSocketTransport({ noServer: true, ...PINGS }).attachToServer(http);
  const lagMs = parseLatencyEnv();
  if (lagMs) applySimulatedLatency(transport, lagMs);
  await matchMaker.setup();
  matchMaker.defineRoomType(ROOM_NAME, KitchenRoom);
  await matchMaker.accept();

  async function close(): Promise<void> {
    await lobby.close();
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
    http.close();
    http.closeAllConnections();
  }
  return { url: linkTo(http.address() as AddressInfo), logFolder, lobby, close };
}

function makeFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
    return path;
  } catch (error) {
    throw explainFileError(error, path);
  }
}

async function listen(http: Server, { port, host }: ServerOptions): Promise<void> {
  const notOurs = `${host} is not an address of this machine. Check --host.`;
  const problems: Readonly<Record<string, string>> = {
    EADDRINUSE: `port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `port ${port} needs more permission than this user has. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notOurs,
    ENOTFOUND: notOurs,
    EAI_AGAIN: notOurs,
  };
  try {
    await once(http.listen(port, host), 'listening');
  } catch (error) {
    const problem = problems[(error as NodeJS.ErrnoException).code ?? ''];
    throw problem ? new InputError(problem) : error;
  }
}

function linkTo({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}
