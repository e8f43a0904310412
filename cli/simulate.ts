import { once } from 'node:events';
import type { Command } from 'commander';
import { snapshotOf } from '../env/snapshot.ts';
import { playScript, readScript } from '../experiments/trial/script.ts';

const EXAMPLE = `
Example:
  echo '{"layout": "counter-circuit", "seed": 1, "actions": [["left", "stay"], ["interact", "up"]]}' | mtom simulate -`;

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('play scripted actions and print a JSON snapshot per tick')
    .argument('<script>', 'a JSON file, or - for standard input')
    .addHelpText('after', EXAMPLE)
    .action(async (path: string) => {
      for (const kitchen of playScript(readScript(path))) {
        if (!process.stdout.write(`${JSON.stringify(snapshotOf(kitchen))}\n`)) await once(process.stdout, 'drain');
      }
    });
}
