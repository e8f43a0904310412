import { type Command, Option } from 'commander';
import { hasMind, nameOfPlayer, PLAYER_NAMES, parsePlayer, splitPlayers } from '../agent/player-spec.ts';
import type { MatchSummary } from '../experiments/headless/game-result.ts';
import { playMatch } from '../experiments/headless/match.ts';
import { COMMUNICATION_MODES, type Communication } from '../experiments/trial/communication.ts';
import { chooseMind } from './mind-options.ts';
import { withProgress } from './progress.ts';
import { addRunOptions, describeRun, type RunOptions, runOf, sharedSettings } from './run-options.ts';
import { figure, percent, table } from './table.ts';
import { usageLines } from './usage-lines.ts';

const DEFAULT_GAMES = 10;

const HELP = `
Players: ${PLAYER_NAMES.join(', ')}
Settings follow a name: rules:pace=0.7, tom:skill=expert

Example:
  mtom match --players beef,tom --games 200 --json`;

interface MatchOptions extends RunOptions {
  readonly players: string;
  readonly communication: Communication;
}

export function addMatch(program: Command): void {
  const communication = new Option('--communication <mode>', "who may speak; seat 1 is the person's side");
  const command = program
    .command('match')
    .description('play headless games between named players')
    .requiredOption('--players <a,b>', 'one to six players, in seat order')
    .addOption(communication.choices(COMMUNICATION_MODES).default('none'));
  addRunOptions(command, String(DEFAULT_GAMES)).addHelpText('after', HELP).action(match);
}

async function match(options: MatchOptions): Promise<void> {
  const players = splitPlayers(options.players).map((text) => parsePlayer(text));
  const settings = { ...sharedSettings(options), players, communication: options.communication };
  const thinker = await chooseMind(options, 'builtin', players);
  const run = runOf(options, options.games ?? DEFAULT_GAMES, settings, thinker);
  const summary = await withProgress(run.games, run.games, (onGame) => playMatch(settings, { ...run, onGame }));
  const thinks = players.some(hasMind);
  const names = players.map(nameOfPlayer);
  if (options.json) {
    const { kind, model = null } = thinker.source;
    const mind = thinks ? { mind: kind, model, latency: options.latency } : { mind: null, model: null, latency: null };
    return console.log(
      JSON.stringify({ players: names, layout: settings.layout.name, seed: run.seed, ...mind, ...summary }),
    );
  }
  const heading = `${names.join(' + ')}: ${describeRun(settings, run, thinks)}`;
  console.log([heading, '', figures(summary), ...usageLines([summary])].join('\n'));
}

function figures({ scores, calls, ...summary }: MatchSummary): string {
  const sorted = scores.toSorted((one, other) => one - other);
  return table([
    ['Mean score', figure(summary.mean)],
    ['SD', figure(summary.sd)],
    ['Range', `${sorted[0]} to ${sorted.at(-1)}`],
    ['Missed orders', summary.missedOrders],
    ['Wrong serves', summary.wrongServes],
    ['Fires', summary.fires],
    ['Games with a stall', summary.stalls],
    ...(summary.sayDo === null ? [] : [['Say-do', percent(summary.sayDo)]]),
    ...(calls.due === 0 ? [] : [['Calls applied', `${calls.applied} of ${calls.due}`]]),
    ['Games per second', summary.gamesPerSecond.toPrecision(3)],
  ]);
}
