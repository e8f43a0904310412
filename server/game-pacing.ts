import { GameClock } from './game-clock.ts';
import { type GamePlan, setupOf } from './game-plan.ts';
import type { GameRun } from './game-run.ts';
import type { HealthRecorder } from './health-recorder.ts';
import type { KeyboardPlayer } from './keyboard-player.ts';
import type { Limits } from './limits.ts';
import { LogBrake } from './log-brake.ts';
import type { Pace, Phase, Presence } from './protocol.ts';
import { TypingPace } from './typing-pace.ts';

/** What is being paced. */
export interface Paced {
  tick(): void;
  pause(reason: string): void;
  resume(pausedMs: number): void;
  /** The game has stood still for too long. It must not throw. */
  abandon(): void;
  /** The phase, the countdown or the pace has changed. */
  publish(): void;
  /** Runs work that a timer has set off, and lets no throw out. */
  guard(work: () => void): void;
}

/** Decides from the person's presence, their typing and the log's storage whether a game runs, and how fast. */
export class GamePacing {
  readonly #game: Paced;
  readonly #plan: GamePlan;
  readonly #person: KeyboardPlayer;
  readonly #recorder: HealthRecorder;
  readonly #clock: GameClock;
  readonly #brake: LogBrake;
  readonly #typing: TypingPace;
  /** The person has yet to come back after a takeover. That absence is the server's doing, and not theirs. */
  #isAwaitingReturn: boolean;
  #isHidden = false;
  /** It lasts through a pause, as the page's text box does. */
  #isComposing = false;

  constructor({ plan, log, person, recorder, trial: { header } }: GameRun, limits: Limits, game: Paced) {
    const { tickMs } = header.rules;
    const { addressing = header.directing } = setupOf(header);
    this.#game = game;
    this.#plan = plan;
    this.#person = person;
    this.#recorder = recorder;
    this.#isAwaitingReturn = recorder.pausedMs !== null;
    this.#brake = new LogBrake(tickMs, log, (isOn) => game.guard(() => this.#stall(isOn)));
    const listener = {
      onBeat: () => game.guard(() => game.publish()),
      onPlay: () => game.guard(() => this.#resume()),
      onTick: (latenessMs: number) => game.guard(() => this.#tick(latenessMs)),
      onNeglect: () => game.abandon(),
    };
    this.#clock = new GameClock(tickMs, limits, listener, this.#isAwaitingReturn);
    this.#clock.setStarting(true);
    this.#typing = new TypingPace({
      whileTyping: (!limits.lockstep && addressing?.whileTyping) || 'continue',
      tickMs,
      limits,
      recorder,
      onPace: (pace) => game.guard(() => this.#changePace(pace)),
    });
  }

  get isStopped(): boolean {
    return this.#clock.isStopped;
  }

  get phase(): Phase {
    return this.#clock.phase;
  }

  get countdown(): number {
    return this.#clock.countdown;
  }

  get pace(): Pace {
    return this.#typing.pace;
  }

  /** The countdown waits for this. */
  noteTeammateStarted(): void {
    this.#clock.setStarting(false);
    this.#game.publish();
  }

  changeConnection(): void {
    this.#clock.noteConnection();
    this.#isComposing = false;
    if (!this.#isAwaitingReturn) this.#recorder.noteAbsence('disconnected');
    this.hold('disconnected');
    this.#game.publish();
  }

  attend(presence: Presence): void {
    const { mayPause = true, whenHidden = 'pause' } = this.#plan;
    if (this.isStopped || (presence === 'paused' && !mayPause)) return;
    this.#isAwaitingReturn = false;
    this.#isHidden = presence === 'hidden';
    this.#recorder.noteAbsence(presence === 'hidden' ? presence : null);
    if (presence === 'here') this.#clock.run();
    else if (presence !== 'hidden' || whenHidden === 'pause' || this.phase !== 'playing') this.hold(presence);
    this.#followTyping();
    this.#game.publish();
  }

  compose(isComposing: boolean): void {
    this.#isComposing = isComposing;
    this.#followTyping();
  }

  setOutage(isOutage: boolean): void {
    this.#brake.setOutage(isOutage);
  }

  hold(reason: string): void {
    this.#logPause(reason);
    this.#clock.hold();
  }

  /** For good. It never throws. */
  stop(): void {
    this.#clock.stop();
    this.#brake.stop();
    this.#game.guard(() => this.#typing.set(false));
  }

  /** Words that wait are played first, so that typing the next one never holds up a stop. */
  #followTyping(): void {
    const mayHold = this.phase === 'playing' && !this.#isHidden && this.#person.waitingCount === 0;
    this.#typing.set(this.#isComposing && mayHold);
  }

  #changePace({ tickMs }: Pace): void {
    this.#clock.setPace(tickMs);
    if (!this.isStopped) this.#game.publish();
  }

  /** A spell of typing ends first, so that no moment counts as both. */
  #logPause(reason: string): void {
    this.#typing.set(false);
    if (this.phase !== 'playing') return;
    this.#game.pause(reason);
    if (this.#person.waitingCount > 0) this.#recorder.noteWaiting(this.#person.waiting);
  }

  #stall(isStalled: boolean): void {
    this.#logPause('storage');
    this.#clock.setStalled(isStalled);
    this.#game.publish();
  }

  #resume(): void {
    const { pausedMs } = this.#recorder;
    if (pausedMs !== null) this.#game.resume(pausedMs);
    this.#followTyping();
  }

  #tick(latenessMs: number): void {
    const withheldMs = this.#brake.letTick();
    if (withheldMs === null) return;
    this.#recorder.sample('latenessMs', latenessMs + withheldMs);
    this.#game.tick();
    this.#followTyping();
  }
}
