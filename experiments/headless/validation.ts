import { join } from 'node:path';
import type { PlayerSpec } from '../../agent/player-spec.ts';
import { type Estimate, pairedDifference } from '../analysis/descriptives.ts';
import type { MatchSummary } from './game-result.ts';
import { playMatch, type Run } from './match.ts';
import type { MatchSettings } from './play-game.ts';

export const ARMS = ['rules', 'no-tom', 'tom'] as const;
export type ArmName = (typeof ARMS)[number];
export type Arm = { readonly name: ArmName } & MatchSummary;

/** Zhang et al.'s agent beside their rule-based teammate, with GPT-4o mini, over 10 games each. */
export const PAPER: Partial<Record<ArmName, { readonly mean: number; readonly sd: number }>> = {
  'no-tom': { mean: 115.5, sd: 30.04 },
  tom: { mean: 136, sd: 25.77 },
};

export interface Validation {
  readonly arms: readonly Arm[];
  /** `tom` − `no-tom`, paired by seed. */
  readonly difference: Estimate;
}

export type ValidationSettings = Omit<MatchSettings, 'players' | 'communication'> & { readonly partner: PlayerSpec };

export function armSettings({ partner, out, ...shared }: ValidationSettings, name: ArmName): MatchSettings {
  return { ...shared, players: [partner, { name }], communication: 'none', out: out && join(out, name) };
}

/** Each arm plays the same seeds in seat 2, beside one partner, with messages off. */
export async function validate(settings: ValidationSettings, run: Run): Promise<Validation> {
  const arms: Arm[] = [];
  for (const name of ARMS) arms.push({ name, ...(await playMatch(armSettings(settings, name), run)) });
  const scoresOf = (name: ArmName): readonly number[] => arms.find((arm) => arm.name === name)?.scores ?? [];
  return { arms, difference: pairedDifference(scoresOf('tom'), scoresOf('no-tom')) };
}
