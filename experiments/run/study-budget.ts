import type { Budget } from '../../agent/llm/model/budget.ts';
import type { Db, Store } from '../store/store.ts';

/** The share of the cap that a process draws ahead of need, so that few requests wait for the database. */
const ADVANCE_SHARE = 0.002;
/** How soon what was drawn and not spent is given back, and a cost above its estimate is stored. */
const SETTLE_MS = 1000;
const NOT_STORED = 'the database did not take the spending total, so the call was not sent';

export interface StudyBudgetOptions {
  readonly store: Store;
  readonly study: string;
  readonly capUsd: number;
  /** Where the user set the cap. */
  readonly setting: string;
}

interface Charge {
  readonly usd: number;
  answer(refusal: string | null): void;
}

/** What all runs and processes of a study have spent, or drawn to spend. */
export async function spentOn(db: Db, study: string): Promise<number> {
  const row = await db.selectFrom('settings').select('value').where('key', '=', keyOf(study)).executeTakeFirst();
  return Number(row?.value ?? 0);
}

/**
 * One cap for a study's whole life. Money is added to the total in the database before it is spent, so a crash, or a
 * write whose outcome is unknown, can only leave that total too high.
 */
export class StudyBudget implements Budget {
  readonly #options: StudyBudgetOptions;
  readonly #waiting = new Set<Charge>();
  /** In the stored total, and not yet charged. Negative while the total is behind. */
  #creditUsd = 0;
  #stopReason: string | null = null;
  #isDrawing = false;
  #writes: Promise<void> = Promise.resolve();
  #settleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: StudyBudgetOptions) {
    this.#options = options;
  }

  get stopReason(): string | null {
    return this.#stopReason;
  }

  charge(usd: number, signal: AbortSignal): Promise<string | null> {
    return new Promise((resolve) => {
      const giveUp = (): void => charge.answer(NOT_STORED);
      const charge: Charge = {
        usd,
        answer: (refusal) => {
          this.#waiting.delete(charge);
          signal.removeEventListener('abort', giveUp);
          resolve(refusal);
        },
      };
      this.#waiting.add(charge);
      signal.addEventListener('abort', giveUp);
      if (signal.aborted || this.#isClosed) giveUp();
      this.#serve();
    });
  }

  correct(usd: number): void {
    this.#creditUsd -= usd;
    if (this.#isClosed) return;
    this.#settleTimer ??= setTimeout(() => {
      this.#settleTimer = undefined;
      this.#settle(this.#stopReason ? 0 : ADVANCE_SHARE * this.#options.capUsd);
    }, SETTLE_MS).unref();
  }

  /** Leaves the stored total exact, but for requests still open, which stay at their worst case. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#settleTimer);
    for (const charge of this.#waiting) charge.answer(NOT_STORED);
    this.#settle(0);
    await this.#writes;
  }

  #serve(): void {
    this.#payWaiting();
    if (this.#waiting.size === 0 || this.#isDrawing) return;
    this.#isDrawing = true;
    this.#writes = this.#writes
      .then(() => this.#draw())
      .catch(() => {
        for (const charge of this.#waiting) charge.answer(NOT_STORED);
      })
      .then(() => {
        this.#isDrawing = false;
        this.#serve();
      });
  }

  #payWaiting(): void {
    for (const charge of this.#waiting) {
      if (!this.#stopReason && charge.usd > this.#creditUsd) return;
      if (!this.#stopReason) this.#creditUsd -= charge.usd;
      charge.answer(this.#stopReason);
    }
  }

  /** One write serves every request that waits. */
  async #draw(): Promise<void> {
    const { capUsd, setting } = this.#options;
    this.#payWaiting();
    if (this.#waiting.size === 0) return;
    const neededUsd = [...this.#waiting].reduce((sum, { usd }) => sum + usd, -this.#creditUsd);
    const wantedUsd = neededUsd + ADVANCE_SHARE * capUsd;
    const drawnUsd = await this.#add((totalUsd) => Math.min(wantedUsd, Math.max(0, capUsd - totalUsd)));
    this.correct(-drawnUsd);
    this.#payWaiting();
    if (drawnUsd < wantedUsd && this.#waiting.size > 0) {
      this.#stopReason = `the study's spending cap of $${capUsd} (${setting}) is reached`;
    }
  }

  #settle(keptUsd: number): void {
    const settle = async (): Promise<void> => {
      const [owedUsd, spareUsd] = [-this.#creditUsd, this.#creditUsd - keptUsd];
      if (owedUsd > 0) {
        await this.#add(() => owedUsd);
        this.#creditUsd += owedUsd;
      } else if (spareUsd > keptUsd && this.#waiting.size === 0) {
        // Given up first: if the write fails, it may still have been stored.
        this.#creditUsd -= spareUsd;
        await this.#add(() => -spareUsd);
      }
    };
    this.#writes = this.#writes.then(settle).catch(() => this.correct(0));
  }

  #add(amountFor: (totalUsd: number) => number): Promise<number> {
    const { store, study } = this.#options;
    return store.transact(async (trx) => {
      const totalUsd = await spentOn(trx, study);
      const usd = amountFor(totalUsd);
      const value = String(totalUsd + usd);
      await trx
        .insertInto('settings')
        .values({ key: keyOf(study), value })
        .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
        .execute();
      return usd;
    });
  }
}

function keyOf(study: string): string {
  return `modelSpentUsd:${study}`;
}
