import { type ChefEvent, deedOf } from '../../env/events.ts';
import { BURNT_BIT, partsOn } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { SeatView } from '../../env/player.ts';
import type { Situation } from './situation.ts';

/** The next thing that a macro needs: go to a tile and interact with it. */
export interface Errand {
  readonly cell: Cell;
  /** Doing it finishes the macro. */
  readonly isLast: boolean;
  /** For filling a plate: the ticks until it is at its destination, and how many of them are spent waiting. */
  readonly ticks?: number;
  readonly waitTicks?: number;
}

export function errandTo(cell: Cell | null, isLast = false): Errand | null {
  return cell === null ? null : { cell, isLast };
}

/** Gets rid of what the chef holds, on the way to one of `onward`. Food is binned only if no counter is free. */
export function freeHands(situation: Situation, onward: readonly Cell[] = []): Errand | null {
  const { held, stock, layout } = situation;
  const bin = situation.nearest(layout.cells.bin);
  if (held?.kind === 'plate' && partsOn(held) === BURNT_BIT && bin !== null) return errandTo(bin);
  const own = stock.freeCounters.filter((cell) => !situation.isAcross(cell));
  const counter = situation.nearest(own, onward) ?? situation.nearest(stock.freeCounters);
  if (counter !== null || !held || held.kind === 'extinguisher') return errandTo(counter);
  if (held.kind !== 'plate') return situation.regard?.holdsTheirs ? null : errandTo(bin);
  // A plate cannot be binned. Scooping a loose part off a counter makes room for it.
  const scoopable = stock.supplies.filter(
    ({ cell, parts, isPlate }) => !isPlate && layout.tiles[cell] === 'counter' && !(parts & partsOn(held)),
  );
  return errandTo(situation.nearest(scoopable.map(({ cell }) => cell)));
}

/** Takes something from the best of `sources`, on the way to one of `onward`, freeing the hands first. */
export function fetch(situation: Situation, sources: readonly Cell[], onward: readonly Cell[] = []): Errand | null {
  const source = situation.nearest(sources, onward);
  if (source === null) return null;
  return situation.held ? freeHands(situation, [source]) : errandTo(source);
}

/** Whether a chef's deed was the errand, and ended its macro. */
export function finishes(deed: ChefEvent, { cell, isLast }: Errand): boolean {
  return deed.cell === cell && (deed.type === 'chopped' ? deed.food.stage === 'chopped' : isLast);
}

/** Beef cannot leave its pan until it is done. */
export function mustWaitAt({ surfaces }: Kitchen, cell: Cell): boolean {
  const surface = surfaces[cell];
  return surface?.kind === 'pan' && surface.item.stage === 'raw';
}

/**
 * Two chefs who set things down on one tick may each take theirs up again to bring it to the other's, over and over.
 * The higher seat breaks the rhythm by waiting a tick.
 */
export function wouldMirror({ events, seat }: SeatView, target: Cell | undefined): boolean {
  const own = deedOf(events, seat);
  if (own?.type !== 'putDown' || own.cell !== target || (own.item.kind === 'lettuce' && own.item.stage === 'raw'))
    return false;
  return events.some((event) => event.type === 'putDown' && event.seat < seat);
}
