import type { Environment } from '../../agent/llm/model/endpoint.ts';
import { type ModelFlags, type ModelSettings, modelSettings } from '../../agent/llm/model/model-settings.ts';
import { InputError } from '../../env/input-error.ts';
import { isOurMind, type Layer } from '../design/options.ts';
import { mindNamesIn } from '../design/plan.ts';
import type { Step } from '../design/steps.ts';
import type { Study } from '../design/study.ts';

/**
 * The study with every teammate thinking in one way. One that already does is left as it is, and keeps its hash.
 * A mind module of the study's gives way only to another module.
 */
export function withMind(study: Study, mind: string): Study {
  const givesWay = (name: unknown): boolean => typeof name === 'string' && (isOurMind(name) || !isOurMind(mind));
  if (mindNamesIn(study).every((used) => used === mind || !givesWay(used))) return study;
  const revised = structuredClone(study);
  const levels = Object.values(revised.factors).flatMap((factor) => Object.values(factor.levels));
  const steps = revised.timeline.flatMap((step): Step[] => (step.type === 'repeat' ? step.steps : [step]));
  const layers: Layer[] = [...levels, ...steps.filter((step) => step.type === 'game')];
  for (const { agent } of [revised, ...layers]) if (agent && givesWay(agent.mind)) agent.mind = mind;
  return revised;
}

/** Another model is another teammate, so the one that answered belongs to the study's version. */
export function withModelName(study: Study, name: string | undefined): Study {
  return { ...study, model: { ...study.model, name } };
}

/**
 * Flags outrank the study, which outranks the environment. The study's base URL counts as a flag, never as
 * `OPENAI_BASE_URL`, so a file from someone else cannot draw `OPENAI_API_KEY` to a server of theirs.
 */
export function studyModelSettings({ model }: Study, flags: ModelFlags, environment: Environment): ModelSettings {
  const { prices, parameters } = model;
  const priceList = prices && [prices.input, prices.output, prices.cachedInput ?? prices.input];
  const stated = [
    ['MTOM_MODEL_TIMEOUT_SECONDS', 'timeoutSeconds', model.timeoutSeconds],
    ['MTOM_MODEL_CONCURRENCY', 'concurrency', model.concurrency],
    ['MTOM_MODEL_REQUESTS_PER_MINUTE', 'requestsPerMinute', model.requestsPerMinute],
    ['MTOM_MODEL_PRICES', 'prices', priceList?.map((price) => price.toFixed(12)).join()],
    ['MTOM_MODEL_BUDGET_USD', 'budgetUsd', model.budgetUsd],
    ['MTOM_MODEL_PARAMS', 'parameters', parameters && JSON.stringify(parameters)],
    ['--base-url', 'baseUrl', flags.baseUrl === undefined ? model.baseUrl : undefined],
  ].filter(([, , value]) => value !== undefined);
  const variables = Object.fromEntries(stated.map(([name, , value]) => [name, String(value)]));
  try {
    const chosen = { model: flags.model ?? model.name, baseUrl: flags.baseUrl ?? model.baseUrl };
    return modelSettings(chosen, { ...environment, ...variables });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const inOwnWords = (text: string, [name, key]: unknown[]): string =>
      text.replace(`${name}`, `the study's model.${key}`);
    throw new InputError(stated.reduce(inOwnWords, error.problem));
  }
}
