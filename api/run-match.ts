import type { MakeMind } from '../agent/outside/own-mind.ts';
import type { MakePlayer } from '../agent/outside/own-player.ts';
import type { MatchReport } from '../experiments/headless/match-report.ts';
import type { WrittenTeam } from '../experiments/teams/team-file-schema.ts';
import type { Communication } from '../experiments/trial/communication.ts';
import type { KitchenOptions } from './kitchen.ts';

/** Each is the flag of that name in `mtom match`, with the same default. */
export interface MatchOptions extends Omit<KitchenOptions, 'chefs'> {
  /** In seat order: names such as `tom`, paths of modules, `exec:` commands, or functions that make a player. */
  readonly players: readonly (string | MakePlayer)[];
  /** A team file's path, or what such a file holds. The last of `players` then takes every seat that is left. */
  readonly team?: string | WrittenTeam | undefined;
  /** `builtin`, `llm`, the path of a module, or a function that makes a mind on the built-in base. */
  readonly mind?: string | MakeMind | undefined;
  readonly games?: number | undefined;
  /** Games played at once. Those with a function in them share this thread. */
  readonly jobs?: number | undefined;
  readonly communication?: Communication | undefined;
  /** Ticks until a mind's reply takes effect. */
  readonly latency?: number | 'real' | undefined;
  /** Seconds for which a game waits for a program's answer. */
  readonly wait?: number | undefined;
  /** A folder for one log per game. Finished games found there are not played again, or with a function are refused. */
  readonly out?: string | undefined;
  readonly model?: string | undefined;
  readonly baseUrl?: string | undefined;
}

export type MatchResult = MatchReport;

/**
 * Plays headless games, and gives what `mtom match --json` prints. If a player fails, it rejects with an `InputError`
 * whose `cause` is the result of the other games.
 */
export async function runMatch(options: MatchOptions): Promise<MatchResult> {
  // Loaded only now, so that importing the package stays quick.
  const { playAsked } = await import('./play-asked.ts');
  return playAsked(options);
}
