import type { BySeat, Seat } from '../../env/actions.ts';
import type { ChefEvent } from '../../env/events.ts';
import type { Item, ItemId } from '../../env/items.ts';
import type { Layout } from '../../env/layout.ts';
import type { Side } from '../trial/communication.ts';

/** What a chef must have fetched to do this deed. Bread is left out, since chefs set it down by design. */
function fetchedFor(deed: ChefEvent, { tiles }: Layout): Item['kind'] | null {
  if (deed.type === 'cookingStarted' || deed.type === 'chopped') return deed.food.kind;
  return deed.type === 'plated' && tiles[deed.cell] !== 'counter' ? 'plate' : null;
}

/** Finds trips for nothing: a chef fetches an item, the other side does what it was for, and the chef sets it aside. */
export class FalseStarts {
  readonly #sides: BySeat<Side>;
  /** What each chef has taken from a station and not yet done anything with. */
  readonly #fetched = new Map<Seat, { readonly item: Item; isBeaten: boolean }>();
  readonly #found = new Map<ItemId, Side>();
  /** Those of `#found` that nobody has picked up since. */
  readonly #lying = new Set<ItemId>();

  constructor(sides: BySeat<Side>) {
    this.#sides = sides;
  }

  /** The side that made each. */
  get sides(): Side[] {
    return [...this.#found.values()];
  }

  add(deed: ChefEvent, layout: Layout): void {
    const side = this.#sides[deed.seat - 1] ?? 'agent';
    const kind = fetchedFor(deed, layout);
    for (const [seat, other] of this.#fetched)
      if (this.#sides[seat - 1] !== side && other.item.kind === kind) other.isBeaten = true;
    const own = this.#fetched.get(deed.seat);
    this.#fetched.delete(deed.seat);
    const isSetAside = deed.type === 'discarded' || (deed.type === 'putDown' && layout.tiles[deed.cell] === 'counter');
    if (own?.isBeaten && isSetAside) {
      this.#found.set(own.item.id, side);
      this.#lying.add(own.item.id);
    }
    if (deed.type === 'took') this.#fetched.set(deed.seat, { item: deed.item, isBeaten: false });
    // What the other side is the next to pick up was handed over, and not fetched in vain.
    if (deed.type === 'pickedUp' && this.#lying.delete(deed.item.id) && this.#found.get(deed.item.id) !== side)
      this.#found.delete(deed.item.id);
  }
}
