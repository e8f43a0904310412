import type { Redis } from 'ioredis';
import type { ModelHealth } from '../../agent/llm/model/connect.ts';
import type { Study } from '../../experiments/design/study.ts';
import type { FailureRule } from '../../experiments/run/failure-window.ts';
import { ModelWatch, type ModelWatchOptions } from '../../experiments/run/model-watch.ts';
import { pauseNotice, pauseOf } from '../../experiments/run/pause.ts';
import { StudyBudget, spentOn } from '../../experiments/run/study-budget.ts';
import { SharedFailureWindow } from '../cluster/shared-failure-window.ts';
import { SharedLine } from '../cluster/shared-line.ts';
import type { Minds } from './turn.ts';

export interface WatchOptions extends Omit<ModelWatchOptions, 'model' | 'sharedWindow'> {
  /** What the study file says of its model. */
  readonly stated: Study['model'];
  /** Where several processes serve the study. */
  readonly redis?: Redis | undefined;
}

export interface WatchedMinds {
  readonly minds: Minds;
  close(): Promise<void>;
}

/** Puts the model under the study's caps and a `ModelWatch`, and tells of a pause that an earlier run left. */
export async function watchedMinds(minds: Minds, options: WatchOptions): Promise<WatchedMinds> {
  const { model, llm, llmWith } = minds;
  const { store, study, redis, report } = options;
  const pause = await pauseOf(store.db, study);
  // With no model to try, nothing will lift the pause.
  if (pause) report(pauseNotice(!model && pause.cause !== 'hand' ? { ...pause, cause: 'modelLasting' } : pause));
  if (!model || !llm) return { minds, close: async () => {} };
  const budget = await studyBudget(model, options);
  const line = redis && (await SharedLine.join({ redis, caps: model.caps, report }));
  model.share({ line, budget });
  const sharedWindow = redis && ((rule: FailureRule) => new SharedFailureWindow(redis, rule));
  const watch = new ModelWatch({ ...options, model, sharedWindow });
  return {
    minds: { ...minds, llm: watch.watching(llm), llmWith: (prompts) => watch.watching(llmWith?.(prompts) ?? llm) },
    async close() {
      await watch.close();
      await Promise.all([line?.close(), budget?.close()]);
    },
  };
}

/** The variable is a cap on one run, unless there are several processes, whose runs have no common start. */
async function studyBudget(model: ModelHealth, options: WatchOptions): Promise<StudyBudget | undefined> {
  const { store, study, stated, redis, report } = options;
  const capUsd = model.caps.budgetUsd;
  if (capUsd === null || (stated.budgetUsd === undefined && !redis)) return undefined;
  const setting = stated.budgetUsd === undefined ? 'MTOM_MODEL_BUDGET_USD' : 'model.budgetUsd';
  const spentUsd = await spentOn(store.db, study);
  if (spentUsd > 0)
    report(`This study has used $${spentUsd.toFixed(2)} of its spending cap of $${capUsd} (${setting}).`);
  return new StudyBudget({ store, study, capUsd, setting });
}
