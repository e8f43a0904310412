import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../env/input-error.ts';
import type { RunningServer } from '../server/start-server.ts';
import { addMindOptions, type ChosenMind, chooseMind, type MindOptions } from './mind-options.ts';

const DEFAULT_PORT = 2567;
const MAX_PORT = 65_535;

interface ServeOptions extends MindOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly live?: boolean;
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('Serve a study, and print its link.')
    .argument('[study]', 'the study to serve; this release has only "demo"', 'demo')
    .option('--port <number>', 'the port; 0 takes any free one', parsePort, DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in', parseHost, '127.0.0.1')
    .option('--data <folder>', 'where game logs are kept', './data')
    .option('--live', 'collect real data, which the demo never does')
    .addHelpText('after', '\nExample:\n  mtom serve demo --port 8080 --mind builtin');
  addMindOptions(command).action(serve);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${MAX_PORT}.`);
}

/** Node takes an empty host to mean every address, which an unset shell variable should not bring about. */
function parseHost(text: string): string {
  if (text.trim() !== '') return text.trim();
  throw new InvalidArgumentError('Give an address, such as 127.0.0.1 or 0.0.0.0.');
}

async function serve(study: string, options: ServeOptions): Promise<void> {
  if (study !== 'demo')
    throw new InputError('this release serves only the demo. Run `mtom serve demo`.', { file: study });
  if (options.live) throw new InputError('the demo collects no study data, so it cannot go live. Leave out --live.');
  const mind = await chooseMind(options, 'model-if-set-up');
  // Loaded only now, so that the other commands start without Colyseus and Express.
  const { startServer } = await import('../server/start-server.ts');
  const { port, host, data } = options;
  const server = await startServer({ port, host, dataFolder: data, mind, report: (problem) => console.error(problem) });
  stopOnSignal(server);
  console.log(`Play at ${server.url}\nMind: ${describeMind(mind)}\nLogs: ${server.logFolder}\nPress Ctrl-C to stop.`);
}

function describeMind({ source }: ChosenMind): string {
  if (source.kind !== 'builtin') return `${source.kind}, with the model ${source.model}`;
  return 'builtin. For a model, set OPENAI_API_KEY and OPENAI_MODEL, or OPENAI_BASE_URL, in .env.';
}

/** Under `npm start`, one Ctrl-C can arrive twice, so a second signal must not cut the first one's work short. */
function stopOnSignal(server: RunningServer): void {
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  void signalled.then(() => server.close()).then(() => process.exit(0));
}
