import type { Referent } from '../../../env/directives.ts';
import { itemFromName } from '../../../env/item-names.ts';
import { type Burger, burgerOf, type Item, loosePart, type PartSet, partsOn } from '../../../env/items.ts';
import type { Kitchen } from '../../../env/kitchen.ts';
import { cellOf, type Point, type Tile } from '../../../env/layout.ts';
import type { Clause } from './clauses.ts';
import { GOODS, type Noun, PLACES } from './senses.ts';

/** What a clause is about, whether it was named or pointed at. */
export interface Subject {
  /** `parts` is food that is ready to go into a burger. */
  readonly noun: Noun | 'parts' | 'window' | 'bin' | 'floor';
  readonly state?: 'raw' | 'ready' | 'burnt' | 'burning' | undefined;
  readonly burger?: Burger | undefined;
  readonly parts?: PartSet | undefined;
  readonly order?: number | undefined;
  readonly at?: Point | undefined;
}

const EMPTY_TILES: Readonly<Record<Tile, Subject>> = {
  floor: { noun: 'floor' },
  counter: { noun: 'counter' },
  breadStation: { noun: 'bread' },
  lettuceStation: { noun: 'lettuce' },
  beefStation: { noun: 'beef' },
  plateStation: { noun: 'plate' },
  board: { noun: 'board' },
  pan: { noun: 'pan' },
  window: { noun: 'window' },
  bin: { noun: 'bin' },
};

export function subjectNamed(clause: Clause): Subject | undefined {
  const isExtinguishing = clause.has('fire') && !clause.has('bring', 'toMe');
  const noun = isExtinguishing ? 'fire' : clause.best([...GOODS, ...PLACES]);
  const burger = clause.tokens.find((token) => token.burger)?.burger;
  return noun && { noun, burger, state: clause.best(['burning', 'burnt', 'raw', 'ready'] as const) };
}

/** Undefined for a chef with empty hands, or a tile that this kitchen does not have. */
export function subjectPointedAt(
  referent: Referent,
  { layout, surfaces, orders, chefs }: Kitchen,
): Subject | undefined {
  if (referent.kind === 'order')
    return { noun: 'order', order: referent.id, burger: orders.find(({ id }) => id === referent.id)?.type };
  const seen = referent.item && itemFromName(referent.item, () => 0);
  if (referent.kind === 'chef') {
    const held = seen ?? chefs[referent.seat - 1]?.held;
    return held ? subjectOf(held) : undefined;
  }
  const at = { x: referent.x, y: referent.y };
  const tile = at.x < layout.width ? layout.tiles[cellOf(layout, at)] : undefined;
  const surface = surfaces[cellOf(layout, at)];
  if (!tile) return undefined;
  if (tile === 'floor') return EMPTY_TILES.floor;
  if (surface?.kind === 'pan')
    return surface.fire > 0
      ? { noun: 'fire', at }
      : { noun: 'beef', state: surface.item.stage === 'burnt' ? 'burnt' : 'burning', at };
  const item = surface?.item ?? (tile === 'counter' || tile === 'board' ? seen : undefined);
  return { ...(item ? subjectOf(item) : EMPTY_TILES[tile]), at };
}

function subjectOf(item: Item): Subject {
  if (item.kind === 'extinguisher') return { noun: 'extinguisher' };
  if (item.kind !== 'plate')
    return loosePart(item)
      ? { noun: item.kind, state: 'ready', parts: loosePart(item) }
      : { noun: item.kind, state: 'raw' };
  const burger = burgerOf(item);
  if (burger) return { noun: 'burger', burger };
  return item.contents.length > 0 ? { noun: 'parts', parts: partsOn(item) } : { noun: 'plate' };
}
