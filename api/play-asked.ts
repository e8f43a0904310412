import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { thinkingSchema } from '../agent/mind/settings.ts';
import { isRecord } from '../agent/outside/answer.ts';
import { loadBase } from '../agent/outside/load-outside.ts';
import { mindFrom } from '../agent/outside/module-mind.ts';
import { moduleFor } from '../agent/outside/modules.ts';
import { DEFAULT_WAIT_MS } from '../agent/outside/program-player.ts';
import { parsePlayer } from '../agent/player-spec.ts';
import { chooseMind } from '../cli/mind-options.ts';
import { DEFAULT_MATCH_GAMES, MAX_GAMES, MAX_JOBS, runOf, WAIT_SECONDS } from '../cli/run-options.ts';
import { MAX_SEATS } from '../env/actions.ts';
import { InputError } from '../env/input-error.ts';
import { TEAM_ORDER_FLOW } from '../env/team/team-rules.ts';
import { describeFailures } from '../experiments/headless/failed-games.ts';
import type { MatchSummary } from '../experiments/headless/game-result.ts';
import { mostlyWaits, playMatches, type Run } from '../experiments/headless/match.ts';
import { type MatchReport, matchReport } from '../experiments/headless/match-report.ts';
import { loadLayout, TEAM_LAYOUTS } from '../experiments/layouts.ts';
import { COMMUNICATION_MODES } from '../experiments/trial/communication.ts';
import { checked } from '../experiments/user-files.ts';
import { gameShape } from './kitchen.ts';

const nameOrMaker = (example: string) =>
  z.custom<string | ((given: never) => unknown)>(
    (value) => typeof value === 'string' || typeof value === 'function',
    `give a name, a path, or a function that makes one for each game, as in () => ({ ${example} })`,
  );

const optionsSchema = z.strictObject({
  ...gameShape,
  players: z.array(nameOrMaker('act')).min(1).max(MAX_SEATS),
  team: z.union([z.string(), z.looseObject({})], "give a team file's path, or an object with members").optional(),
  mind: nameOrMaker('theoryOfMind').default('builtin'),
  games: z.int().min(1).max(MAX_GAMES).default(DEFAULT_MATCH_GAMES),
  jobs: z.int().min(1).max(MAX_JOBS).optional(),
  communication: z.enum(COMMUNICATION_MODES).default('none'),
  latency: thinkingSchema.shape.latency,
  wait: z
    .number()
    .min(WAIT_SECONDS.least)
    .max(WAIT_SECONDS.most)
    .default(DEFAULT_WAIT_MS / 1000),
  out: z.string().optional(),
  model: z.string().optional(),
  baseUrl: z.string().optional(),
});

/** Checks what was handed to `runMatch`, and plays it as `mtom match` would. */
export async function playAsked(options: unknown): Promise<MatchReport> {
  const asked = checked(optionsSchema, withTeamDefaults(options), { file: 'runMatch' });
  const { mind, rules, communication, latency, out, model, baseUrl } = asked;
  const players = asked.players.map((player) => (typeof player === 'string' ? parsePlayer(player) : moduleFor(player)));
  const [layout, thinking] = [loadLayout(asked.layout), thinkingSchema.parse({ latency })];
  const plain = { layout, rules, players, communication, thinking, out, waitMs: Math.round(1000 * asked.wait) };
  const settings =
    asked.team === undefined ? plain : (await import('./asked-team.ts')).withAskedTeam(plain, asked.team);
  const named = await chooseMind(
    { mind: typeof mind === 'string' ? mind : undefined, model, baseUrl },
    'builtin',
    players,
  );
  const made = typeof mind === 'string' ? null : moduleFor(mind);
  if (made) await loadBase(made);
  const thinker = made ? { ...named, source: mindFrom(made) } : named;
  // A function cannot be sent to a worker thread, and games that wait never go to one.
  const hasFunction = [mind, ...asked.players].some((given) => typeof given === 'function');
  const jobs = hasFunction && !mostlyWaits(settings, thinker) ? 1 : asked.jobs;
  const run = runOf({ seed: asked.seed, jobs }, asked.games, settings, thinker);
  if (hasFunction && out) refuseEarlierLogs(out, run);
  const [summary] = (await playMatches([settings], run)) as [MatchSummary];
  const report = matchReport(settings, run, summary);
  if (!report.failures?.length) return report;
  throw Object.assign(new InputError(describeFailures(report.failures, report.unplayed ?? 0)), { cause: report });
}

/** A team has its own default layout and order flow. */
function withTeamDefaults(options: unknown): unknown {
  if (!isRecord(options) || options.team === undefined) return options;
  const { layout = TEAM_LAYOUTS[0], rules = {} } = options;
  return { ...options, layout, rules: isRecord(rules) ? { ...TEAM_ORDER_FLOW, ...rules } : rules };
}

/** A function's text says nothing of the values that it closes over, so a sweep would get its first scores again. */
function refuseEarlierLogs(out: string, { seed, games }: Run): void {
  for (let game = 0; game < games; game++) {
    const file = join(out, `seed-${seed + game}.jsonl`);
    if (!existsSync(file)) continue;
    throw new InputError('there is no telling whether the same function played this game. Choose another out.', {
      file,
    });
  }
}
