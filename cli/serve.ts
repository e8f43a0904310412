import { type Command, Option } from 'commander';
import { hasMind, nameOfMind, nameOfPlayer, type PlayerSpec, parsePlayer } from '../agent/player-spec.ts';
import { InputError } from '../env/input-error.ts';
import { chooseLocation } from '../experiments/store/location.ts';
import { choosePassword, PASSWORD_VARIABLE } from '../server/console/password.ts';
import { favourTicks } from '../server/favour-ticks.ts';
import { DEFAULT_LIMITS, MAX_DEMO_PROGRAMS } from '../server/limits.ts';
import type { RunningServer, ServerOptions } from '../server/start-server.ts';
import { addMindOptions, type ChosenMind, chooseMind, chooseStudyMinds, type MindOptions } from './mind-options.ts';
import { parseAdvertise, parseHost, parseMaxGames, parsePort, parseProxies, parsePublicUrl } from './serve-flags.ts';

const DEFAULT_PORT = 2567;

interface ServeOptions extends MindOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly live?: boolean;
  readonly test?: boolean;
  readonly publicUrl?: string;
  readonly trustProxy?: number;
  readonly newPassword?: boolean;
  readonly maxGames: number;
  readonly advertise?: string;
  readonly teammate?: string;
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve a study, and print its links')
    .argument('[study]', 'a study file, or one of: demo, mtom, concurrent, teams', 'demo')
    .option('--port <number>', 'the port; 0 takes any free one', parsePort, DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', parseHost, '127.0.0.1')
    .option('--data <folder>', 'where data and game logs are kept', './data')
    .option('--teammate <player>', 'for the demo: a player, or your own ./agent.ts or "exec:python agent.py"')
    .option('--live', 'switch the study to real data; it stays live after a restart')
    .addOption(new Option('--test', 'switch the study back to test data').conflicts('live'))
    .option('--public-url <url>', 'the address at which participants reach this server, for its links', parsePublicUrl)
    .option('--trust-proxy <count>', 'how many reverse proxies stand in front, for rate limits', parseProxies)
    .option('--max-games <count>', 'games at one time in this process', parseMaxGames, DEFAULT_LIMITS.maxGames)
    .option('--advertise <host:port>', 'with REDIS_URL, where the other processes reach this one', parseAdvertise)
    .option('--new-password', 'make and print a new password for the console, which signs the old one out')
    .addHelpText(
      'after',
      [
        '\nExample:',
        'mtom serve demo --port 8080 --mind builtin',
        'mtom serve --teammate "exec:python agent.py"',
        'mtom serve study.yaml --live --public-url https://kitchen.example.org --trust-proxy 1',
      ].join('\n  '),
    );
  addMindOptions(command).action(serve);
}

async function serve(study: string, options: ServeOptions, command: Command): Promise<void> {
  favourTicks();
  const isGiven = (name: string): boolean => command.getOptionValueSource(name) !== 'default';
  const { server, lines } = await (study === 'demo'
    ? serveDemo(options, isGiven('maxGames'))
    : serveStudy(study, options, isGiven('data')));
  stopOnSignal(server);
  console.log([...lines, 'Press Ctrl-C to stop.'].join('\n'));
}

interface Serving {
  readonly server: RunningServer;
  readonly lines: readonly string[];
}

async function serveDemo(options: ServeOptions, isCapGiven: boolean): Promise<Serving> {
  if (options.live) throw new InputError('the demo collects no study data, so it cannot go live. Leave out --live.');
  if (options.newPassword) throw new InputError('the demo has no console, so it has no password. Name a study.');
  if (options.advertise) throw new InputError('the demo runs as one process. Leave out --advertise, or name a study.');
  if (process.env.REDIS_URL?.trim()) console.error('notice: the demo runs as one process, so REDIS_URL is ignored.');
  const teammate = options.teammate === undefined ? undefined : parsePlayer(options.teammate);
  const mind = await chooseDemoMind(options, teammate);
  // Loaded only now, so that the other commands start without Colyseus and Express.
  const { startServer } = await import('../server/start-server.ts');
  const { triedTeammate } = await import('../server/outside/try-teammate.ts');
  if (teammate) await triedTeammate(teammate, (warning) => console.error(`warning: ${warning}`));
  const isProgram = teammate?.name === 'exec';
  const maxGames = isProgram && !isCapGiven ? MAX_DEMO_PROGRAMS : options.maxGames;
  const server = await startServer({ ...serverOptions({ ...options, maxGames }), mind, teammate });
  const cap = isProgram ? `, in up to ${maxGames} ${maxGames === 1 ? 'game' : 'games'} at one time (--max-games)` : '';
  const lines = [
    `Play at ${options.publicUrl ?? server.url}`,
    ...(teammate ? [`Teammate: ${nameOfPlayer(teammate)}${cap}`] : []),
    ...(!teammate || hasMind(teammate) ? [`Mind: ${describeMind(mind)}`] : []),
    `Logs: ${server.logFolder}`,
  ];
  return { server, lines };
}

/** A teammate with no mind calls no model, even if one is set up. */
function chooseDemoMind(options: ServeOptions, teammate: PlayerSpec | undefined): Promise<ChosenMind> {
  if (!teammate) return chooseMind(options, 'model-if-set-up');
  if (hasMind(teammate)) {
    const mind = teammate.mind ? nameOfMind(teammate.mind) : options.mind;
    return chooseMind({ ...options, mind }, 'model-if-set-up');
  }
  if (options.mind && options.mind !== 'builtin')
    throw new InputError(`${nameOfPlayer(teammate)} has no mind to replace. Leave out --mind or --teammate.`);
  return chooseMind(options, 'builtin');
}

async function serveStudy(nameOrPath: string, options: ServeOptions, isDataGiven: boolean): Promise<Serving> {
  if (options.teammate !== undefined)
    throw new InputError('--teammate is for the demo. A study names its teammate in its file, as agent.player.');
  const cluster = chooseCluster(options);
  const location = chooseLocation({ data: options.data, isDataGiven }, process.env);
  const { loadStudy } = await import('../experiments/design/load-study.ts');
  const written = loadStudy(nameOrPath);
  const [{ startServer }, { refuseIfBlocked }, { studyBanner }] = await Promise.all([
    import('../server/start-server.ts'),
    import('../server/study/study-site.ts'),
    import('./study-banner.ts'),
  ]);
  // Before the model is tried, since that costs time and money.
  if (options.live) refuseIfBlocked(written, false);
  const password = choosePassword(process.env[PASSWORD_VARIABLE], options.newPassword);
  const chosen = await chooseStudyMinds(options, written, 'study');
  const pool = options.live ? 'live' : options.test ? 'test' : undefined;
  const server = await startServer({
    ...serverOptions(options),
    ...location,
    cluster,
    study: { ...chosen, pool, password, publicUrl: options.publicUrl },
  });
  for (const warning of written.warnings) console.error(`warning: ${warning}`);
  return { server, lines: studyBanner(server, written, chosen, { ...options, location, password }) };
}

function chooseCluster({ advertise }: ServeOptions): ServerOptions['cluster'] {
  const redisUrl = process.env.REDIS_URL?.trim();
  if (redisUrl && !process.env.DATABASE_URL?.trim()) {
    throw new InputError('REDIS_URL is for several processes, which need Postgres. Set DATABASE_URL too, or unset it.');
  }
  if (advertise && !redisUrl)
    throw new InputError('--advertise is for several processes. Set REDIS_URL, or leave it out.');
  return redisUrl ? { redisUrl, advertise } : undefined;
}

function serverOptions({ port, host, data, trustProxy, maxGames }: ServeOptions): ServerOptions {
  const report = (problem: string): void => console.error(problem);
  return { port, host, dataFolder: data, proxies: trustProxy, limits: { maxGames }, report };
}

function describeMind({ source }: ChosenMind): string {
  if (source.kind !== 'builtin') return source.model ? `${source.kind}, with the model ${source.model}` : source.kind;
  return 'builtin. For a model, set OPENAI_API_KEY and OPENAI_MODEL, or OPENAI_BASE_URL, in .env.';
}

/** Under `npm start`, one Ctrl-C can arrive twice, so a second signal must not cut the first one's work short. */
function stopOnSignal(server: RunningServer): void {
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  void signalled.then(() => server.close()).then(() => process.exit(0));
}
