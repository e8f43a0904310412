import { mkdirSync } from 'node:fs';
import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { applySimulatedLatency, matchMaker, parseLatencyEnv } from '@colyseus/core';
import { Router } from 'express';
import { builtinMind } from '../agent/builtin/builtin-mind.ts';
import { type RuleOverrides, rulesSchema } from '../env/rules-schema.ts';
import type { StoreLocation } from '../experiments/store/location.ts';
import { openStore, type Store } from '../experiments/store/store.ts';
import { explainFileError } from '../experiments/user-files.ts';
import type { Cluster, ClusterOptions } from './cluster/cluster.ts';
import { CONSOLE_PAGE } from './console/console-protocol.ts';
import { type DemoSettings, demoRoutes } from './demo-routes.ts';
import { createHttpApp, type HttpOptions, type Site, smallJsonBodies } from './http-app.ts';
import { createHttpServer } from './http-server.ts';
import { KitchenRoom, ROOM_NAME } from './kitchen-room.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { linkTo, listen } from './listen.ts';
import { Lobby } from './lobby.ts';
import { LogFile } from './log-file.ts';
import { SocketTransport } from './socket-transport.ts';
import { openStudySite, type ServedStudy, type StudyOptions } from './study/study-site.ts';

/** A connection that stays silent through these pings is dropped, so a game runs unattended for at most 4 s. */
const PINGS = { pingInterval: 1000, pingMaxRetries: 3 };

const NO_CONSOLE = `This server runs the demo, which collects no study data and so has no console.

To see the console, serve a study, such as the bundled one:

  mtom serve mtom --mind builtin
`;

export interface ServerOptions extends HttpOptions, StoreLocation {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  /** Makes this one of several processes that serve the study. It needs `databaseUrl`. */
  readonly cluster?: ClusterOptions | undefined;
  /** Without a study, the demo is served. `mind`, `teammate` and `rules` are the demo's. */
  readonly study?: StudyOptions;
  readonly mind?: DemoSettings['mind'];
  readonly teammate?: DemoSettings['teammate'];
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

export interface RunningStudy extends RunningServer {
  readonly store: Store;
  readonly study: ServedStudy;
  readonly cluster: Pick<Cluster, 'address' | 'others'> | undefined;
}

/** Colyseus keeps its rooms in globals, so a process can run one server at a time. */
export async function startServer(options: ServerOptions & { readonly study: StudyOptions }): Promise<RunningStudy>;
export async function startServer(options: ServerOptions): Promise<RunningServer>;
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { report, study, dataFolder, databaseUrl } = options;
  const logFolder = join(dataFolder, 'logs');
  const lobby = new Lobby({ ...DEFAULT_LIMITS, ...options.limits }, () => new LogFile(logFolder, report), report);
  let store: Store | undefined;
  let cluster: Cluster | undefined;
  let answer: RequestListener = answerNotYet;
  // The port comes first, so that a server which cannot start leaves the study's version and pool as they were.
  const http = createHttpServer((request, response) =>
    (cluster?.isCall(request) ? cluster.answer : answer)(request, response),
  );
  await listen(http, options.port, options.host);
  try {
    if (!study) {
      const site = demoSite(lobby, logFolder, options);
      const running = await serve(http, lobby, site);
      answer = createHttpApp(lobby, site, options);
      return { ...running, logFolder };
    }
    store = await openStore({ dataFolder, databaseUrl }, { role: options.cluster ? 'node' : 'server' });
    if (options.cluster) {
      // Loaded only now, so that a single process goes without any Redis code.
      const { Cluster } = await import('./cluster/cluster.ts');
      cluster = await Cluster.open({ ...options.cluster, http, store, study: study.loaded.study.name, report });
      await cluster.checkAddress();
    }
    const site = await openStudySite(store, lobby, { ...study, dataFolder, databaseUrl, cluster }, report);
    const running: RunningStudy = {
      ...(await serve(http, lobby, site, cluster)),
      logFolder,
      store,
      study: site,
      cluster,
    };
    answer = createHttpApp(site, site, options);
    return running;
  } catch (error) {
    http.close().closeAllConnections();
    cluster?.close();
    await store?.close();
    throw error;
  }
}

function answerNotYet(_: IncomingMessage, response: ServerResponse): void {
  response.writeHead(503, { 'Retry-After': '1' }).end();
}

function demoSite(lobby: Lobby, logFolder: string, options: ServerOptions): Site {
  makeFolder(logFolder);
  const { mind = { source: builtinMind, stopReason: () => null }, teammate, rules = {} } = options;
  const routes = demoRoutes(lobby, { mind, teammate, rules: rulesSchema.parse(rules) }, lobby.limits);
  const router = Router()
    .use(CONSOLE_PAGE, (_request, response) => void response.status(404).type('text').send(NO_CONSOLE))
    .use('/api', smallJsonBodies)
    .use(routes);
  return { routes: router, page: 'index.html', offersSpeech: true };
}

async function serve(
  http: Server,
  lobby: Lobby,
  site: Site,
  cluster?: Cluster,
): Promise<Omit<RunningServer, 'logFolder'>> {
  // Colyseus gets only the WebSocket upgrades. Its own HTTP routes, by which anyone may create rooms, are never bound.
  const transport = new SocketTransport({ noServer: true, ...PINGS });
  transport.attachToServer(http, cluster ? { filter: cluster.pipeSockets() } : {});
  const lagMs = parseLatencyEnv();
  if (lagMs) applySimulatedLatency(transport, lagMs);
  if (!cluster) await matchMaker.setup();
  matchMaker.defineRoomType(ROOM_NAME, KitchenRoom);
  await matchMaker.accept();
  await cluster?.join();

  async function close(): Promise<void> {
    await site.close?.();
    await lobby.close();
    await matchMaker.gracefullyShutdown();
    cluster?.close();
    transport.shutdown();
    http.close();
    http.closeAllConnections();
  }
  return { url: linkTo(http.address() as AddressInfo), lobby, close };
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw explainFileError(error, path);
  }
}
