import { type Action, DIRECTIONS } from '../../env/actions.ts';
import { chefIn } from '../../env/kitchen.ts';
import { type Cell, neighbour, pointOf } from '../../env/layout.ts';
import type { SeatView } from '../../env/player.ts';
import type { Hands } from '../hands/hands.ts';
import type { WriteNote } from './process-notes.ts';

/** Notes where the hands are going: when the target changes, and when they leave the way that was noted. */
export class RouteNotes {
  readonly #note: WriteNote;
  #target: Cell | undefined;
  #route: readonly Cell[] = [];

  constructor(note: WriteNote) {
    this.#note = note;
  }

  /** `action` is the key that the hands have just chosen for this view. */
  follow(hands: Hands, view: SeatView, action: Action): void {
    const { target } = hands;
    if (target === this.#target && (target === undefined || this.#keepsToRoute(view, action))) return;
    const route = hands.route(view);
    if (target === this.#target && route.join() === this.#route.join()) return;
    [this.#target, this.#route] = [target, route];
    const { layout } = view.kitchen;
    this.#note({
      kind: 'process',
      event: 'route',
      target: target === undefined ? null : pointOf(layout, target),
      route: route.map((cell) => pointOf(layout, cell)),
    });
  }

  #keepsToRoute({ kitchen, seat }: SeatView, action: Action): boolean {
    const { cell } = chefIn(kitchen, seat);
    const index = this.#route.indexOf(cell);
    const direction = DIRECTIONS.find((known) => known === action);
    const ahead = direction ? neighbour(kitchen.layout, cell, direction) : cell;
    return index >= 0 && (!direction || kitchen.layout.tiles[ahead] !== 'floor' || ahead === this.#route[index + 1]);
  }
}
