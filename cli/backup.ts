import type { Command } from 'commander';
import { contentsTable, studyNames, watchCopy } from './copying.ts';
import { locationToRead } from './store-options.ts';
import { printable } from './table.ts';

const HELP = `
It can run while the study is served, and it overwrites nothing. With DATABASE_URL set, it copies from Postgres.
A backup is itself a data folder.

Example:
  mtom backup --out backups/monday`;

const WARNING =
  'warning: a backup holds platform ids, and later erasures do not reach it. ' +
  'Keep it private, and delete it once a newer one replaces it.';

interface BackupOptions {
  readonly out: string;
  readonly json?: boolean;
}

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description("copy a study's data as it stands at one moment, and verify the copy")
    .requiredOption('--out <folder>', 'a new or empty folder')
    .option('--data <folder>', "the study's data folder", './data')
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', HELP)
    .action(run);
}

async function run({ out, json }: BackupOptions, command: Command): Promise<void> {
  const location = locationToRead(command);
  // Loaded only now, so that the other commands start without the database.
  const { backUp } = await import('../experiments/backup/backup.ts');
  const summary = await watchCopy((options) => backUp(location, out, options));
  if (!summary) return;
  const headline = printable(`Backed up ${studyNames(summary)} from ${summary.from} to ${out}, and verified the copy.`);
  console.log(json ? JSON.stringify(summary) : `${headline}\n\n${contentsTable(summary)}\n`);
  console.error(WARNING);
}
