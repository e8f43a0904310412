import type { Action } from '../../env/actions.ts';
import type { SeatView } from '../../env/player.ts';
import type { Hands } from '../hands/hands.ts';
import type { Capabilities } from '../mind/mind.ts';
import { OwnTasks } from './own-tasks.ts';
import type { WriteNote } from './process-notes.ts';
import { RouteNotes } from './route-notes.ts';
import { TaskSheet } from './task-sheet.ts';

/** A teammate's work as tasks and steps. It runs on either side of the hands' turn, on every tick. */
export class Process {
  readonly #hands: Hands;
  readonly #sheet: TaskSheet;
  readonly #own: OwnTasks;
  readonly #route: RouteNotes;

  constructor(hands: Hands, { language }: Capabilities, note: WriteNote) {
    this.#hands = hands;
    this.#sheet = new TaskSheet(language, note);
    this.#own = new OwnTasks(this.#sheet);
    this.#route = new RouteNotes(note);
  }

  beforeHands(view: SeatView): void {
    const outcome = this.#own.review(view, this.#hands.finishedBy(view));
    if (outcome) this.#sheet.end(outcome);
  }

  afterHands(view: SeatView, action: Action): void {
    const { work, situation } = this.#hands;
    const { t } = view.kitchen;
    if (situation && this.#own.follow(work, situation, t) && work) this.#own.begin(work.macro, situation, t);
    this.#sheet.publish();
    this.#route.follow(this.#hands, view, action);
  }

  finish(): void {
    this.#sheet.end('gameOver');
  }
}
