import { setTimeout as sleep } from 'node:timers/promises';
import type { LogWriter, StoredLog } from '../../experiments/store/game-logs.ts';
import type { LiveGame } from '../live-game.ts';
import { detailOf } from './error-detail.ts';
import { endGame, type GameOutcome } from './game-rows.ts';
import type { StorageWatch } from './storage-watch.ts';

const RETRY_DELAYS_MS = [100, 400, 1500];

interface Parts {
  readonly storage: StorageWatch;
  readonly logs: LogWriter;
  readonly report: (problem: string) => void;
  onFault(participantId: string): Promise<void>;
}

/** Stores how games ended, waiting out any outage, and tells of those that were lost through a fault of ours. */
export class GameEndings {
  readonly #parts: Parts;
  /** By participant, until the fault is noted on them. */
  readonly #faults = new Map<string, Promise<void>>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  hasFault(participantId: string): boolean {
    return this.#faults.has(participantId);
  }

  /**
   * For a game that has stopped. Gives what went wrong, if anything did. The row stays open if the game did not end,
   * if another process has it now, or if the server stops during an outage.
   */
  async store(game: LiveGame, log: StoredLog): Promise<string | null> {
    const { storage, logs } = this.#parts;
    const { ending } = game;
    if (!ending) return null;
    const isLate = log.lagMs > 0;
    if (isLate) await this.#patiently(() => logs.catchUp(), []).catch(() => {});
    if (log.isLost || (!log.isWhole && storage.isDown)) return null;
    try {
      const outcome: GameOutcome = log.isWhole
        ? { ending, metrics: game.trial.metrics(), health: game.health }
        : { ending: 'error' };
      await this.#patiently(() => storage.store.transact((trx) => endGame(trx, log.name, outcome, Date.now())));
      if (isLate && log.isWhole) void logs.compact(log.name);
      if (outcome.ending !== 'error') return null;
      return `Game ${log.name} ${log.isWhole ? 'ended in an error' : 'has lost part of its log'}.`;
    } catch (error) {
      return storage.isDown ? null : `Game ${log.name} could not be stored. ${detailOf(error)}`;
    }
  }

  fault(participantId: string, problem: string): void {
    const { report, onFault } = this.#parts;
    report(problem);
    const told = this.#patiently(() => onFault(participantId))
      .catch((error: unknown) => report(`A lost game could not be noted on ${participantId}. ${detailOf(error)}`))
      .finally(() => this.#faults.delete(participantId));
    this.#faults.set(participantId, told);
  }

  async idle(): Promise<void> {
    await Promise.all(this.#faults.values());
  }

  /** An outage uses up none of the tries. */
  async #patiently(work: () => Promise<void>, delaysMs: readonly number[] = RETRY_DELAYS_MS): Promise<void> {
    const { storage } = this.#parts;
    const delays = [...delaysMs];
    for (;;) {
      try {
        return await work();
      } catch (error) {
        const isOutage = storage.note(error);
        if (isOutage) await storage.recovered;
        const delayMs = isOutage ? 0 : delays.shift();
        if (delayMs === undefined || (isOutage && storage.isClosed)) throw error;
        await sleep(delayMs);
      }
    }
  }
}
