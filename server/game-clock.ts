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
  readonly #limits: Limits;
  readonly #listener: ClockListener;
  #phase: Exclude<Phase, 'ended' | 'stalled' | 'starting'> = 'waiting';
  /** Null while typing stops the clock, which is no pause: the phase stays `playing`. */
  #tickMs: number | null;
  /** The share of the next tick that was still to pass at the moment `at`. */
  #ahead = { share: 1, at: 0 };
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

  /** The tick under way keeps its progress, so that no run of changes can put it off or bring it early. */
  setPace(tickMs: number | null): void {
    const { share, at } = this.#ahead;
    const passed = this.#tickMs === null ? 0 : (performance.now() - at) / this.#tickMs;
    this.#tickMs = tickMs;
    if (this.#phase === 'playing') this.#tickAfter(Math.max(0, share - passed));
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
    this.#tickAfter(1);
    this.#listener.onPlay();
  }

  #tickAfter(share: number): void {
    this.#stopBeating();
    this.#ahead = { share, at: performance.now() };
    if (this.#limits.lockstep || this.#tickMs === null) return;
    const tick = (latenessMs: number): void => {
      this.#ahead = { share: 1, at: performance.now() };
      this.#listener.onTick(latenessMs);
    };
    this.#beatEvery(this.#tickMs, tick, share * this.#tickMs);
  }

  #beatEvery(intervalMs: number, work: (latenessMs: number) => void, firstMs = intervalMs): void {
    this.#stopBeating();
    this.#stopBeating = startDeadlineClock(intervalMs, work, firstMs);
  }

  #waitForPerson(): void {
    clearTimeout(this.#neglectTimer);
    if (this.#isStopped || this.#isStalled) return;
    const delayMs = this.#hasBeenJoined ? this.#limits.abandonMs : this.#limits.firstJoinMs;
    this.#neglectTimer = setTimeout(() => this.#listener.onNeglect(), delayMs);
  }
}
