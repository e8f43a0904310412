import type { Command } from 'commander';
import type { CopySummary } from '../experiments/backup/backup.ts';
import { chooseLocation } from '../experiments/store/location.ts';
import { contentsTable, studyNames, watchCopy } from './copying.ts';
import { printable } from './table.ts';

const HELP = `
It overwrites nothing. With DATABASE_URL set, it fills that Postgres database, which must be empty.

Example:
  mtom restore backups/monday --data restored
  DATABASE_URL=postgres://mtom@localhost/mtom mtom restore backups/monday`;

interface RestoreOptions {
  readonly data: string;
  readonly json?: boolean;
}

export function addRestore(program: Command): void {
  program
    .command('restore')
    .description('fill an empty data folder or Postgres database from a backup')
    .argument('<backup>', 'a folder that mtom backup made, or any data folder')
    .option('--data <folder>', 'a new or empty folder', './data')
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', HELP)
    .action(run);
}

async function run(backup: string, { data, json }: RestoreOptions, command: Command): Promise<void> {
  const isDataGiven = command.getOptionValueSource('data') === 'cli';
  // Its notice that ./data is not used would mislead where that is the very folder being moved to Postgres.
  const target = chooseLocation({ data, isDataGiven }, process.env, () => {});
  // Loaded only now, so that the other commands start without the database.
  const { restore } = await import('../experiments/backup/backup.ts');
  const summary = await watchCopy((options) => restore(backup, target, options));
  if (!summary) return;
  const headline = printable(`Restored ${studyNames(summary)} from ${backup} to ${summary.to}, and verified the copy.`);
  console.log(json ? JSON.stringify(summary) : `${headline}\n\n${contentsTable(summary)}\n`);
  console.error(warningOf(summary));
}

function warningOf({ takenAt }: CopySummary): string {
  return [
    `warning: the data knows nothing of what happened after ${takenAt ?? "that folder's last use"}. If the study went on:`,
    "  - Bonuses paid since then show as due again. Check the platform's records before you pay.",
    '  - People erased since then are back. Erase them again.',
    '  - People who finished since then hold a code that the data cannot confirm.',
  ].join('\n');
}
