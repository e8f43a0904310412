import { type Command, Option } from 'commander';
import { InputError } from '../env/input-error.ts';
import { MAX_SEED } from '../env/random.ts';
import { DEFAULT_REFITS } from '../experiments/analysis/report/default-refits.ts';
import type { ReportOptions } from './analyze-report.ts';
import type { TableOptions } from './analyze-table.ts';
import { wholeNumber } from './run-options.ts';
import { locationToRead } from './store-options.ts';

const MAX_REFITS = 100_000;
const REPORT_FLAGS = ['out', 'data', 'includeTest', 'study'];
const EXAMPLES = `
A report reads DATABASE_URL if that is set, unless --data names a folder that holds a database.

Examples:
  mtom analyze --out report.html
  mtom analyze --data trial --include-test --out trial.html
  mtom analyze --table scores.csv --outcome score`;

type Optional<Options, Key extends keyof Options> = Omit<Options, Key> & Partial<Pick<Options, Key>>;

export function addAnalyze(program: Command): void {
  const tableOption = (flags: string, description: string): Option =>
    new Option(flags, description).conflicts(REPORT_FLAGS);
  program
    .command('analyze')
    .description("write a study's report, or fit the paper's model to a table")
    .option('--out <file.html>', 'where to write the report')
    .option('--data <folder>', "the study's data folder", './data')
    .option('--include-test', 'add test data and simulated participants')
    .option('--study <name>', 'which study, if the folder holds several')
    .addOption(tableOption('--table <file.csv>', 'a table with the columns participant, communication and tom'))
    .addOption(tableOption('--outcome <column>', "the table's column to model"))
    .addOption(
      tableOption('--seed <s>', "the seed of a table's bootstrap").argParser(wholeNumber(0, MAX_SEED)).default(1),
    )
    .option('--refits <n>', 'bootstrap refits, or 0 for none', wholeNumber(0, MAX_REFITS), DEFAULT_REFITS)
    .option('--json', 'print the results as JSON')
    .addHelpText('after', EXAMPLES)
    .action(analyze);
}

/** Each half is loaded on use, so that other commands start without the libraries for matrices and figures. */
async function analyze(
  options: Optional<ReportOptions & TableOptions, 'out' | 'table' | 'outcome'>,
  command: Command,
): Promise<void> {
  const { out, table, outcome } = options;
  if (out !== undefined)
    return (await import('./analyze-report.ts')).analyzeStudy(locationToRead(command), { ...options, out });
  if (table !== undefined && outcome !== undefined)
    return (await import('./analyze-table.ts')).analyzeTable({ ...options, table, outcome });
  if (table !== undefined) throw new InputError('--table needs --outcome, the name of the column to model.');
  throw new InputError("give --out FILE.html for a study's report, or --table FILE.csv and --outcome COLUMN.");
}
