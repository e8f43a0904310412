import { SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import type { Prices } from '../agent/llm/model/model-settings.ts';
import { MAX_SEED } from '../env/random.ts';
import { loadStudy } from '../experiments/design/load-study.ts';
import type { Study } from '../experiments/design/study.ts';
import { studyModelSettings } from '../experiments/flow/study-minds.ts';
import { databaseIn } from '../experiments/store/location.ts';
import { addMindOptions, chooseStudyMinds, type MindOptions } from './mind-options.ts';
import { reserveOutput } from './own-output.ts';
import { rehearsalLines } from './rehearsal-lines.ts';
import { wholeNumber } from './run-options.ts';

const MAX_PARTICIPANTS = 10_000;
const MAX_AT_ONCE = 2000;
/** What a shell reports for a program that Ctrl-C ended. */
const INTERRUPTED = 130;

const HELP = `
It exits with 1 if a record was lost, if anyone was stuck or met a technical problem, or if your own teammate failed.
It always writes to the data folder, and never to DATABASE_URL.

Example:
  mtom rehearse mtom --participants 80 --fast`;

interface RehearseOptions extends MindOptions {
  readonly participants: number;
  readonly data: string;
  readonly seed: number;
  readonly fast?: boolean;
  readonly atOnce?: number;
  readonly json?: boolean;
}

export function addRehearse(program: Command): void {
  const command = program
    .command('rehearse')
    .description('send simulated participants through a study, and forecast its time and cost')
    .argument('<study>', 'a study file, or one of: mtom, concurrent, teams')
    .requiredOption('--participants <n>', 'how many simulated participants', wholeNumber(1, MAX_PARTICIPANTS))
    .option('--data <folder>', 'where their data is kept, as test data', './data')
    .option('--seed <s>', 'decides how each of them behaves', wholeNumber(0, MAX_SEED), 1)
    .option('--fast', 'play games as fast as possible, and not in real time')
    .option(
      '--at-once <n>',
      "people at the link at one time (default: the study's intake.maxActive)",
      wholeNumber(1, MAX_AT_ONCE),
    )
    .option('--json', 'print the result as JSON')
    .addHelpText('after', HELP);
  addMindOptions(command).action(run);
}

async function run(name: string, options: RehearseOptions): Promise<void> {
  const { participants, seed, atOnce } = options;
  const print = reserveOutput();
  const written = loadStudy(name);
  const prices = pricesOf(written.study);
  const { loaded, intended, minds } = await chooseStudyMinds(options, written, 'builtin');
  // Loaded only now, so that the other commands start without Colyseus and Express.
  const { rehearse } = await import('../server/rehearsal/rehearse.ts');
  for (const warning of loaded.warnings) console.error(`warning: ${warning}`);
  if (process.env.DATABASE_URL?.trim()) {
    const effect = `Any command that is given --data ${options.data} will then use that database, serve included.`;
    console.error(`notice: a rehearsal ignores DATABASE_URL, and writes to ${databaseIn(options.data)}. ${effect}`);
  }

  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());
  const format = `{bar} {percentage}%, {done}/${participants} simulated participants, {eta_formatted} left`;
  const bar = new SingleBar({ format, barsize: 20, clearOnComplete: true, linewrap: true, etaBuffer: 200 });
  bar.start(1, 0, { done: 0 });
  const report = await rehearse({
    ...{ loaded, minds, participants, seed, atOnce, prices },
    dataFolder: options.data,
    isFast: options.fast,
    written: intended,
    signal: interruption.signal,
    onProgress: ({ share, done }) => bar.update(share, { done }),
  }).finally(() => bar.stop());

  print(options.json ? JSON.stringify(report) : rehearsalLines(report, options.data).join('\n'));
  if (report.interrupted) process.exitCode = INTERRUPTED;
  else if (report.lostRecords + report.failedGames + report.outcomes.stuck + report.outcomes.technicalProblem > 0)
    process.exitCode = 1;
}

/** No other setting of the model's is read, so that none can stop a rehearsal that calls no model. */
function pricesOf(study: Study): Prices | null {
  const { prices, prompts } = study.model;
  const { MTOM_MODEL_PRICES } = process.env;
  return studyModelSettings({ ...study, model: { prices, prompts } }, {}, { MTOM_MODEL_PRICES }).prices;
}
