import type { Phrase } from '../env/messages.ts';
import type { Player } from '../env/player.ts';
import { channelsOf } from '../experiments/trial/communication.ts';
import { startDeadlineClock } from '../experiments/trial/deadline-clock.ts';
import type { Ending, LogSink } from '../experiments/trial/log-format.ts';
import type { Trial } from '../experiments/trial/trial.ts';
import { type Bulletin, firstBulletin, nextBulletin } from './bulletin.ts';
import { resultOf } from './game-result.ts';
import { KeyboardPlayer } from './keyboard-player.ts';
import type { Limits } from './limits.ts';
import type { LogStore } from './log-file.ts';
import type { GameResult, GameSetup, Input, MindState, Phase, Presence, RoomState } from './protocol.ts';

const COUNTDOWN_BEATS = 3;
const PERSON_SEAT = 1;

export interface GamePlan {
  /** Starts the trial with `person` in seat 1. */
  readonly start: (person: Player, sink: LogSink) => Trial;
  /** Whether the browser may see the teammate's mind and the game's metrics. Either would unblind a study. */
  readonly showMind: boolean;
}

/** One trial on the wall clock: it counts down, ticks, and stands still whenever its person is not there. */
export class LiveGame {
  readonly trial: Trial;
  readonly setup: GameSetup;
  /** Settles once the game has ended and its log is closed. */
  readonly closed: Promise<void>;
  /** Called after every tick and change of phase. */
  onChange: () => void = () => {};
  readonly #person = new KeyboardPlayer();
  readonly #showMind: boolean;
  readonly #log: LogStore;
  readonly #limits: Limits;
  readonly #report: (problem: string) => void;
  #bulletin: Bulletin;
  #phase: Phase = 'waiting';
  #countdown = 0;
  #ending: Ending | null = null;
  #result: GameResult | null = null;
  #pausedAt: number | null = null;
  #hasBeenJoined = false;
  #abandonTimer: NodeJS.Timeout | undefined;
  #stopClock: () => void = () => {};
  #close: (logClosed: Promise<void>) => void = () => {};

  constructor(plan: GamePlan, log: LogStore, limits: Limits, report: (problem: string) => void) {
    this.trial = plan.start(this.#person, log.sink);
    const { layout, rules, communication, seats } = this.trial.header;
    const sides = seats.map(({ side }) => side);
    const { maySpeak = false, mayHear = false } = channelsOf(communication, sides)[PERSON_SEAT - 1] ?? {};
    this.setup = { rows: layout.rows, rules, seat: PERSON_SEAT, maySpeak, mayHear };
    this.closed = new Promise((resolve) => {
      this.#close = resolve;
    });
    this.#showMind = plan.showMind;
    this.#log = log;
    this.#limits = limits;
    this.#report = report;
    this.#bulletin = firstBulletin(this.trial.kitchen);
    this.#abandonAfter(limits.firstJoinMs);
  }

  get phase(): Phase {
    return this.#phase;
  }

  get state(): RoomState {
    const { ack, queued } = this.#person;
    const progress = { phase: this.#phase, countdown: this.#countdown, ending: this.#ending ?? '' } as const;
    return { ...progress, ack, queued, ...this.#bulletin.kitchen };
  }

  /** Null unless the plan shows it. */
  get mind(): MindState | null {
    return this.#showMind ? this.#bulletin.mind : null;
  }

  /** Null until the end, and always unless the plan shows the mind. */
  get result(): GameResult | null {
    return this.#result;
  }

  /** A connection has come or gone. Either way, nobody is there until a browser says so. */
  changeConnection(): void {
    if (!this.#hasBeenJoined && !this.#ending) this.#abandonAfter(this.#limits.abandonMs);
    this.#hasBeenJoined = true;
    this.#person.forgetInputs();
    this.#hold('disconnected');
    this.onChange();
  }

  attend(presence: Presence): void {
    if (presence !== 'here') this.#hold(presence);
    else if (this.#phase === 'waiting' || this.#phase === 'paused') this.#countDown();
    this.onChange();
  }

  press(input: Input): void {
    if (this.#phase === 'playing') this.#person.press(input);
  }

  /** In a closed direction the trial refuses the phrase, and logs that it did. */
  say(phrase: Phrase): void {
    if (this.#phase === 'playing') this.#person.say(phrase);
  }

  /** Only the first call counts. It never throws. */
  end(ending: Ending): void {
    if (this.#ending) return;
    this.#phase = 'ended';
    this.#ending = ending;
    this.#stopClock();
    clearTimeout(this.#abandonTimer);
    this.#guard(() => {
      this.trial.end(ending);
      if (this.#showMind) this.#result = resultOf(this.trial.metrics(), this.#log.name);
    });
    this.#close(this.#log.close());
    this.#guard(() => this.onChange());
  }

  /** Ends this game, and no other, because of a fault of ours. */
  fail(error: unknown): void {
    const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
    this.#report(`A game stopped at tick ${this.trial.kitchen.t} (log ${this.#log.name ?? 'not written'}). ${detail}`);
    this.end('error');
    this.#ending = 'error';
  }

  #hold(reason: string): void {
    if (this.#phase !== 'playing' && this.#phase !== 'countdown') return;
    this.#stopClock();
    if (this.#phase === 'playing') {
      this.trial.pause(reason);
      this.#pausedAt = performance.now();
      this.#abandonAfter(this.#limits.abandonMs);
    }
    this.#phase = this.#pausedAt === null ? 'waiting' : 'paused';
  }

  #countDown(): void {
    this.#phase = 'countdown';
    this.#countdown = COUNTDOWN_BEATS;
    this.#runEvery(this.#limits.countdownBeatMs, () => {
      if (--this.#countdown === 0) this.#play();
      this.onChange();
    });
  }

  #play(): void {
    this.#phase = 'playing';
    clearTimeout(this.#abandonTimer);
    if (this.#pausedAt !== null) this.trial.resume(Math.round(performance.now() - this.#pausedAt));
    this.#runEvery(this.setup.rules.tickMs, () => {
      this.#bulletin = nextBulletin(this.#bulletin, this.trial.advance());
      if (this.trial.ending) this.end(this.trial.ending);
      else this.onChange();
    });
  }

  #runEvery(intervalMs: number, work: () => void): void {
    this.#stopClock();
    this.#stopClock = startDeadlineClock(intervalMs, () => this.#guard(work));
  }

  #abandonAfter(delayMs: number): void {
    clearTimeout(this.#abandonTimer);
    this.#abandonTimer = setTimeout(() => this.end('abandoned'), delayMs);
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
