import { arrangementsOf, conditionsOf } from './cells.ts';
import { isStep, mindNamesIn, optionsFor, type PlannedStep, planFor, sampleCells } from './plan.ts';
import type { Study } from './study.ts';

/** What one person of a group goes through. */
export interface GroupSummary {
  readonly id: string;
  readonly steps: number;
  readonly games: number;
  /** Of games alone: not of the tutorial, reading or questions. */
  readonly playMinutes: number;
}

export interface Summary {
  readonly name: string;
  readonly languages: readonly string[];
  readonly groups: readonly GroupSummary[];
  readonly conditions: readonly string[];
  /** Pairs of an order and a cast, which are counterbalanced inside each group. */
  readonly arrangements: number;
  readonly target: number;
  readonly minds: readonly string[];
  /** The hashes of the files of each player and mind that is the researcher's own. Absent if there is none. */
  readonly code?: Study['code'];
  readonly platforms: readonly string[];
}

export function summaryOf(study: Study): Summary {
  return {
    name: study.name,
    languages: study.languages,
    groups: sampleCells(study).map((cell) => groupSummary(study, cell.group, planFor(study, cell))),
    conditions: conditionsOf(study).map(({ id }) => id),
    arrangements: arrangementsOf(study).length,
    target: study.intake.target,
    minds: mindNamesIn(study),
    ...(study.code && { code: study.code }),
    platforms: Object.keys(study.recruiting),
  };
}

function groupSummary(study: Study, id: string, plan: readonly PlannedStep[]): GroupSummary {
  const rules = plan.flatMap((planned) => (isStep(planned, 'game') ? optionsFor(study, planned).game.rules : []));
  const playMs = rules.reduce((sum, { gameTicks, tickMs }) => sum + gameTicks * tickMs, 0);
  return { id, steps: plan.length, games: rules.length, playMinutes: Math.round(playMs / 6000) / 10 };
}
