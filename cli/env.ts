import type { Command } from 'commander';
import { stopPrograms } from '../agent/outside/programs.ts';
import { serveSteps } from '../experiments/stepping/serve-steps.ts';
import { reserveOutput } from './own-output.ts';

const EXAMPLE = `
The Python package starts this for you: see docs/python.md.

Example:
  printf '%s\\n' '{"id":1,"open":{"partner":["rules"]}}' '{"id":2,"reset":[1]}' '{"id":3,"step":[0]}' | mtom env`;

export function addEnv(program: Command): void {
  program
    .command('env')
    .description('step kitchens for a training program, over standard input and output')
    .addHelpText('after', EXAMPLE)
    .action(async () => {
      const { stdin, stdout } = process;
      const write = stdout.write.bind(stdout);
      // Whatever a partner's module prints must not land among the replies.
      reserveOutput();
      await serveSteps(stdin, write);
      await stopPrograms();
      // A partner's module may have left a timer running, which would keep this process for ever.
      write('', () => process.exit());
    });
}
