import { type OnDemandModule, onDemandModulesOf } from '../../agent/mind/on-demand.ts';
import { type Concurrency, concurrencyOf } from '../../agent/process/concurrency.ts';
import { isStep, optionsFor, type PlannedStep, planFor, sampleCells } from '../design/plan.ts';
import type { Study } from '../design/study.ts';

/** Undefined unless the step is a game with a teammate that logs its process, and so has turns. */
export function concurrencyAt(study: Study, planned: PlannedStep): Concurrency | undefined {
  return isStep(planned, 'game') && !planned.step.solo ? concurrencyOf(optionsFor(study, planned).agent) : undefined;
}

/** What any game of any of these versions of a study has. */
export interface ConcurrentParts {
  readonly hasTurns: boolean;
  readonly hasDirections: boolean;
  readonly modules: readonly OnDemandModule[];
}

export function concurrentPartsOf(versions: readonly { readonly study: Study }[]): ConcurrentParts {
  const settings = versions.flatMap(({ study }) =>
    sampleCells(study)
      .flatMap((cell) => planFor(study, cell))
      .flatMap((planned) => concurrencyAt(study, planned) ?? []),
  );
  return {
    hasTurns: settings.length > 0,
    hasDirections: settings.some(({ directions }) => directions),
    modules: [...new Set(settings.flatMap((concurrency) => onDemandModulesOf({ concurrency })))],
  };
}
