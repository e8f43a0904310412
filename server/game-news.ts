import { BLANK_PROCESS } from '../agent/process/process-state.ts';
import type { Directive } from '../env/directives.ts';
import type { Metrics } from '../experiments/metrics/metrics.ts';
import type { TickReport } from '../experiments/trial/tick-report.ts';
import { type Bulletin, nextBulletin } from './bulletin.ts';
import type { GamePlan } from './game-plan.ts';
import { resultOf } from './game-result.ts';
import type { DirectionRefusal, GameResult, GameSetup, Pace, ProcessState, ServerMessages } from './protocol.ts';

/** The latest message of each kind, or null. A connection is sent each object once, in this order. */
export type News = { readonly [Type in keyof ServerMessages]: ServerMessages[Type] | null };

/** Keeps what a game's page is shown, and withholds whatever its plan and setup do not let the person see. */
export class GameNews {
  /** For the present connection only. */
  refusal: DirectionRefusal | null = null;
  readonly #plan: GamePlan;
  readonly #setup: GameSetup;
  #bulletin: Bulletin;
  #process: ProcessState | null;
  #result: GameResult | null = null;

  constructor(plan: GamePlan, setup: GameSetup, bulletin: Bulletin) {
    this.#plan = plan;
    this.#setup = setup;
    this.#bulletin = bulletin;
    this.#process = shownProcess(setup, bulletin.process, null);
  }

  get kitchen(): Bulletin['kitchen'] {
    return this.#bulletin.kitchen;
  }

  addTick(report: TickReport): void {
    this.#bulletin = nextBulletin(this.#bulletin, report);
    this.#process = shownProcess(this.#setup, this.#bulletin.process, this.#process);
  }

  addEnd(metrics: () => Metrics, logName: string | null): void {
    if (this.#plan.showMind) this.#result = resultOf(metrics(), logName);
  }

  latest(pace: Pace, waiting: readonly Directive[]): News {
    const isDirected = this.#setup.directing !== undefined;
    return {
      mind: this.#plan.showMind ? this.#bulletin.mind : null,
      result: this.#result,
      coaching: this.#plan.coach?.coaching ?? null,
      process: this.#process,
      waiting: isDirected ? waiting : null,
      pace: isDirected ? pace : null,
      refused: this.refusal,
    };
  }
}

/**
 * As much of a teammate's process as its person may see. While that stays the same it is `last` itself, so that not
 * even the timing of a message tells of a hidden route or plan.
 */
function shownProcess(setup: GameSetup, process: ProcessState, last: ProcessState | null): ProcessState | null {
  if (setup.showsProcess) return process;
  if (!setup.directing) return null;
  const { status, standing, exchange } = process;
  const isSame = last?.status === status && last.standing === standing && last.exchange === exchange;
  return isSame ? last : { ...BLANK_PROCESS, status, standing, exchange };
}
