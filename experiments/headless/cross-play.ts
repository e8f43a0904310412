import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { nameOfPlayer, type PlayerSpec } from '../../agent/player-spec.ts';
import { type Estimate, mean, pairedDifference } from '../analysis/descriptives.ts';
import type { MatchSummary } from './game-result.ts';
import { playMatches, type Run } from './match.ts';
import { type MatchReport, matchReport, thinkingIn } from './match-report.ts';
import type { MatchSettings } from './play-game.ts';
import { hashed, hashOf } from './player-hash.ts';
import { labelOf } from './player-labels.ts';

/** `lower` and `upper` end the mean's 95% t interval. `out` is the folder of the pair's logs. */
export interface Cell extends MatchReport, Estimate {
  readonly out: string | null;
}

export interface Standing {
  readonly player: string;
  /** Null if any game of it failed. */
  readonly selfPlay: Estimate | null;
  /** In both seats, over the `pairs` in which no game failed. Null if there are none. */
  readonly withOthers: (Estimate & { readonly pairs: number }) | null;
}

export interface CrossPlay extends Pick<MatchReport, 'players' | 'layout' | 'seed' | 'mind' | 'model' | 'latency'> {
  readonly games: number;
  /** By the player in seat 1, and then by the one in seat 2. */
  readonly cells: readonly (readonly Cell[])[];
  readonly standings: readonly Standing[];
}

/** Plays every ordered pair of `settings.players`, each with itself too, on the same seeds. */
export async function crossPlay(settings: MatchSettings, run: Run): Promise<CrossPlay> {
  const { players, out } = settings;
  const entrants = out ? await Promise.all(players.map(hashed)) : players;
  const pairs = entrants.flatMap((first) => entrants.map((second) => [first, second]));
  const matches = pairs.map((pair) => ({
    ...settings,
    players: pair,
    out: out && join(out, pair.map(folderOf).join('+')),
  }));
  const summaries = await playMatches(matches, run);
  const flat = matches.map((match, index) => cellOf(match, run, summaries[index] as MatchSummary));
  const names = players.map(nameOfPlayer);
  return {
    players: names,
    layout: settings.layout.name,
    seed: run.seed,
    games: run.games,
    ...thinkingIn(settings, run),
    cells: names.map((_, row) => flat.slice(row * names.length, (row + 1) * names.length)),
    standings: names.map((name) => standingOf(name, flat)),
  };
}

export function cellOf(match: MatchSettings, run: Run, summary: MatchSummary): Cell {
  return { ...matchReport(match, run, summary), ...estimateOf(summary.scores), out: match.out ?? null };
}

/** It does not depend on the rest of the list, and changes with the player's files, so only new pairs are played. */
function folderOf(spec: PlayerSpec): string {
  const name = nameOfPlayer(spec);
  if (name === spec.name) return name;
  const mark = createHash('sha256')
    .update(`${name}\n${hashOf(spec)}`)
    .digest('hex')
    .slice(0, 8);
  const label = labelOf(name).replace(/^\.+\//, '');
  return `${label.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '')}-${mark}`;
}

function standingOf(player: string, cells: readonly Cell[]): Standing {
  const whole = cells.filter(({ players, failures }) => players.includes(player) && !failures?.length);
  const self = whole.find(({ players }) => players[0] === players[1]);
  const others = whole.filter((cell) => cell !== self);
  // Pairs share their seeds, so only the seeds are independent.
  const bySeed = others[0]?.scores.map((_, game) => mean(others.map(({ scores }) => scores[game] ?? Number.NaN)));
  return {
    player,
    selfPlay: self ? estimateOf(self.scores) : null,
    withOthers: bySeed ? { ...estimateOf(bySeed), pairs: others.length } : null,
  };
}

function estimateOf(values: readonly number[]): Estimate {
  return pairedDifference(values, Array(values.length).fill(0));
}
