import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import { DEFAULT_LATENCY_TICKS, type Latency, thinkingSchema } from '../agent/mind/settings.ts';
import { DEFAULT_WAIT_MS } from '../agent/outside/program-player.ts';
import { InputError } from '../env/input-error.ts';
import { MAX_SEED } from '../env/random.ts';
import type { Rules } from '../env/rules.ts';
import { rulesSchema } from '../env/rules-schema.ts';
import { isMapping } from '../experiments/design/options.ts';
import { mostlyWaits, type Run } from '../experiments/headless/match.ts';
import { thinkingIn } from '../experiments/headless/match-report.ts';
import type { MatchSettings, Thinker } from '../experiments/headless/play-game.ts';
import { DEFAULT_LAYOUT, loadLayout } from '../experiments/layouts.ts';
import { checked, parseJson, readUserFile } from '../experiments/user-files.ts';
import { addMindOptions, type MindOptions } from './mind-options.ts';

export const DEFAULT_MATCH_GAMES = 10;
export const MAX_GAMES = 1_000_000;
export const MAX_JOBS = 256;
const MAX_RULES_BYTES = 64 * 1024;
/** Fewer games than this are over before worker threads have warmed up. */
const GAMES_WORTH_THREADS = 100;
const WAITING_JOBS = 4;
export const WAIT_SECONDS = { least: 0.01, most: 86_400 };

export interface RunOptions extends MindOptions {
  readonly layout: string;
  readonly games?: number;
  readonly seed: number;
  readonly jobs?: number;
  readonly latency: Latency;
  /** In seconds. */
  readonly wait: number;
  readonly rules?: string;
  readonly out?: string;
  readonly json?: boolean;
}

export function wholeNumber(least: number, most: number, or = ''): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}${or}.`);
  };
}

const parseLatency = (text: string): Latency =>
  text.trim().toLowerCase() === 'real' ? 'real' : wholeNumber(1, 1000, ', or real')(text);

function parseWait(text: string): number {
  const { least, most } = WAIT_SECONDS;
  const seconds = Number(text.replace(/s$/, ''));
  if (seconds >= least && seconds <= most) return seconds;
  throw new InvalidArgumentError(`Give seconds, from ${least} to ${most}.`);
}

/** The flags that `match` and `validate` share. */
export function addRunOptions(command: Command, defaultGames: string): Command {
  command
    .option('--layout <layout>', 'a bundled name or a file', DEFAULT_LAYOUT)
    .option('--games <n>', `games to play (default: ${defaultGames})`, wholeNumber(1, MAX_GAMES))
    .option('--seed <s>', "the first game's seed; each next game adds 1", wholeNumber(0, MAX_SEED), 1)
    .option('--jobs <n>', 'games at once (default: one per core in long runs)', wholeNumber(1, MAX_JOBS))
    .option('--latency <ticks|real>', "ticks until the mind's reply takes effect", parseLatency, DEFAULT_LATENCY_TICKS)
    .option('--wait <seconds>', "how long a game waits for a program's answer", parseWait, DEFAULT_WAIT_MS / 1000)
    .option('--rules <json>', 'rules to override, as JSON or a JSON file')
    .option('--out <dir>', 'write a log per game; finished games found there are not played again')
    .option('--json', 'print the result as JSON');
  return addMindOptions(command);
}

/** `--rules` is applied over `baseRules`, and those over the defaults. */
export function sharedSettings(
  options: RunOptions,
  baseRules: Partial<Rules> = {},
): Omit<MatchSettings, 'players' | 'communication'> {
  const { rules = '{}', latency, out, wait } = options;
  const isInline = rules.trimStart().startsWith('{');
  const place = { file: isInline ? '--rules' : rules };
  const overrides = parseJson(isInline ? rules : readUserFile(rules, MAX_RULES_BYTES), place);
  return {
    layout: loadLayout(options.layout),
    rules: checked(rulesSchema, isMapping(overrides) ? { ...baseRules, ...overrides } : overrides, place),
    thinking: thinkingSchema.parse({ latency }),
    out,
    waitMs: Math.round(1000 * wait),
  };
}

/** `matches` is how many will be played on these seeds in one pool. */
export function runOf(
  { seed, jobs }: { readonly seed: number; readonly jobs?: number | undefined },
  games: number,
  settings: MatchSettings,
  thinker: Thinker,
  matches = 1,
): Run {
  if (seed + games - 1 > MAX_SEED) throw new InputError(`seeds would run past ${MAX_SEED}. Give a smaller --seed.`);
  if (games * matches > MAX_GAMES)
    throw new InputError(`${matches} matches would play more than ${MAX_GAMES} games. Give a smaller --games.`);
  const threads = games * matches < GAMES_WORTH_THREADS ? 1 : availableParallelism();
  return { seed, games, jobs: jobs ?? (mostlyWaits(settings, thinker) ? WAITING_JOBS : threads), thinker };
}

/** The line that says what was played, so that no result is read without its mind and latency. */
export function describeRun(settings: MatchSettings, run: Run): string {
  const [{ layout }, { seed, games }] = [settings, run];
  const seeds =
    games === 1
      ? `1 game on ${layout.name}, seed ${seed}`
      : `${games} games on ${layout.name}, seeds ${seed} to ${seed + games - 1}`;
  const { mind, model, latency } = thinkingIn(settings, run);
  if (mind === null) return seeds;
  const thinker = [`${mind.replaceAll(', ', ' and ')} mind`, model].filter(Boolean).join(' ');
  return `${seeds}, ${thinker}, ${latency === 'real' ? 'real latency' : `latency ${latency} ticks`}`;
}
