import { join } from 'node:path';
import type { PlayerSpec } from '../../agent/player-spec.ts';
import type { Formation } from '../../env/team/formation.ts';
import { type Estimate, pairedDifference } from '../analysis/descriptives.ts';
import { type Cell, cellOf } from './cross-play.ts';
import type { MatchSummary } from './game-result.ts';
import { playMatches, type Run } from './match.ts';
import { type MatchReport, thinkingIn } from './match-report.ts';
import type { MatchSettings } from './play-game.ts';

export interface Contender {
  /** Names its row, and the folder of its logs. No two may be the same. */
  readonly label: string;
  readonly team: Formation;
}

export interface ComparedTeam extends Cell {
  readonly label: string;
  /** Its score less the first team's, paired by seed. Null for the first team, and with no seed that both finished. */
  readonly difference: Estimate | null;
}

export interface TeamComparison extends Pick<MatchReport, 'layout' | 'seed' | 'mind' | 'model' | 'latency'> {
  readonly games: number;
  readonly teams: readonly ComparedTeam[];
}

/** The players go by seat, and the last also takes every seat that is left. */
export function withTeam(settings: MatchSettings, team: Formation): MatchSettings {
  const { players } = settings;
  return {
    ...settings,
    team,
    players: team.members.map((_, index) => (players[index] ?? players.at(-1)) as PlayerSpec),
  };
}

/** Plays each team on the same seeds. */
export async function compareTeams(
  settings: MatchSettings,
  contenders: readonly Contender[],
  run: Run,
): Promise<TeamComparison> {
  const { out } = settings;
  const matches = contenders.map(({ label, team }) => withTeam({ ...settings, out: out && join(out, label) }, team));
  const summaries = await playMatches(matches, run);
  const [first] = summaries as [MatchSummary];
  const teams = matches.map((match, index): ComparedTeam => {
    const summary = summaries[index] as MatchSummary;
    const difference = summary === first ? null : differenceOf(summary, first, run.seed);
    return { label: contenders[index]?.label ?? '', ...cellOf(match, run, summary), difference };
  });
  return { layout: settings.layout.name, seed: run.seed, games: run.games, ...thinkingIn(settings, run), teams };
}

/** A game that an outside player failed has no score, so the pairs are found by seed. */
function differenceOf(one: MatchSummary, other: MatchSummary, firstSeed: number): Estimate | null {
  const bySeed = ({ scores, seeds }: MatchSummary): Map<number, number> =>
    new Map(scores.map((score, game) => [seeds?.[game] ?? firstSeed + game, score]));
  const others = bySeed(other);
  const pairs = [...bySeed(one)].filter(([seed]) => others.has(seed));
  if (pairs.length === 0) return null;
  return pairedDifference(
    pairs.map(([, score]) => score),
    pairs.map(([seed]) => others.get(seed) ?? 0),
  );
}
