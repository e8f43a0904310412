#!/usr/bin/env node
import { Command } from 'commander';
import { InputError } from '../env/input-error.ts';
import { PACKAGE_VERSION } from '../experiments/package-files.ts';
import { StorageFault } from '../experiments/store/storage-fault.ts';
import { loadEnvFile } from './env-file.ts';

/** Loading every command would take longer than running most of them. */
const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['serve', async () => (await import('./serve.ts')).addServe],
  ['simulate', async () => (await import('./simulate.ts')).addSimulate],
  ['match', async () => (await import('./match.ts')).addMatch],
  ['validate', async () => (await import('./validate.ts')).addValidate],
  ['replay', async () => (await import('./replay.ts')).addReplay],
  ['env', async () => (await import('./env.ts')).addEnv],
  ['rehearse', async () => (await import('./rehearse.ts')).addRehearse],
  ['export', async () => (await import('./export.ts')).addExport],
  ['analyze', async () => (await import('./analyze.ts')).addAnalyze],
  ['backup', async () => (await import('./backup.ts')).addBackup],
  ['restore', async () => (await import('./restore.ts')).addRestore],
  ['check', async () => (await import('./check.ts')).addCheck],
  ['init', async () => (await import('./init.ts')).addInit],
]);

const program = new Command('mtom')
  .description('A real-time kitchen for research on teamwork between people and LLM-driven agents.')
  .version(PACKAGE_VERSION)
  .addHelpText('after', '\nExample:\n  mtom serve    Play with the teammate in your browser');
const named = COMMANDS.get(process.argv[2] ?? '');
for (const add of await Promise.all((named ? [named] : [...COMMANDS.values()]).map((load) => load()))) add(program);

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

try {
  loadEnvFile('.env');
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError || error instanceof StorageFault)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
