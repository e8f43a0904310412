import type { Health } from '../experiments/metrics/health.ts';
import type { Ending } from '../experiments/trial/log-format.ts';
import type { Trial } from '../experiments/trial/trial.ts';
import { GameControls } from './game-controls.ts';
import { GameNews, type News } from './game-news.ts';
import { GamePacing } from './game-pacing.ts';
import { type GamePlan, setupOf } from './game-plan.ts';
import type { GameRun } from './game-run.ts';
import type { HealthRecorder } from './health-recorder.ts';
import type { KeyboardPlayer } from './keyboard-player.ts';
import type { Limits } from './limits.ts';
import type { LogStore } from './log-file.ts';
import { TeammateLookout, type Verdict } from './outside/teammate-lookout.ts';
import type { GameSetup, Phase, RoomState } from './protocol.ts';

/** One trial with a person at a screen, from its start to its end: it plays the ticks, and closes the log. */
export class LiveGame {
  readonly setup: GameSetup;
  readonly controls: GameControls;
  readonly isLockstep: boolean;
  /** Settles once the game has stopped and its log is closed. */
  readonly closed: Promise<void>;
  /** Called whenever `state` or `news` may have changed. */
  onChange: () => void = () => {};
  readonly #person: KeyboardPlayer;
  readonly #plan: GamePlan;
  readonly #recorder: HealthRecorder;
  readonly #log: LogStore;
  readonly #pacing: GamePacing;
  readonly #news: GameNews;
  readonly #report: (problem: string) => void;
  readonly #lookout: TeammateLookout;
  #trial: Trial | null;
  #ending: Ending | null = null;
  #steps: Promise<void> = Promise.resolve();
  #close: (logClosed: Promise<void>) => void = () => {};

  constructor(run: GameRun, limits: Limits, report: (problem: string) => void) {
    this.#plan = run.plan;
    this.#log = run.log;
    this.#trial = run.trial;
    this.#person = run.person;
    this.#recorder = run.recorder;
    this.setup = setupOf(run.trial.header);
    this.closed = new Promise((resolve) => {
      this.#close = resolve;
    });
    this.isLockstep = limits.lockstep;
    this.#report = report;
    this.#news = new GameNews(run.plan, this.setup, run.bulletin);
    this.#pacing = new GamePacing(run, limits, {
      tick: () => this.#tick(),
      pause: (reason) => this.trial.pause(reason),
      resume: (pausedMs) => this.trial.resume(pausedMs),
      abandon: () => this.end('abandoned'),
      publish: () => this.onChange(),
      guard: (work) => this.#guard(work),
    });
    this.controls = new GameControls(run, limits, {
      setup: this.setup,
      pacing: this.#pacing,
      news: this.#news,
      kitchen: () => this.trial.kitchen,
      step: (prepare) => this.#step(prepare),
      abandon: () => this.end('abandoned'),
      publish: () => this.onChange(),
    });
    this.#lookout = new TeammateLookout(run.trial, (verdict) => this.#judge(verdict));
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
    return this.#pacing.isStopped;
  }

  get phase(): Phase {
    return this.#ending ? 'ended' : this.#pacing.phase;
  }

  /** Null while the game goes on, and if the server stopped under it. */
  get ending(): Ending | null {
    return this.#ending;
  }

  get state(): RoomState {
    const { ack, queued } = this.#person;
    const { t, score, chefs, tiles, orders, awards, chat } = this.#news.kitchen;
    const [phase, countdown, ending] = [this.phase, this.#pacing.countdown, this.#ending ?? ''] as const;
    return { phase, countdown, ending, ack, queued, t, score, chefs, tiles, orders, awards, chat };
  }

  get news(): News {
    return this.#news.latest(this.#pacing.pace, this.#person.waiting);
  }

  get mind(): News['mind'] {
    return this.news.mind;
  }

  get result(): News['result'] {
    return this.news.result;
  }

  get coaching(): News['coaching'] {
    return this.news.coaching;
  }

  get health(): Health | null {
    return this.#recorder.health();
  }

  /** While nothing can be stored the game stands still, and is not given up however long that takes. */
  setOutage(isOutage: boolean): void {
    if (!this.isStopped && !this.isLockstep) this.#pacing.setOutage(isOutage);
  }

  /** For a game that has stopped: lets go of the teammate and its history, and keeps what a page is shown. */
  shed(): void {
    this.#trial = null;
  }

  /** The server is stopping, or the game has moved to another. */
  shutDown(): void {
    if (!this.#plan.outlivesServer) this.end('abandoned');
    if (this.isStopped) return;
    this.#guard(() => {
      this.#pacing.hold('shutdown');
      this.#recorder.cutOff();
      this.trial.halt();
    });
    this.#pacing.stop();
    this.#close(this.#log.close());
  }

  /** Only the first call counts. It never throws. */
  end(ending: Ending): void {
    if (this.isStopped) return;
    this.#pacing.stop();
    this.#ending = ending;
    this.#guard(() => {
      this.trial.end(ending);
      this.#lookout.afterEnd(this.trial);
      this.#news.addEnd(() => this.trial.metrics(), this.#log.name);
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
    this.#pacing.noteTeammateStarted();
  }

  #judge(verdict: Verdict): void {
    const { name, trouble } = verdict;
    const log = this.#log.name ?? 'not written';
    if (trouble) this.#report(`The teammate ${name} failed, so its game is flagged (log ${log}): ${trouble}`);
    this.#plan.onVerdict?.(verdict);
  }

  #step(prepare: () => void): void {
    if (!this.isLockstep || this.phase !== 'playing') return;
    const play = (): void => {
      if (this.phase !== 'playing') return;
      prepare();
      this.#tick();
    };
    this.#steps = this.#steps
      .then(() => this.#trial?.ready())
      .then(play)
      .catch((error: unknown) => this.fail(error));
  }

  #tick(): void {
    const report = this.trial.advance();
    this.#news.addTick(report);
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
