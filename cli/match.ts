import { type Command, Option } from 'commander';
import { nameOfPlayer, PLAYER_NAMES, parsePlayer, splitPlayers } from '../agent/player-spec.ts';
import { InputError } from '../env/input-error.ts';
import { TEAM_ORDER_FLOW } from '../env/team/team-rules.ts';
import { crossPlay } from '../experiments/headless/cross-play.ts';
import { describeFailures } from '../experiments/headless/failed-games.ts';
import type { MatchSummary } from '../experiments/headless/game-result.ts';
import { playMatches, type Run, usesModel } from '../experiments/headless/match.ts';
import { matchReport } from '../experiments/headless/match-report.ts';
import type { MatchSettings } from '../experiments/headless/play-game.ts';
import { type Contender, compareTeams, withTeam } from '../experiments/headless/team-comparison.ts';
import { TEAM_LAYOUTS } from '../experiments/layouts.ts';
import { COMMUNICATION_MODES, type Communication } from '../experiments/trial/communication.ts';
import { concurrentRows } from './concurrent-lines.ts';
import { crossLines } from './cross-table.ts';
import { chooseMind } from './mind-options.ts';
import { reserveOutput } from './own-output.ts';
import { withProgress } from './progress.ts';
import {
  addRunOptions,
  DEFAULT_MATCH_GAMES,
  describeRun,
  type RunOptions,
  runOf,
  sharedSettings,
} from './run-options.ts';
import { figure, percent, table } from './table.ts';
import { comparisonLines, teamRows, teamWords } from './team-lines.ts';
import { usageLines } from './usage-lines.ts';

/** For a table that goes to a file. */
const DEFAULT_COLUMNS = 200;

const HELP = `
Players: ${PLAYER_NAMES.join(', ')}
Settings follow a name: rules:pace=0.7, tom:skill=expert, tom:mind=./my-tom.ts, tom:process=shown:aware=on
Your own: ./agent.ts, or "exec:python my_agent.py"

With --team: the layout is ${TEAM_LAYOUTS[0]}, and tom (or the last of --players) takes every seat that is left

Example:
  mtom match --players beef,tom --games 200 --json
  mtom match --cross --players "exec:python my_agent.py,rules,tom"
  mtom match --team pair.yaml --team flat-four.yaml --games 200`;

interface MatchOptions extends RunOptions {
  readonly players?: string;
  readonly team?: readonly string[];
  readonly cross?: boolean;
  readonly communication: Communication;
}

interface Outcome {
  readonly report: object;
  readonly lines: readonly string[];
  readonly summaries: readonly MatchSummary[];
}

export function addMatch(program: Command): void {
  const communication = new Option('--communication <mode>', "who may speak; seat 1 is the person's side");
  const team = new Option('--team <file>', 'a team file; give several to compare them on the same seeds');
  const command = program
    .command('match')
    .description('play headless games between named players')
    .option('--players <a,b>', 'one to six players, in seat order; with --cross, any number')
    .option('--cross', 'play every ordered pair of the players on the same seeds, and print a table')
    .addOption(team.argParser((path, paths: string[] = []) => [...paths, path]).conflicts('cross'))
    .addOption(communication.choices(COMMUNICATION_MODES).default('none'));
  addRunOptions(command, String(DEFAULT_MATCH_GAMES)).addHelpText('after', HELP).action(match);
}

async function match(options: MatchOptions, command: Command): Promise<void> {
  const print = reserveOutput();
  const teamLayout = command.getOptionValueSource('layout') === 'default' ? TEAM_LAYOUTS[0] : options.layout;
  const { report, lines, summaries } = await (options.team
    ? playTeams({ ...options, layout: teamLayout }, options.team)
    : playNamed(options));
  print(options.json ? JSON.stringify(report) : [...lines, ...usageLines(summaries)].join('\n'));
  const failures = summaries.flatMap((summary) => summary.failures ?? []);
  const unplayed = summaries.reduce((total, summary) => total + (summary.unplayed ?? 0), 0);
  if (failures.length > 0) throw new InputError(describeFailures(failures, unplayed));
}

async function playNamed(options: MatchOptions): Promise<Outcome> {
  if (options.players === undefined)
    throw new InputError('nobody is named to play. Give --players, as in --players rules,tom, or --team with a file.');
  const named = splitPlayers(options.players).map((text) => parsePlayer(text));
  const players = options.cross ? [...new Map(named.map((spec) => [nameOfPlayer(spec), spec])).values()] : named;
  const settings = { ...sharedSettings(options), players, communication: options.communication };
  const thinker = await chooseMind(options, 'builtin', players);
  const matches = options.cross ? players.length ** 2 : 1;
  const run = runOf(options, options.games ?? DEFAULT_MATCH_GAMES, settings, thinker, matches);
  return (options.cross ? playPairs : playOne)(settings, run);
}

async function playTeams(options: MatchOptions, paths: readonly string[]): Promise<Outcome> {
  const players = splitPlayers(options.players ?? 'tom').map((text) => parsePlayer(text));
  const settings = { ...sharedSettings(options, TEAM_ORDER_FLOW), players, communication: options.communication };
  // Loaded only now, so that a match without a team does not wait for the study reader.
  const contenders = (await import('./match-teams.ts')).loadContenders(paths, settings);
  const thinker = await chooseMind(options, 'builtin', players);
  const run = runOf(options, options.games ?? DEFAULT_MATCH_GAMES, settings, thinker, contenders.length);
  if (contenders.length === 1) return playOne(withTeam(settings, (contenders[0] as Contender).team), run);
  const games = contenders.length * run.games;
  const report = await withProgress(games, games, (onGame) => compareTeams(settings, contenders, { ...run, onGame }));
  const heading = `Each team, played by ${players.map(nameOfPlayer).join(' + ')}: ${describeRun(settings, run)}`;
  return { report, summaries: report.teams, lines: [heading, ...comparisonLines(report)] };
}

async function playOne(settings: MatchSettings, run: Run): Promise<Outcome> {
  const summaries = await withProgress(run.games, run.games, (onGame) => playMatches([settings], { ...run, onGame }));
  const report = matchReport(settings, run, summaries[0] as MatchSummary);
  const team = settings.team ? `${teamWords(settings.team)}, played by ` : '';
  const heading = `${team}${report.players.join(' + ')}: ${describeRun(settings, run)}`;
  const lines = report.scores.length > 0 ? [figures(report), ...receipts(report)] : ['No game was finished.'];
  return { report, summaries, lines: [heading, '', ...lines] };
}

async function playPairs(settings: MatchSettings, run: Run): Promise<Outcome> {
  const { players } = settings;
  const pairs = players.length ** 2;
  const withoutModel = players.filter((spec) => !usesModel({ ...settings, players: [spec] }, run.thinker));
  const modelGames = (pairs - withoutModel.length ** 2) * run.games;
  const report = await withProgress(pairs * run.games, modelGames, (onGame) => crossPlay(settings, { ...run, onGame }));
  const heading = `Cross-play. Each pair: ${describeRun(settings, run)}`;
  const lines = crossLines(report, process.stdout.columns || DEFAULT_COLUMNS);
  return { report, summaries: report.cells.flat(), lines: [heading, ...lines] };
}

function receipts({ outside = [] }: MatchSummary): string[] {
  const rows = outside.map(({ seat, onTime, late, invalid }) => [`Seat ${seat}`, onTime, late, invalid]);
  return rows.length > 0 ? ['', table([['Answers', 'on time', 'late', 'invalid'], ...rows])] : [];
}

function figures({ scores, calls, ...summary }: MatchSummary): string {
  const sorted = scores.toSorted((one, other) => one - other);
  return table([
    ...(summary.failures?.length ? [['Games finished', scores.length]] : []),
    ['Mean score', figure(summary.mean)],
    ['SD', figure(summary.sd)],
    ['Range', `${sorted[0]} to ${sorted.at(-1)}`],
    ['Missed orders', summary.missedOrders],
    ['Wrong serves', summary.wrongServes],
    ['Fires', summary.fires],
    ['Games with a stall', summary.stalls],
    ...concurrentRows(summary),
    ...teamRows(summary.teamCounts),
    ...(summary.sayDo === null ? [] : [['Say-do', percent(summary.sayDo)]]),
    ...(calls.due === 0 ? [] : [['Calls applied', `${calls.applied} of ${calls.due}`]]),
    ['Games per second', summary.gamesPerSecond.toPrecision(3)],
  ]);
}
