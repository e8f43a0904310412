import PQueue from 'p-queue';
import { RULES_VERSION } from '../../env/rules.ts';
import { checksumOf } from '../../env/snapshot.ts';
import { healthOf } from '../../experiments/metrics/health.ts';
import { compactLeftovers, type LogWriter, type StoredLog } from '../../experiments/store/game-logs.ts';
import { appendChunks, isLogOver, type TakenLog, takeOverLog } from '../../experiments/store/log-chunks.ts';
import type { Store } from '../../experiments/store/store.ts';
import { type LogEntry, logLine } from '../../experiments/trial/log-format.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay, trialOf } from '../../experiments/trial/replay.ts';
import type { GamePlan } from '../game-plan.ts';
import { type GameRun, resumeRun, startRun } from '../game-run.ts';
import { stoppingRefusal } from '../refusal.ts';
import { detailOf } from './error-detail.ts';
import { type Attempt, endGame, type GameOutcome, openGames } from './game-rows.ts';

export type StoredRun = GameRun & { readonly log: StoredLog };

/** Deals with games whose rows are open and which this process does not host: it resumes them, or closes them. */
export class OpenGames {
  readonly #store: Store;
  readonly #logs: LogWriter;
  readonly #report: (problem: string) => void;
  /** After a restart everybody comes back at once. One at a time, the first of them play soonest. */
  readonly #catchUps = new PQueue({ concurrency: 1 });
  #isClosed = false;

  constructor(store: Store, logs: LogWriter, report: (problem: string) => void) {
    this.#store = store;
    this.#logs = logs;
    this.#report = report;
  }

  /** Takes a game over and rebuilds it. Null if it cannot go on, and then its row has been closed. */
  resume({ id, startedAt }: Attempt, makePlan: () => GamePlan): Promise<StoredRun | null> {
    return this.#catchUps.add(async () => {
      if (this.#isClosed) throw stoppingRefusal();
      const taken = await this.#takeOver(id);
      if (taken.nextSeq !== null) {
        const log = this.#logs.open(id, taken.nextSeq);
        try {
          return { ...(await rebuilt(makePlan(), log, startedAt, taken.text)), log };
        } catch (error) {
          void log.close();
          this.#report(`Game ${id} cannot be resumed, so it will start again: ${detailOf(error)}`);
        }
      }
      await this.#close(id, taken, 'interrupted');
      return null;
    });
  }

  /** Ends a person's open games where their logs stop. */
  async abandonAllOf(participantId: string): Promise<void> {
    for (const { id } of await openGames(this.#store.db, participantId)) {
      await this.#close(id, await this.#takeOver(id), 'abandoned');
    }
  }

  /** Closes only what nobody can go on with, so it is safe beside other processes. */
  async sweep(): Promise<void> {
    const { db } = this.#store;
    for (const { id, isLeft } of await openGames(db)) {
      if (!isLeft && !(await isLogOver(db, id))) continue;
      await this.#close(id, await this.#takeOver(id), 'abandoned');
    }
    await compactLeftovers(this.#store);
  }

  /** Turns away those who are still waiting for their catch-up. */
  close(): void {
    this.#isClosed = true;
  }

  #takeOver(id: string): Promise<TakenLog> {
    // Everyone who is coming back waits behind it.
    return this.#store.transact((trx) => takeOverLog(trx, id), { isUrgent: true });
  }

  async #close(gameId: string, taken: TakenLog, ending: 'abandoned' | 'interrupted'): Promise<void> {
    let closing: Closing = { outcome: { ending: 'interrupted' } };
    try {
      closing = closingOf(taken, ending);
    } catch (error) {
      this.#report(`The log of game ${gameId} cannot be replayed. ${detailOf(error)}`);
    }
    const { outcome, end } = closing;
    const isClosed = await this.#store.transact(async (trx) => {
      if (taken.nextSeq !== null) {
        const chunks = end ? [{ gameId, seq: taken.nextSeq, text: logLine(end) }] : [];
        if ((await appendChunks(trx, [{ gameId, chunks }])).get(gameId) !== 'stored') return false;
      }
      await endGame(trx, gameId, outcome, Date.now());
      return true;
    });
    if (isClosed) await this.#logs.compact(gameId);
  }
}

async function rebuilt(plan: GamePlan, log: StoredLog, startedAt: number, text: string): Promise<GameRun> {
  if (text === '') return startRun(plan, log, startedAt);
  const past = parseLog(text);
  const { rulesVersion } = past.header;
  if (rulesVersion !== RULES_VERSION) throw new Error(`it began under version ${rulesVersion} of the rules.`);
  return resumeRun(plan, log, startedAt, past);
}

interface Closing {
  readonly outcome: GameOutcome;
  /** To be added to the log. */
  readonly end?: LogEntry;
}

/** A log that has reached its end keeps that ending. */
function closingOf({ text, nextSeq }: TakenLog, wanted: 'abandoned' | 'interrupted'): Closing {
  if (text === '') return { outcome: { ending: wanted } };
  const log = parseLog(text);
  let { kitchen } = trialOf(log);
  const { ending, metrics } = replay(log, undefined, (report) => {
    kitchen = report.kitchen;
  });
  const figures = { metrics, health: healthOf(log) };
  if (ending || nextSeq === null || wanted === 'interrupted') {
    return { outcome: { ending: ending ?? 'interrupted', ...figures } };
  }
  const { t, score } = kitchen;
  const end = { type: 'end', t, ending: wanted, score, checksum: checksumOf(kitchen) } as const;
  return { outcome: { ending: wanted, ...figures }, end };
}
