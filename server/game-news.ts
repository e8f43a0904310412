import { BLANK_PROCESS } from '../agent/process/process-state.ts';
import { PERSON } from '../env/team/talk.ts';
import type { Metrics } from '../experiments/metrics/metrics.ts';
import type { TickReport } from '../experiments/trial/tick-report.ts';
import { type Bulletin, nextBulletin } from './bulletin.ts';
import type { GamePlan } from './game-plan.ts';
import { resultOf } from './game-result.ts';
import type { Waiting } from './keyboard-player.ts';
import type {
  DirectionRefusal,
  GameResult,
  GameSetup,
  Pace,
  ProcessState,
  ServerMessages,
  TeamRefusal,
} from './protocol.ts';

/** The latest message of each kind, or null. A connection is sent each object once, in this order. */
export type News = { readonly [Type in keyof Latest]: Latest[Type] | null };
/** `acts` are all so far, of which a connection is sent those that it lacks. */
type Latest = Omit<ServerMessages, 'acts'> & Pick<Bulletin, 'acts'>;

/** Keeps what a game's page is shown, and withholds whatever its plan and setup do not let the person see. */
export class GameNews {
  /** These two are for the present connection only. */
  refusal: DirectionRefusal | null = null;
  teamRefusal: TeamRefusal | null = null;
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
    // A refused act comes first, and matters more than a press on the same tick: it holds the person's words.
    const refused = report.team?.refused.find(({ seat }) => seat === PERSON);
    if (!refused) return;
    const { seat, ...refusal } = refused;
    this.teamRefusal = refusal;
  }

  addEnd(metrics: () => Metrics, logName: string | null): void {
    if (this.#plan.showMind) this.#result = resultOf(metrics(), logName);
  }

  latest(pace: Pace, waiting: Waiting): News {
    const { directing, team } = this.#setup;
    return {
      mind: this.#plan.showMind && !team ? this.#bulletin.mind : null,
      result: this.#result,
      coaching: this.#plan.coach?.coaching ?? null,
      process: this.#process,
      waiting: directing ? waiting.directives : null,
      pace: directing || team ? pace : null,
      refused: this.refusal,
      members: team ? this.#bulletin.members : null,
      acts: team ? this.#bulletin.acts : null,
      waitingActs: team ? waiting.acts : null,
      teamRefusal: this.teamRefusal,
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
