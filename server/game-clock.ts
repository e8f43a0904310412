import { startDeadlineClock } from '../experiments/trial/deadline-clock.ts';
import type { Limits } from './limits.ts';
import type { Phase } from './protocol.ts';

const COUNTDOWN_BEATS = 3;

/** None of these may throw: they are called from timers. */
export interface ClockListener {
  onBeat(): void;
  /** At the start, and after each pause. */
  onPlay(): void;
  onTick(latenessMs: number): void;
  /** The game has stood still for too long. */
  onNeglect(): void;
}

/** When a live game counts down, ticks and stands still. In lockstep it neither counts down nor ticks. */
export class GameClock {
  readonly #tickMs: number;
  readonly #limits: Limits;
  readonly #listener: ClockListener;
  #phase: Exclude<Phase, 'ended' | 'stalled' | 'starting'> = 'waiting';
  #countdown = 0;
  #hasPlayed = false;
  #hasBeenJoined = false;
  #isStopped = false;
  #isStalled = false;
  #isStarting = false;
  /** Whether the game would run, were it neither stalled nor starting. */
  #isWanted = false;
  #neglectTimer: NodeJS.Timeout | undefined;
  #stopBeating: () => void = () => {};

  /** A game that `hasPlayed` is being resumed, and starts out paused. */
  constructor(tickMs: number, limits: Limits, listener: ClockListener, hasPlayed: boolean) {
    this.#tickMs = tickMs;
    this.#limits = limits;
    this.#listener = listener;
    this.#hasPlayed = hasPlayed;
    this.#hasBeenJoined = hasPlayed;
    this.#standStill();
    this.#waitForPerson();
  }

  get phase(): Phase {
    if (this.#isStalled) return 'stalled';
    return this.#isStarting && this.#isWanted ? 'starting' : this.#phase;
  }

  get countdown(): number {
    return this.#countdown;
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  /** A game that somebody has come to waits longer for its start. */
  noteConnection(): void {
    if (this.#hasBeenJoined) return;
    this.#hasBeenJoined = true;
    this.#waitForPerson();
  }

  run(): void {
    this.#isWanted = true;
    if (this.#isStopped || this.#isStalled || this.#isStarting) return;
    if (this.#phase === 'countdown' || this.#phase === 'playing') return;
    if (this.#limits.lockstep) this.#play();
    else this.#countDown();
  }

  hold(): void {
    this.#isWanted = false;
    if (this.#phase === 'playing') this.#waitForPerson();
    this.#standStill();
  }

  /** A stall is not the person's doing, so they are waited for afresh after it. */
  setStalled(isStalled: boolean): void {
    this.#isStalled = isStalled;
    this.#standStill();
    this.#waitForPerson();
    if (this.#isWanted) this.run();
  }

  /** For a game that has not run yet: its countdown waits for as long as the teammate is starting. */
  setStarting(isStarting: boolean): void {
    this.#isStarting = isStarting;
    if (this.#isWanted) this.run();
  }

  /** For good. */
  stop(): void {
    this.hold();
    this.#isStopped = true;
    clearTimeout(this.#neglectTimer);
  }

  #standStill(): void {
    this.#stopBeating();
    this.#phase = this.#hasPlayed ? 'paused' : 'waiting';
  }

  #countDown(): void {
    this.#phase = 'countdown';
    this.#countdown = COUNTDOWN_BEATS;
    this.#beatEvery(this.#limits.countdownBeatMs, () => {
      if (--this.#countdown === 0) this.#play();
      this.#listener.onBeat();
    });
  }

  #play(): void {
    this.#phase = 'playing';
    this.#hasPlayed = true;
    clearTimeout(this.#neglectTimer);
    if (!this.#limits.lockstep) this.#beatEvery(this.#tickMs, (latenessMs) => this.#listener.onTick(latenessMs));
    this.#listener.onPlay();
  }

  #beatEvery(intervalMs: number, work: (latenessMs: number) => void): void {
    this.#stopBeating();
    this.#stopBeating = startDeadlineClock(intervalMs, work);
  }

  #waitForPerson(): void {
    clearTimeout(this.#neglectTimer);
    if (this.#isStopped || this.#isStalled) return;
    const delayMs = this.#hasBeenJoined ? this.#limits.abandonMs : this.#limits.firstJoinMs;
    this.#neglectTimer = setTimeout(() => this.#listener.onNeglect(), delayMs);
  }
}
