import type { Seat } from '../../env/actions.ts';
import { isOver } from '../../env/kitchen.ts';
import type { Message } from '../../env/messages.ts';
import type { Move, Note, Player, SeatView } from '../../env/player.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { ProgramSpec } from '../player-spec.ts';
import type { Answer, Problem } from './answer.ts';
import { Conversation } from './conversation.ts';
import { OutsideSeat } from './outside-seat.ts';
import { endLine, ownSeed, startLine, tickLine } from './protocol.ts';

export const DEFAULT_WAIT_MS = 10_000;
/** The newest are kept for a program that is slow or was restarted. */
const MAX_UNSENT_MESSAGES = 200;

export interface ProgramSeating {
  readonly seat: Seat;
  /** The game's. The program is told another. */
  readonly seed: number;
  readonly thinking: { readonly language: string };
  readonly isLive?: boolean | undefined;
  /** How long an answer may take before the program counts as hung. */
  readonly waitMs?: number | undefined;
  readonly team?: Formation | undefined;
}

/** Seats a program that speaks docs/protocol.md. Nothing is started until a driver waits for it or asks for a move. */
export function programPlayer(spec: ProgramSpec, seating: ProgramSeating): Player {
  return new ProgramPlayer(spec, seating);
}

class ProgramPlayer implements Player {
  readonly #seating: ProgramSeating;
  readonly #seat: OutsideSeat;
  readonly #conversation: Conversation;
  #phase: 'unopened' | 'starting' | 'playing' | 'over' = 'unopened';
  #view: SeatView | undefined;
  #unsent: Message[] = [];
  /** To the latest view. */
  #answer: Answer | Problem | null = null;
  /** The program answered an earlier view, and so was not asked about the latest. */
  #isSkipping = false;
  #trouble: { readonly cause: string; readonly stderr: string } | null = null;
  readonly #waiting: (() => void)[] = [];

  constructor(spec: ProgramSpec, seating: ProgramSeating) {
    const { seat, seed, isLive = false, waitMs = DEFAULT_WAIT_MS } = seating;
    this.#seating = seating;
    this.#seat = new OutsideSeat(seat, seed);
    this.#conversation = new Conversation(
      spec,
      { isLive, waitMs },
      {
        onHello: () => {
          this.#phase = 'playing';
          this.#ask();
          this.#wake();
        },
        // A late answer is dropped. The program is next asked as a tick begins, so that it again has a whole one.
        onAnswer: (t, answer) => {
          if (t === this.#view?.kitchen.t) this.#answer = answer;
          else this.#isSkipping = true;
          this.#wake();
        },
        onStray: (reason) => this.#seat.noteStray(reason),
        onFailure: (cause, stderr) => {
          this.#trouble = { cause, stderr };
          this.#admitTrouble();
        },
      },
    );
  }

  get failure(): string | null {
    return this.#seat.failure;
  }

  see(view: SeatView): void {
    this.#view = view;
    this.#answer = null;
    this.#isSkipping = false;
    this.#seat.see(view);
    if (view.messages.length > 0) this.#unsent = [...this.#unsent, ...view.messages].slice(-MAX_UNSENT_MESSAGES);
    if (isOver(view.kitchen)) return;
    this.#admitTrouble();
    this.#ask();
  }

  started(): Promise<void> {
    this.#open();
    return this.#until(() => this.#phase !== 'starting') ?? Promise.resolve();
  }

  ready(): Promise<void> | undefined {
    this.#open();
    return this.#until(() => this.#answer !== null || this.#isSkipping);
  }

  act(): Move {
    this.#open();
    const answer = this.#answer;
    if (!answer) return this.#seat.miss('late');
    return 'problem' in answer ? this.#seat.miss('invalid', answer.problem) : this.#seat.play(answer);
  }

  recall(_view: SeatView, move: Move): void {
    this.#seat.recall(move);
  }

  finish(): readonly Note[] {
    if (this.#phase !== 'over' && this.#view) this.#conversation.close(endLine(this.#view));
    this.#phase = 'over';
    this.#wake();
    return this.#seat.finish();
  }

  #open(): void {
    if (this.#phase !== 'unopened' || this.failure) return;
    if (!this.#view) throw new Error('A program must be shown the kitchen, with `see`, before it plays');
    const { seat, seed, thinking, team, isLive = false } = this.#seating;
    this.#phase = 'starting';
    this.#conversation.open(
      startLine(this.#view, { seed: ownSeed(seed, seat), language: thinking.language, live: isLive, team }),
    );
  }

  #ask(): void {
    if (!this.#view || this.#phase !== 'playing' || !this.#conversation.isFree) return;
    this.#conversation.ask(this.#view.kitchen.t, tickLine(this.#view, this.#unsent.splice(0), this.#seat.macro));
  }

  /** An answer that came before the trouble is still played, so the tick of a failure does not depend on timing. */
  #admitTrouble(): void {
    if (!this.#trouble || this.#answer) return;
    this.#seat.fail(this.#trouble.cause, this.#trouble.stderr);
    this.#wake();
  }

  /** Nothing is waited for once the program has failed or the game is over. */
  #until(isMet: () => boolean): Promise<void> | undefined {
    if (isMet() || this.failure || this.#phase === 'over') return undefined;
    return new Promise<void>((resolve) => this.#waiting.push(resolve)).then(() => this.#until(isMet));
  }

  #wake(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
