import type { Command } from 'commander';
import { nameOfPlayer, parsePlayer } from '../agent/player-spec.ts';
import { usesModel } from '../experiments/headless/match.ts';
import { ARMS, armSettings, PAPER, type Validation, validate } from '../experiments/headless/validation.ts';
import { chooseMind } from './mind-options.ts';
import { reserveOutput } from './own-output.ts';
import { withProgress } from './progress.ts';
import { addRunOptions, describeRun, type RunOptions, runOf, sharedSettings } from './run-options.ts';
import { figure, signed, table } from './table.ts';
import { usageLines } from './usage-lines.ts';

/** With a model, the paper's own number: games cost money. */
const DEFAULT_GAMES = { builtin: 100, llm: 10 };

interface ValidateOptions extends RunOptions {
  readonly partner: string;
}

export function addValidate(program: Command): void {
  const command = program
    .command('validate')
    .description('compare the teammate with and without theory of mind, on the same seeds')
    .option('--partner <player>', 'the player in seat 1: a name, ./agent.ts or "exec:python my_agent.py"', 'rules');
  addRunOptions(command, `${DEFAULT_GAMES.builtin} per arm, or ${DEFAULT_GAMES.llm} with a model`)
    .addHelpText('after', '\nExample:\n  mtom validate --partner switcher --games 200 --out results')
    .action(runValidation);
}

async function runValidation(options: ValidateOptions): Promise<void> {
  const print = reserveOutput();
  const settings = { ...sharedSettings(options), partner: parsePlayer(options.partner) };
  const thinker = await chooseMind(options, 'builtin', [settings.partner]);
  const { kind: mind, model = null } = thinker.source;
  const tomArm = armSettings(settings, 'tom');
  const run = runOf(options, options.games ?? DEFAULT_GAMES[thinker.llm ? 'llm' : 'builtin'], tomArm, thinker);
  const modelArms = ARMS.filter((arm) => usesModel(armSettings(settings, arm), thinker)).length;
  const validation = await withProgress(ARMS.length * run.games, modelArms * run.games, (onGame) =>
    validate(settings, { ...run, onGame }),
  );
  const partner = nameOfPlayer(settings.partner);
  const heading = `Partner ${partner}: ${describeRun(tomArm, run)}`;
  const { latency, seed, out } = options;
  const played = { mind, model, latency, partner, layout: settings.layout.name, seed };
  // The plotting library takes a second to load, so only a run that draws loads it.
  const files = out
    ? (await import('../experiments/headless/validation-files.ts')).writeValidation(out, validation, played, heading)
    : [];
  if (options.json) return print(JSON.stringify({ ...played, ...validation, paper: PAPER }));
  const written = files.length > 0 ? [`Wrote ${files.join(' and ')}.`] : [];
  print([heading, '', ...report(validation, mind), ...usageLines(validation.arms), ...written].join('\n'));
}

function report({ arms, difference }: Validation, mind: string): string[] {
  const rows = arms.map(({ name, mean, sd, stalls, calls, flagged }) => [
    name,
    figure(mean),
    figure(sd),
    stalls,
    calls.due > 0 ? `${calls.applied} of ${calls.due}` : '-',
    flagged,
    figure(PAPER[name]?.mean),
    figure(PAPER[name]?.sd),
  ]);
  const { lower, upper } = difference;
  const interval =
    lower === null || upper === null
      ? 'one game gives no interval'
      : `paired 95% interval ${signed(lower)} to ${signed(upper)}`;
  const paperDifference = (PAPER.tom?.mean ?? 0) - (PAPER['no-tom']?.mean ?? 0);
  return [
    table([['Seat 2', 'mean', 'SD', 'stalls', 'calls applied', 'flagged', 'paper mean', 'paper SD'], ...rows]),
    '',
    `tom - no-tom: ${signed(difference.mean)} (${interval})`,
    `The paper:    ${signed(paperDifference)} (10 games each, GPT-4o mini, its own rule-based partner)`,
    ...(mind === 'builtin'
      ? ['', 'The builtin mind is a baseline with no language model, not a replication of the paper.']
      : []),
  ];
}
