import type { Seat } from '../../env/actions.ts';
import type { ChefEvent } from '../../env/events.ts';
import { BURNT_BIT, type Item, type ItemId, partsOn } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';

/** What is known of one item. */
export interface Entry {
  readonly hasOwnWork: boolean;
  readonly hasPartnersWork: boolean;
  /** Where a partner last picked it up, unless something has been made of it since. */
  readonly movedFrom: Cell | null;
}

/** The things that a deed handled, as they are after it: a plate first, and then what is on it. */
export function itemsOf(deed: ChefEvent): readonly Item[] {
  if (deed.type === 'doused') return [];
  if (deed.type === 'discarded') return deed.foods;
  return withContents('plate' in deed ? deed.plate : 'item' in deed ? deed.item : deed.food);
}

function withContents(item: Item): readonly Item[] {
  return item.kind === 'plate' ? [item, ...item.contents] : [item];
}

/** Who has handled what, by item id, from one seat's side. Events name their actor, so nothing here is a guess. */
export class Ledger {
  readonly #seat: Seat;
  readonly #entries = new Map<ItemId, Entry>();

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  record(deed: ChefEvent): void {
    const isOwn = deed.seat === this.#seat;
    for (const { id } of itemsOf(deed)) {
      const before = this.#entries.get(id);
      const isOnlyMoved = deed.type === 'pickedUp' || deed.type === 'putDown';
      const movedFrom = deed.type === 'pickedUp' && !isOwn ? deed.cell : (before?.movedFrom ?? null);
      this.#entries.set(id, {
        hasOwnWork: isOwn || !!before?.hasOwnWork,
        hasPartnersWork: !isOwn || !!before?.hasPartnersWork,
        movedFrom: isOnlyMoved ? movedFrom : null,
      });
    }
  }

  entryOf({ id }: Item): Entry | undefined {
    return this.#entries.get(id);
  }

  hasOwnWork(item: Item): boolean {
    return withContents(item).some((part) => this.entryOf(part)?.hasOwnWork);
  }

  /** Burnt beef is nobody's work any more. */
  hasPartnersWork(item: Item): boolean {
    const isBurnt = item.kind === 'plate' ? partsOn(item) & BURNT_BIT : item.kind === 'beef' && item.stage === 'burnt';
    return !isBurnt && withContents(item).some((part) => this.entryOf(part)?.hasPartnersWork);
  }
}
