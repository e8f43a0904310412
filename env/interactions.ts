import type { Actor, ChefEvent } from './events.ts';
import { accepts, type Food, type Item, type ItemId, loosePart, PART_BIT, type Plate, partsOn } from './items.ts';
import type { Surface } from './kitchen.ts';
import type { Tile } from './layout.ts';
import type { Rules } from './rules.ts';

/** A chef pressing `interact` at a tile. */
export interface Touch extends Actor {
  readonly held: Item | null;
  readonly surface: Surface | null;
  readonly rules: Rules;
  /** The id for an item taken from a station. */
  readonly freshId: ItemId;
}

/** A plate handed through a window. It is scored at the end of the tick. */
export type Delivery = Actor & { readonly type: 'delivered'; readonly plate: Plate };

export interface Effect {
  readonly held: Item | null;
  readonly surface: Surface | null;
  readonly event: ChefEvent | Delivery;
}

/** One row of the rules: its effect if it applies, else null. */
export type Interaction = (touch: Touch) => Effect | null;

const withFood = (plate: Plate, foods: readonly Food[]): Plate => ({
  kind: 'plate',
  id: plate.id,
  contents: [...plate.contents, ...foods],
});
const emptied = (plate: Plate): Plate => ({ kind: 'plate', id: plate.id, contents: [] });
const isFood = (item: Item | null): item is Food =>
  item !== null && item.kind !== 'plate' && item.kind !== 'extinguisher';

function scoop({ seat, cell }: Touch, held: Plate, food: Food): Effect {
  const plate = withFood(held, [food]);
  return { held: plate, surface: null, event: { type: 'plated', seat, cell, food, plate } };
}

function dispense(make: (id: ItemId) => Item): Interaction {
  return ({ seat, cell, held, freshId }) => {
    if (held) return null;
    const item = make(freshId);
    return { held: item, surface: null, event: { type: 'took', seat, cell, item } };
  };
}

const putOnCounter: Interaction = ({ seat, cell, held, surface }) =>
  held && !surface
    ? { held: null, surface: { kind: 'counter', item: held }, event: { type: 'putDown', seat, cell, item: held } }
    : null;

const pickUp: Interaction = ({ seat, cell, held, surface }) =>
  !held && surface
    ? { held: surface.item, surface: null, event: { type: 'pickedUp', seat, cell, item: surface.item } }
    : null;

const addToLyingPlate: Interaction = ({ seat, cell, held, surface }) => {
  if (!isFood(held) || surface?.item.kind !== 'plate' || !accepts(surface.item, loosePart(held))) return null;
  const plate = withFood(surface.item, [held]);
  return {
    held: null,
    surface: { kind: 'counter', item: plate },
    event: { type: 'plated', seat, cell, food: held, plate },
  };
};

const scoopLoosePart: Interaction = (touch) => {
  const { held, surface } = touch;
  if (held?.kind !== 'plate' || !surface || !isFood(surface.item)) return null;
  return accepts(held, loosePart(surface.item)) ? scoop(touch, held, surface.item) : null;
};

const mergePlates: Interaction = ({ seat, cell, held, surface }) => {
  if (held?.kind !== 'plate' || surface?.item.kind !== 'plate') return null;
  const lying = surface.item;
  const isBurnt = lying.contents.some((food) => food.kind === 'beef' && food.stage === 'burnt');
  if (!accepts(held, partsOn(lying)) || (isBurnt && held.contents.length > 0)) return null;
  const plate = withFood(held, lying.contents);
  return {
    held: plate,
    surface: { kind: 'counter', item: emptied(lying) },
    event: { type: 'merged', seat, cell, plate },
  };
};

const putOnBoard: Interaction = ({ seat, cell, held, surface, rules }) => {
  if (held?.kind !== 'lettuce' || surface) return null;
  const chops = held.stage === 'raw' ? 0 : rules.chopsPerLettuce;
  return {
    held: null,
    surface: { kind: 'board', item: held, chops },
    event: { type: 'putDown', seat, cell, item: held },
  };
};

const chop: Interaction = ({ seat, cell, held, surface, rules }) => {
  if (held || surface?.kind !== 'board' || surface.item.stage !== 'raw') return null;
  const chops = surface.chops + 1;
  const food = chops < rules.chopsPerLettuce ? surface.item : ({ ...surface.item, stage: 'chopped' } as const);
  return { held, surface: { kind: 'board', item: food, chops }, event: { type: 'chopped', seat, cell, food, chops } };
};

const pickUpChopped: Interaction = (touch) => (touch.surface && loosePart(touch.surface.item) ? pickUp(touch) : null);

const startCooking: Interaction = ({ seat, cell, held, surface }) => {
  if (held?.kind !== 'beef' || surface) return null;
  return {
    held: null,
    surface: { kind: 'pan', item: held, cook: 0, fire: 0 },
    event: { type: 'cookingStarted', seat, cell, food: held },
  };
};

const scoopCookedBeef: Interaction = (touch) => {
  const { held, surface } = touch;
  if (held?.kind !== 'plate' || surface?.kind !== 'pan' || surface.item.stage !== 'cooked') return null;
  return accepts(held, PART_BIT.beef) ? scoop(touch, held, surface.item) : null;
};

const douse: Interaction = ({ seat, cell, held, surface }) => {
  if (held?.kind !== 'extinguisher' || surface?.kind !== 'pan' || surface.fire === 0) return null;
  const pressesLeft = surface.fire - 1;
  return { held, surface: { ...surface, fire: pressesLeft }, event: { type: 'doused', seat, cell, pressesLeft } };
};

const scoopBurntBeef: Interaction = (touch) => {
  const { held, surface } = touch;
  if (held?.kind !== 'plate' || held.contents.length > 0 || surface?.kind !== 'pan') return null;
  return surface.item.stage === 'burnt' && surface.fire === 0 ? scoop(touch, held, surface.item) : null;
};

const binFood: Interaction = ({ seat, cell, held }) =>
  isFood(held) ? { held: null, surface: null, event: { type: 'discarded', seat, cell, foods: [held] } } : null;

const scrapePlate: Interaction = ({ seat, cell, held }) =>
  held?.kind === 'plate' && held.contents.length > 0
    ? { held: emptied(held), surface: null, event: { type: 'discarded', seat, cell, foods: held.contents } }
    : null;

const deliver: Interaction = ({ seat, cell, held }) =>
  held?.kind === 'plate' && held.contents.length > 0
    ? { held: null, surface: null, event: { type: 'delivered', seat, cell, plate: held } }
    : null;

/** At most one row of a tile applies to any touch. Anything not listed does nothing. */
export const INTERACTIONS: Readonly<Record<Tile, readonly Interaction[]>> = {
  floor: [],
  breadStation: [dispense((id) => ({ kind: 'bread', id }))],
  lettuceStation: [dispense((id) => ({ kind: 'lettuce', id, stage: 'raw' }))],
  beefStation: [dispense((id) => ({ kind: 'beef', id, stage: 'raw' }))],
  plateStation: [dispense((id) => ({ kind: 'plate', id, contents: [] }))],
  counter: [putOnCounter, pickUp, addToLyingPlate, scoopLoosePart, mergePlates],
  board: [putOnBoard, chop, pickUpChopped, scoopLoosePart],
  pan: [startCooking, scoopCookedBeef, douse, scoopBurntBeef],
  bin: [binFood, scrapePlate],
  window: [deliver],
};

export function effectOf(tile: Tile, touch: Touch): Effect | null {
  for (const interaction of INTERACTIONS[tile]) {
    const effect = interaction(touch);
    if (effect) return effect;
  }
  return null;
}
