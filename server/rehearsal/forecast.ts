import type { Prices } from '../../agent/llm/model/model-settings.ts';
import { mean } from '../../experiments/analysis/descriptives.ts';
import { groupsOf } from '../../experiments/design/cells.ts';
import type { Study } from '../../experiments/design/study.ts';
import type { Minds } from '../study/turn.ts';
import type { Finding } from './audit.ts';
import type { Ledger } from './ledger.ts';
import { CHARACTERS_PER_TOKEN } from './metered-mind.ts';
import { estimatedUse, type ModelUse, measuredUse } from './model-use.ts';
import { RATES } from './reading-time.ts';

export interface Forecast {
  /** Completions wanted, over all groups. */
  readonly target: number;
  /** Means over those who completed. Null if nobody did. */
  readonly minutesPerPerson: Readonly<Record<'total' | keyof Ledger['seconds'], number>> | null;
  /** Null if the study needs no model. `inAll` is for the target, and leaves out people who drop out. */
  readonly model: {
    readonly basis: 'measured' | 'estimated';
    readonly perPerson: ModelUse;
    readonly inAll: ModelUse;
  } | null;
  readonly assumptions: typeof RATES & { readonly charactersPerToken: number };
}

/** What the study would take with real people. `prices` are for an estimate; receipts carry their own costs. */
export async function forecastOf(
  study: Study,
  completers: readonly Finding[],
  prices: Prices | null,
  own?: Minds['own'],
): Promise<Forecast> {
  const target = study.intake.target * groupsOf(study).length;
  const minutes = (of: (seconds: Ledger['seconds']) => number): number =>
    Math.round(mean(completers.map(({ ledger }) => of(ledger.seconds))) / 6) / 10;
  const minutesPerPerson = {
    total: minutes(({ games, tutorial, pages }) => games + tutorial + pages),
    games: minutes(({ games }) => games),
    tutorial: minutes(({ tutorial }) => tutorial),
    pages: minutes(({ pages }) => pages),
  };
  const measured = measuredUse(completers);
  const use = measured ?? (await estimatedUse(study, prices, own));
  return {
    target,
    minutesPerPerson: completers.length > 0 ? minutesPerPerson : null,
    model: use && { basis: measured ? 'measured' : 'estimated', perPerson: times(use, 1), inAll: times(use, target) },
    assumptions: { ...RATES, charactersPerToken: CHARACTERS_PER_TOKEN },
  };
}

function times({ calls, inputTokens, outputTokens, costUsd }: ModelUse, people: number): ModelUse {
  return {
    calls: Math.round(calls * people),
    inputTokens: inputTokens && Math.round(inputTokens * people),
    outputTokens: outputTokens && Math.round(outputTokens * people),
    costUsd: costUsd && Number((costUsd * people).toPrecision(4)),
  };
}
