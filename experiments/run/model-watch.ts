import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelHealth } from '../../agent/llm/model/connect.ts';
import { type MindSource, type Modules, modulesFrom } from '../../agent/mind/mind.ts';
import type { PauseCause } from '../store/run-tables.ts';
import type { Store } from '../store/store.ts';
import type { Change } from './change.ts';
import { type CallWindow, type FailureRule, FailureWindow } from './failure-window.ts';
import { pauseIntake, pauseNotice, pauseOf, resumeIntake, resumptionsByServer, supersedes } from './pause.ts';

export interface WatchRules extends FailureRule {
  /** Between probes. It doubles after each that fails, up to `maxProbeGapMs`. */
  readonly probeGapMs: number;
  readonly maxProbeGapMs: number;
  /** Probes that must succeed in a row. */
  readonly goodProbes: number;
  /** A model can pass probes and still fail in games, so intake resumes by itself only so often in `relapseMs`. */
  readonly maxResumptions: number;
  readonly relapseMs: number;
}

export const WATCH_RULES: WatchRules = {
  windowMs: 60_000,
  minCalls: 8,
  minShare: 0.5,
  minSpanMs: 20_000,
  probeGapMs: 15_000,
  maxProbeGapMs: 300_000,
  goodProbes: 3,
  maxResumptions: 2,
  relapseMs: 3_600_000,
};

export interface ModelWatchOptions {
  readonly store: Store;
  readonly study: string;
  readonly model: ModelHealth;
  readonly now: () => number;
  readonly report: (problem: string) => void;
  readonly rules?: Partial<WatchRules> | undefined;
  /** Where several processes serve the study: makes a window of the calls of them all. */
  readonly sharedWindow?: ((rule: FailureRule) => CallWindow) | undefined;
}

/** Pauses intake while the model keeps failing. Only a failed call sets it off, so resuming by hand always holds. */
export class ModelWatch {
  readonly #options: ModelWatchOptions;
  readonly #rules: WatchRules;
  readonly #window: CallWindow;
  readonly #closing = new AbortController();
  readonly #startedAt: number;
  readonly #lookout: NodeJS.Timeout | undefined;
  #hasNewFailure = false;
  #pausing: Promise<void> | null = null;
  #recovering: Promise<void> | null = null;

  constructor(options: ModelWatchOptions) {
    this.#options = options;
    this.#rules = { ...WATCH_RULES, ...options.rules };
    this.#window = options.sharedWindow?.(this.#rules) ?? new FailureWindow(this.#rules);
    this.#startedAt = options.now();
    // The process that paused intake may die before it lifts the pause.
    this.#lookout = options.sharedWindow && setInterval(() => this.#startRecovery(), this.#rules.probeGapMs).unref();
    // An earlier run of the server may have left a pause to lift.
    this.#startRecovery();
  }

  /** The same mind, with its replies counted. */
  watching(source: MindSource): MindSource {
    const create: MindSource['create'] = (capabilities) => {
      const mind = source.create(capabilities);
      const modules = modulesFrom((module) => async (briefing) => {
        const reply = await (mind as Modules)[module](briefing);
        if (!briefing.signal.aborted) this.#count(reply.status === 'valid' ? null : reply.reason);
        return reply;
      });
      return { ...modules, observe: (view) => mind.observe(view) };
    };
    return { ...source, create };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearInterval(this.#lookout);
    await Promise.all([this.#pausing, this.#recovering]);
  }

  #count(problem: string | null): void {
    this.#window.add(this.#options.now(), problem);
    if (problem === null || this.#closing.signal.aborted) return;
    this.#hasNewFailure = true;
    this.#pausing ??= this.#guarded(this.#pauseIfFailing()).finally(() => {
      this.#pausing = null;
    });
  }

  async #pauseIfFailing(): Promise<void> {
    const { model, now } = this.#options;
    while (this.#hasNewFailure) {
      this.#hasNewFailure = false;
      const reason = model.stopReason() ?? (await this.#window.trouble(now()));
      if (reason) return this.#pause(reason).finally(() => this.#startRecovery());
    }
  }

  async #pause(trouble: string): Promise<void> {
    const { store, study, model, now, report } = this.#options;
    const { maxResumptions, relapseMs } = this.#rules;
    const since = Math.max(this.#startedAt, now() - relapseMs + 1);
    const isRelapsing = (await resumptionsByServer(store.db, study, since)) >= maxResumptions;
    const cause: PauseCause = isRelapsing || model.needsFixing() ? 'modelLasting' : 'modelPassing';
    const reason = isRelapsing ? `the model fails again each time that intake resumes: ${trouble}` : trouble;
    if (!supersedes(cause, await pauseOf(store.db, study))) return;
    if (!(await this.#change((change) => pauseIntake(change, cause, reason)))) return;
    // The failures that brought this pause must not bring another, straight after someone resumes.
    this.#window.clear();
    report(pauseNotice({ cause, reason }));
  }

  #startRecovery(): void {
    this.#recovering ??= this.#guarded(this.#recover()).finally(() => {
      this.#recovering = null;
    });
  }

  /** One probe at a time, for as long as the pause is of the kind that may be lifted. */
  async #recover(): Promise<void> {
    const { store, study, model, now, report } = this.#options;
    const { probeGapMs, maxProbeGapMs, goodProbes } = this.#rules;
    const { signal } = this.#closing;
    let [gapMs, streak] = [probeGapMs, 0];
    while (!signal.aborted && (await pauseOf(store.db, study))?.cause === 'modelPassing') {
      if (streak >= goodProbes && !(await this.#window.trouble(now()))) {
        if (!(await this.#change((change) => resumeIntake(change, 'modelPassing')))) return;
        this.#window.clear();
        return report('The model answers again, so intake has resumed.');
      }
      await sleep(gapMs, null, { signal, ref: false });
      const problem = await model.probe(signal);
      if (problem && model.needsFixing()) await this.#pause(model.stopReason() ?? problem);
      [gapMs, streak] = problem ? [Math.min(2 * gapMs, maxProbeGapMs), 0] : [probeGapMs, streak + 1];
    }
  }

  #change<Result>(work: (change: Change) => Promise<Result>): Promise<Result> {
    const { store, study, now } = this.#options;
    return store.transact((trx) => work({ trx, study, actor: 'server', now: now() }));
  }

  #guarded(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => {
      if (!this.#closing.signal.aborted) this.#options.report(`Intake could not be paused or resumed. ${error}`);
    });
  }
}
