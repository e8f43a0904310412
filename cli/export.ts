import { SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import type { ExportSummary } from '../experiments/dataset/export-job.ts';
import { locationToRead } from './store-options.ts';
import { printable, table } from './table.ts';

/** What a shell reports for a program that Ctrl-C ended. */
const INTERRUPTED = 130;

const HELP = `
It can run while the study is served, and it overwrites nothing.
It reads DATABASE_URL if that is set, unless --data names a folder that holds a database.

Example:
  mtom export --out dataset
  mtom export --include-test --free-text --spreadsheet --out pilot.zip`;

interface ExportOptions {
  readonly out: string;
  readonly study?: string;
  readonly includeTest?: boolean;
  readonly freeText?: boolean;
  readonly spreadsheet?: boolean;
  readonly allow?: string[];
  readonly json?: boolean;
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description("write a study's data as a Psych-DS dataset, with a codebook and an R script")
    .requiredOption('--out <folder>', 'a new or empty folder, or a new .zip file')
    .option('--data <folder>', "the study's data folder", './data')
    .option('--study <name>', 'which study, if the folder holds several')
    .option('--include-test', 'add test data and simulated participants to the live data')
    .option('--free-text', "add open answers, raters' comments, typed directions, interview notes and teams' words")
    .option('--spreadsheet', 'make the CSVs safe to open in Excel: add a BOM and defuse formulas')
    .option('--allow <participant...>', "let these people's ids or names stand outside free text")
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', HELP)
    .action(run);
}

async function run(options: ExportOptions, command: Command): Promise<void> {
  const { out, study, allow, includeTest = false, freeText = false, spreadsheet = false } = options;
  const location = locationToRead(command);
  // Loaded only now, so that the other commands start without the database.
  const { exportDataset } = await import('../experiments/dataset/export-dataset.ts');
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  const bar = new SingleBar({ format: '{bar} {percentage}%', barsize: 20, clearOnComplete: true, linewrap: true });
  bar.start(1, 0);
  try {
    const summary = await exportDataset({
      ...location,
      ...{ out, study, allow, includeTest, freeText, spreadsheet },
      signal: interruption.signal,
      onProgress: (share) => bar.update(share),
    }).finally(() => bar.stop());
    for (const { game, participant, problem } of summary.damagedLogs) {
      console.error(`warning: the log of game ${game} (participant ${participant}) is left out: ${problem}`);
    }
    console.log(options.json ? JSON.stringify(summary) : summaryLines(summary).join('\n'));
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    console.error('Stopped. Nothing was exported.');
    process.exitCode = INTERRUPTED;
  }
}

function summaryLines({
  study,
  out,
  label,
  rows,
  logs,
  running,
  redactions,
  leftOut,
  freeText,
}: ExportSummary): string[] {
  const counts = [...Object.entries(rows), ['logs', logs] as const];
  return [
    printable(`Exported "${study}" to ${out}.${label ? ` ${label}.` : ''}`),
    '',
    table(counts.map(([name, count]) => [name, count.toLocaleString('en')])),
    '',
    ...(running > 0 ? [`Games still running: ${running}. They are labelled, and have no metrics yet.`] : []),
    ...(leftOut.test > 0 ? [`Test participants left out: ${leftOut.test}. --include-test adds them.`] : []),
    ...redactions.map(
      ({ participant, table, place }) => `Redacted an id or name in ${table}: participant ${participant}, ${place}.`,
    ),
    freeText
      ? 'Read the free text before you publish it: only known ids and invited names are redacted.'
      : `${freeTextKinds(rows).join(', ')} and raters' comments are left out. --free-text adds them.`,
  ];
}

function freeTextKinds(rowsByTable: object): string[] {
  return [
    'Open answers',
    ...('turns' in rowsByTable ? ['typed directions', 'interview notes'] : []),
    ...('formations' in rowsByTable ? ['what people typed for their teams'] : []),
  ];
}
