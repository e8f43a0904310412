import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import { costOf } from '../../agent/llm/model/budget.ts';
import type { Prices } from '../../agent/llm/model/model-settings.ts';
import type { Player } from '../../env/player.ts';
import { mean, sum } from '../../experiments/analysis/descriptives.ts';
import { groupsOf } from '../../experiments/design/cells.ts';
import type { Options } from '../../experiments/design/options.ts';
import { isStep, mindsUsedBy, optionsFor, planFor, sampleCells, thinks } from '../../experiments/design/plan.ts';
import type { Study } from '../../experiments/design/study.ts';
import { resultOf } from '../../experiments/headless/game-result.ts';
import type { Metrics } from '../../experiments/metrics/metrics.ts';
import { playHeadless } from '../../experiments/trial/play-headless.ts';
import { type Minds, planOf } from '../study/turn.ts';
import { alongside } from './alongside.ts';
import type { Finding } from './audit.ts';
import { botFor } from './bot.ts';
import { type Meter, meteredMind } from './metered-mind.ts';
import { sampleTeam } from './sample-team.ts';

/** Null where a figure is unknown: the server reported no tokens, or no prices are set. */
export interface ModelUse {
  readonly calls: number;
  readonly inputTokens: number | null;
  readonly outputTokens: number | null;
  readonly costUsd: number | null;
}

/** Per person, from the receipts of those who completed, with each group weighing the same. Null if none had a model. */
export function measuredUse(completers: readonly Finding[]): ModelUse | null {
  const people = completers.map(({ cell, games }) => {
    const withModel = games
      .flatMap(({ metrics }): Metrics[] => (metrics ? [JSON.parse(metrics)] : []))
      .filter(({ seats }) => seats.some(({ receipt }) => (receipt?.base ?? receipt?.mind) === 'llm'));
    return { group: cell?.group, results: withModel.map((metrics) => resultOf(0, metrics, false)) };
  });
  const all = people.flatMap(({ results }) => results);
  if (all.length === 0) return null;
  const groups = [...new Set(people.map(({ group }) => group))].map((id) => people.filter(({ group }) => group === id));
  const perPerson = (of: (result: (typeof all)[number]) => number | null): number | null =>
    all.every((result) => of(result) === null)
      ? null
      : mean(groups.map((group) => mean(group.map(({ results }) => sum(results.map((result) => of(result) ?? 0))))));
  return {
    calls: perPerson(({ calls }) => calls.sent) ?? 0,
    inputTokens: perPerson(({ usage }) => usage.inputTokens),
    outputTokens: perPerson(({ usage }) => usage.outputTokens),
    costUsd: perPerson(({ usage }) => usage.costUsd),
  };
}

/** Per person, from one sample of each kind of game, with no call to a model. Null if the study needs no model. */
export async function estimatedUse(study: Study, prices: Prices | null, own?: Minds['own']): Promise<ModelUse | null> {
  if (!mindsUsedBy(study).includes('llm')) return null;
  const samples = new Map<string, Meter>();
  const meters: Meter[] = [];
  const steps = sampleCells(study).flatMap((cell) => planFor(study, cell));
  for (const planned of steps) {
    if (!isStep(planned, 'game') || planned.step.solo || !thinks(optionsFor(study, planned).agent)) continue;
    const kind = JSON.stringify(optionsFor(study, planned));
    const meter = samples.get(kind) ?? { calls: 0, inputTokens: 0, outputTokens: 0 };
    meters.push(meter);
    if (samples.has(kind)) continue;
    samples.set(kind, meter);
    const minds = { builtin: builtinMind, own, llm: meteredMind(study.model.prompts, meter) };
    const team = sampleTeam(study, planned);
    const plan = planOf({ participantId: '', position: 0, language: 'en', study, planned, team }, minds, true);
    await playHeadless(plan.start(samplePartner(optionsFor(study, planned), study.seed), () => {}));
  }
  const perPerson = (key: keyof Meter): number => sum(meters.map((meter) => meter[key])) / groupsOf(study).length;
  const tokens = { inputTokens: perPerson('inputTokens'), outputTokens: perPerson('outputTokens') };
  return { calls: perPerson('calls'), ...tokens, costUsd: costOf({ ...tokens, cachedTokens: 0 }, prices) };
}

/** Directions, and changes to the teammate's work, cost calls, so the partner behaves as simulated participants do. */
function samplePartner({ agent }: Options, seed: number): Player {
  if (!agent.directions && agent.process !== 'shown') return botFor({ name: 'novice' }, 1, seed);
  return alongside({ player: 'novice', pace: 1 }, { seat: 1, seed, directsIn: agent.directions ? 'en' : null });
}
