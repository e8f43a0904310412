import type { Command } from 'commander';
import { layoutWarnings } from '../env/layout-warnings.ts';
import { loadLayout } from '../experiments/layouts.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate a layout')
    .argument('<file>', 'a layout file or a bundled name')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  mtom check my-kitchen.txt')
    .action((file: string, options: { json?: boolean }) => {
      const { layout } = loadLayout(file);
      const { width, height, rows } = layout;
      const seats = layout.starts.length;
      const warnings = layoutWarnings(layout);
      if (options.json) return console.log(JSON.stringify({ kind: 'layout', width, height, seats, rows, warnings }));
      console.log(
        `${file}: a valid layout of ${width} by ${height} tiles, for up to ${seats} ${seats > 1 ? 'chefs' : 'chef'}.`,
      );
      for (const warning of warnings) console.log(`warning: ${warning}.`);
    });
}
