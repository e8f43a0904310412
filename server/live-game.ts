import type { Phrase } from '../env/messages.ts';
import type { Health } from '../experiments/metrics/health.ts';
import type { Ending } from '../experiments/trial/log-format.ts';
import type { Trial } from '../experiments/trial/trial.ts';
import { type Bulletin, nextBulletin } from './bulletin.ts';
import { type ClockListener, GameClock } from './game-clock.ts';
import { type GamePlan, setupOf } from './game-plan.ts';
import { resultOf } from './game-result.ts';
import type { GameRun } from './game-run.ts';
import type { HealthRecorder } from './health-recorder.ts';
import type { KeyboardPlayer } from './keyboard-player.ts';
import type { Limits } from './limits.ts';
import { LogBrake } from './log-brake.ts';
import type { LogStore } from './log-file.ts';
import { TeammateLookout, type Verdict } from './outside/teammate-lookout.ts';
import type {
  Coaching,
  GameResult,
  GameSetup,
  Input,
  MindState,
  Phase,
  Presence,
  RoomState,
  Step,
} from './protocol.ts';

/** One trial on the wall clock: it counts down, ticks, and stands still whenever its person is not there. */
export class LiveGame {
  readonly setup: GameSetup;
  readonly isLockstep: boolean;
  /** Settles once the game has stopped and its log is closed. */
  readonly closed: Promise<void>;
  /** Called after every tick and change of phase. */
  onChange: () => void = () => {};
  readonly #person: KeyboardPlayer;
  readonly #plan: GamePlan;
  readonly #recorder: HealthRecorder;
  readonly #log: LogStore;
  readonly #clock: GameClock;
  readonly #report: (problem: string) => void;
  readonly #brake: LogBrake;
  readonly #lookout: TeammateLookout;
  #trial: Trial | null;
  #bulletin: Bulletin;
  /** The person has yet to come back after a takeover. That absence is the server's doing, and not theirs. */
  #isAwaitingReturn: boolean;
  #ending: Ending | null = null;
  #result: GameResult | null = null;
  #steps: Promise<void> = Promise.resolve();
  #close: (logClosed: Promise<void>) => void = () => {};

  constructor(run: GameRun, limits: Limits, report: (problem: string) => void) {
    this.#plan = run.plan;
    this.#log = run.log;
    this.#trial = run.trial;
    this.#person = run.person;
    this.#recorder = run.recorder;
    this.#bulletin = run.bulletin;
    this.setup = setupOf(run.trial.header);
    this.closed = new Promise((resolve) => {
      this.#close = resolve;
    });
    this.isLockstep = limits.lockstep;
    this.#report = report;
    this.#isAwaitingReturn = this.#recorder.pausedMs !== null;
    const { tickMs } = this.setup.rules;
    this.#brake = new LogBrake(tickMs, this.#log, (isOn) => this.#guard(() => this.#stall(isOn)));
    const listener: ClockListener = {
      onBeat: () => this.#guard(() => this.onChange()),
      onPlay: () => this.#guard(() => this.#resume()),
      onTick: (latenessMs) => {
        const withheldMs = this.#brake.letTick();
        if (withheldMs === null) return;
        this.#recorder.sample('latenessMs', latenessMs + withheldMs);
        this.#guard(() => this.#tick());
      },
      onNeglect: () => this.end('abandoned'),
    };
    this.#clock = new GameClock(tickMs, limits, listener, this.#isAwaitingReturn);
    this.#lookout = new TeammateLookout(run.trial, (verdict) => this.#judge(verdict));
    this.#clock.setStarting(true);
    void run.trial.started().then(
      () => this.#guard(() => this.#teammateStarted()),
      (error: unknown) => this.fail(error),
    );
  }

  get trial(): Trial {
    if (!this.#trial) throw new Error('This game is over, and has let go of its trial');
    return this.#trial;
  }

  /** It has ended, or was shut down. */
  get isStopped(): boolean {
    return this.#clock.isStopped;
  }

  get phase(): Phase {
    return this.#ending ? 'ended' : this.#clock.phase;
  }

  /** Null while the game goes on, and if the server stopped under it. */
  get ending(): Ending | null {
    return this.#ending;
  }

  get state(): RoomState {
    const { ack, queued } = this.#person;
    const { t, score, chefs, tiles, orders, awards, chat } = this.#bulletin.kitchen;
    const [phase, countdown, ending] = [this.phase, this.#clock.countdown, this.#ending ?? ''] as const;
    return { phase, countdown, ending, ack, queued, t, score, chefs, tiles, orders, awards, chat };
  }

  /** Null unless the plan shows it. */
  get mind(): MindState | null {
    return this.#plan.showMind ? this.#bulletin.mind : null;
  }

  /** Null until the end, and always unless the plan shows the mind. */
  get result(): GameResult | null {
    return this.#result;
  }

  get coaching(): Coaching | null {
    return this.#plan.coach?.coaching ?? null;
  }

  get health(): Health | null {
    return this.#recorder.health();
  }

  /** A connection has come or gone. Either way, nobody is there until a browser says so. */
  changeConnection(): void {
    this.#clock.noteConnection();
    this.#person.forgetInputs();
    if (!this.#isAwaitingReturn) this.#recorder.noteAbsence('disconnected');
    this.#hold('disconnected');
    this.onChange();
  }

  attend(presence: Presence): void {
    const { mayPause = true, whenHidden = 'pause' } = this.#plan;
    if (this.#clock.isStopped || (presence === 'paused' && !mayPause)) return;
    this.#isAwaitingReturn = false;
    this.#recorder.noteAbsence(presence === 'hidden' ? presence : null);
    if (presence === 'hidden' && whenHidden === 'continue' && this.phase === 'playing') return;
    if (presence !== 'here') this.#hold(presence);
    else this.#clock.run();
    this.onChange();
  }

  press(input: Input): void {
    if (this.phase === 'playing') this.#person.press(input);
  }

  /** In a closed direction the trial refuses the phrase, and logs that it did. */
  say(phrase: Phrase): void {
    if (this.phase === 'playing') this.#person.say(phrase);
  }

  noteRoundTrip(ms: number): void {
    this.#recorder.sample('roundTripMs', ms);
  }

  /** In lockstep, plays one tick as soon as the teammate is ready for it. */
  step(step: Step): void {
    if (!this.isLockstep || this.phase !== 'playing') return;
    const play = (): void => {
      if (this.phase !== 'playing') return;
      this.#person.step(step);
      this.#tick();
    };
    this.#steps = this.#steps
      .then(() => this.#trial?.ready())
      .then(play)
      .catch((error: unknown) => this.fail(error));
  }

  quit(): void {
    if (this.#plan.mayQuit ?? true) this.end('abandoned');
  }

  /** While nothing can be stored the game stands still, and is not given up however long that takes. */
  setOutage(isOutage: boolean): void {
    if (!this.isStopped && !this.isLockstep) this.#brake.setOutage(isOutage);
  }

  /** For a game that has stopped: lets go of the teammate and its history, and keeps what a page is shown. */
  shed(): void {
    this.#trial = null;
  }

  /** The server is stopping, or the game has moved to another. */
  shutDown(): void {
    if (!this.#plan.outlivesServer) this.end('abandoned');
    if (this.#clock.isStopped) return;
    this.#guard(() => {
      this.#hold('shutdown');
      this.#recorder.cutOff();
      this.trial.halt();
    });
    this.#clock.stop();
    this.#brake.stop();
    this.#close(this.#log.close());
  }

  /** Only the first call counts. It never throws. */
  end(ending: Ending): void {
    if (this.#clock.isStopped) return;
    this.#clock.stop();
    this.#brake.stop();
    this.#ending = ending;
    this.#guard(() => {
      this.trial.end(ending);
      this.#lookout.afterEnd(this.trial);
      if (this.#plan.showMind) this.#result = resultOf(this.trial.metrics(), this.#log.name);
    });
    this.#close(this.#log.close());
    this.#guard(() => this.onChange());
  }

  /** Ends this game, and no other, because of a fault of ours. */
  fail(error: unknown): void {
    const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
    this.#report(`A game stopped at tick ${this.state.t} (log ${this.#log.name ?? 'not written'}). ${detail}`);
    this.end('error');
    this.#ending = 'error';
  }

  #teammateStarted(): void {
    if (this.isStopped) return;
    this.#lookout.look(this.trial);
    this.#clock.setStarting(false);
    this.onChange();
  }

  #judge(verdict: Verdict): void {
    const { name, trouble } = verdict;
    const log = this.#log.name ?? 'not written';
    if (trouble) this.#report(`The teammate ${name} failed, so its game is flagged (log ${log}): ${trouble}`);
    this.#plan.onVerdict?.(verdict);
  }

  #hold(reason: string): void {
    if (this.phase === 'playing') this.trial.pause(reason);
    this.#clock.hold();
  }

  #stall(isStalled: boolean): void {
    if (this.phase === 'playing') this.trial.pause('storage');
    this.#clock.setStalled(isStalled);
    this.onChange();
  }

  #resume(): void {
    const { pausedMs } = this.#recorder;
    if (pausedMs !== null) this.trial.resume(pausedMs);
  }

  #tick(): void {
    const report = this.trial.advance();
    this.#bulletin = nextBulletin(this.#bulletin, report);
    this.#lookout.afterTick(this.trial, report);
    const ending = this.#plan.coach?.after(report).isDone ? 'finished' : this.trial.ending;
    if (ending) this.end(ending);
    else this.onChange();
  }

  /** Colyseus catches throws in a room's handlers, but not in our own timers. */
  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }
}
