#!/usr/bin/env node
import { Command } from 'commander';
import { InputError } from '../env/input-error.ts';
import { PACKAGE_VERSION } from '../experiments/package-files.ts';
import { StorageFault } from '../experiments/store/storage-fault.ts';
import { addAnalyze } from './analyze.ts';
import { addBackup } from './backup.ts';
import { addCheck } from './check.ts';
import { loadEnvFile } from './env-file.ts';
import { addExport } from './export.ts';
import { addInit } from './init.ts';
import { addMatch } from './match.ts';
import { addRehearse } from './rehearse.ts';
import { addReplay } from './replay.ts';
import { addRestore } from './restore.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';
import { addValidate } from './validate.ts';

const program = new Command('mtom')
  .description('A real-time kitchen for research on teamwork between people and LLM-driven agents.')
  .version(PACKAGE_VERSION)
  .addHelpText('after', '\nExample:\n  mtom serve    Play with the teammate in your browser');
for (const add of [
  addServe,
  addSimulate,
  addMatch,
  addValidate,
  addReplay,
  addRehearse,
  addExport,
  addAnalyze,
  addBackup,
  addRestore,
  addCheck,
  addInit,
])
  add(program);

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
