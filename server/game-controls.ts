import type { Kitchen } from '../env/kitchen.ts';
import type { Phrase } from '../env/messages.ts';
import { Desk } from './desk.ts';
import type { GameNews } from './game-news.ts';
import type { GamePacing } from './game-pacing.ts';
import type { GameRun } from './game-run.ts';
import type { HealthRecorder } from './health-recorder.ts';
import type { KeyboardPlayer } from './keyboard-player.ts';
import type { Limits } from './limits.ts';
import type { GameSetup, Input, Presence, Step } from './protocol.ts';

/** What is being controlled. */
export interface Controlled {
  readonly setup: GameSetup;
  readonly pacing: GamePacing;
  readonly news: GameNews;
  kitchen(): Kitchen;
  /** In lockstep, plays one tick as soon as the teammate is ready for it, right after `prepare`. */
  step(prepare: () => void): void;
  abandon(): void;
  publish(): void;
}

type UncheckedStep = Pick<Step, 'action' | 'say'> & { readonly direct?: unknown; readonly address?: unknown };

/** All that a person can do to their game, and when each is heeded. */
export class GameControls {
  readonly #game: Controlled;
  readonly #person: KeyboardPlayer;
  readonly #recorder: HealthRecorder;
  readonly #desk: Desk;
  readonly #mayQuit: boolean;

  constructor({ plan, person, recorder }: GameRun, limits: Limits, game: Controlled) {
    this.#game = game;
    this.#person = person;
    this.#recorder = recorder;
    this.#desk = new Desk(person, limits);
    this.#mayQuit = plan.mayQuit ?? true;
  }

  get #isPlaying(): boolean {
    return this.#game.pacing.phase === 'playing';
  }

  /** A connection has come or gone. Either way, nobody is there until a browser says so. */
  changeConnection(): void {
    this.#person.forgetInputs();
    this.#game.news.refusal = null;
    this.#game.news.teamRefusal = null;
    this.#game.pacing.changeConnection();
  }

  attend(presence: Presence): void {
    this.#game.pacing.attend(presence);
  }

  press(input: Input): void {
    if (this.#isPlaying) this.#person.press(input);
  }

  /** In a closed direction the trial refuses the phrase, and logs that it did. */
  say(phrase: Phrase): void {
    if (this.#isPlaying) this.#person.say(phrase);
  }

  /** In any phase, it waits for the next tick. A game that takes no directions does not even answer. */
  direct(untrusted: unknown): void {
    const { setup, news } = this.#game;
    if (!setup.directing) return;
    this.#handIn(() => {
      news.refusal = this.#desk.takeDirection(untrusted, this.#game.kitchen());
    });
  }

  /** Likewise, in a team's game. The trial judges its link and its role when it is played. */
  address(untrusted: unknown): void {
    const { setup, news } = this.#game;
    if (!setup.team) return;
    this.#handIn(() => {
      news.teamRefusal = this.#desk.takeAct(untrusted);
    });
  }

  compose(isComposing: boolean): void {
    const { setup, pacing } = this.#game;
    if (setup.directing || setup.team) pacing.compose(isComposing);
  }

  noteRoundTrip(ms: number): void {
    this.#recorder.sample('roundTripMs', ms);
  }

  step({ direct, address, ...keys }: UncheckedStep): void {
    this.#game.step(() => {
      this.#person.step(keys);
      if (direct) this.direct(direct);
      if (address) this.address(address);
    });
  }

  quit(): void {
    if (this.#mayQuit) this.#game.abandon();
  }

  #handIn(take: () => void): void {
    const { pacing } = this.#game;
    if (pacing.isStopped) return;
    const before = this.#person.waiting;
    take();
    const { waiting } = this.#person;
    const isTaken = waiting.directives !== before.directives || waiting.acts !== before.acts;
    if (isTaken && !this.#isPlaying) this.#recorder.noteWaiting(waiting);
    pacing.compose(false);
    this.#game.publish();
  }
}
