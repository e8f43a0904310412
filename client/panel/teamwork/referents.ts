// From a click to what it means, and from that to a name, a picture and a mark.
import type { Referent } from '../../../env/directives.ts';
import type { ItemName } from '../../../env/item-names.ts';
import type { Burger } from '../../../env/items.ts';
import { cellOf, type Point } from '../../../env/layout.ts';
import { chefArt, STANDING } from '../../art/chefs.ts';
import { box, type Drawing, placed, solid } from '../../art/drawing.ts';
import { FIXTURE_ART } from '../../art/fixtures.ts';
import { BURGER_ART, ITEM_ART } from '../../art/items.ts';
import type { KitchenView, Mark, SurfaceView } from '../../kitchen/view.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';

const SQUARE = box(-30, -30, 60, 60, 8);
const BARE_TILES = { floor: solid(SQUARE, '#f2dcb6'), counter: solid(SQUARE, '#5aa8ad') } as const;

export interface Likeness {
  readonly name: string;
  readonly art: Drawing;
}

/** Beef that has been heated is no item until it is on a plate, so the pan itself is meant. */
function itemOn(surface: SurfaceView | undefined): ItemName | undefined {
  const item = surface?.item;
  return item === 'beef_cooked' || item === 'beef_burnt' || (item === 'beef_raw' && surface?.bar) ? undefined : item;
}

export function referentAt({ chefs, surfaces }: KitchenView, { x, y }: Point): Referent {
  const isThere = (other: Point): boolean => other.x === x && other.y === y;
  const seat = chefs.findIndex(isThere) + 1;
  const item = seat > 0 ? chefs[seat - 1]?.held : itemOn(surfaces.find(isThere));
  return { ...(seat > 0 ? { kind: 'chef', seat } : { kind: 'tile', x, y }), ...(item && { item }) };
}

export function likenessOf(
  referent: Referent,
  { layout, cast, text }: Staging,
  burgers: ReadonlyMap<number, Burger> | undefined,
): Likeness {
  const { pointing } = text.directing;
  if (referent.kind === 'order') {
    const burger = burgers?.get(referent.id);
    if (!burger) return { name: pointing.someOrder, art: solid(SQUARE, '#fff8e8') };
    return { name: pointing.order(text.burgers[burger]), art: BURGER_ART[burger] };
  }
  if (referent.item) return { name: text.items[referent.item], art: ITEM_ART[referent.item] };
  if (referent.kind === 'chef') {
    const character = characterIn(cast, referent.seat);
    return { name: character.name, art: placed(0, 8, 0.7, chefArt(character, STANDING)) };
  }
  const tile = layout.tiles[cellOf(layout, referent)] ?? 'floor';
  const art = tile === 'floor' || tile === 'counter' ? BARE_TILES[tile] : placed(0, 0, 0.78, FIXTURE_ART[tile]);
  return { name: pointing.tiles[tile], art };
}

/** A chef's mark goes where the chef goes. An order's is on its ticket. */
export function marksOf({ chefs }: KitchenView, pointing: readonly Referent[], cursor: Point | null): Mark[] {
  const chosen = pointing.flatMap((referent, index) => {
    const place =
      referent.kind === 'order' ? undefined : referent.kind === 'chef' ? chefs[referent.seat - 1] : referent;
    return place ? { x: place.x, y: place.y, number: index + 1 } : [];
  });
  return cursor ? [...chosen, { ...cursor, number: null }] : chosen;
}
