/** Kept from station to window, so that a served burger can be credited to the chefs who made it. */
export type ItemId = number;

export type Bread = { readonly kind: 'bread'; readonly id: ItemId };
export type Lettuce = { readonly kind: 'lettuce'; readonly id: ItemId; readonly stage: 'raw' | 'chopped' };
export type Beef = { readonly kind: 'beef'; readonly id: ItemId; readonly stage: 'raw' | 'cooked' | 'burnt' };
export type Food = Bread | Lettuce | Beef;
export type Plate = { readonly kind: 'plate'; readonly id: ItemId; readonly contents: readonly Food[] };
export type Item = Food | Plate | { readonly kind: 'extinguisher'; readonly id: ItemId };

/** Alphabetical, which is their order in a plate's name. */
export const PARTS = ['beef', 'bread', 'lettuce'] as const;
export type Part = (typeof PARTS)[number];

/** A set of parts, as a sum of `PART_BIT`s. Burnt beef has a bit of its own, so it fits no recipe. */
export type PartSet = number;
export const PART_BIT = { beef: 1, bread: 2, lettuce: 4 } as const satisfies Record<Part, PartSet>;
export const BURNT_BIT: PartSet = 8;

export const BURGERS = ['LettuceBurger', 'BeefBurger', 'BeefLettuceBurger'] as const;
export type Burger = (typeof BURGERS)[number];

export const RECIPES: Readonly<Record<Burger, PartSet>> = {
  LettuceBurger: PART_BIT.bread | PART_BIT.lettuce,
  BeefBurger: PART_BIT.bread | PART_BIT.beef,
  BeefLettuceBurger: PART_BIT.bread | PART_BIT.beef | PART_BIT.lettuce,
};

/** The part that a loose item would add to a plate, or 0 if it cannot go on one. */
export function loosePart(item: Item | null): PartSet {
  if (item?.kind === 'bread') return PART_BIT.bread;
  return item?.kind === 'lettuce' && item.stage === 'chopped' ? PART_BIT.lettuce : 0;
}

export function partsOn(plate: Plate): PartSet {
  let parts = 0;
  for (const food of plate.contents) {
    if (food.kind === 'beef') parts |= food.stage === 'burnt' ? BURNT_BIT : PART_BIT.beef;
    else parts |= food.kind === 'bread' ? PART_BIT.bread : PART_BIT.lettuce;
  }
  return parts;
}

export function listParts(parts: PartSet): Part[] {
  return PARTS.filter((part) => parts & PART_BIT[part]);
}

/** A plate accepts parts if it is not burnt and has none of them yet. */
export function accepts(plate: Plate, parts: PartSet): boolean {
  return parts !== 0 && (partsOn(plate) & (parts | BURNT_BIT)) === 0;
}

export function burgerOf(item: Item | null): Burger | null {
  if (item?.kind !== 'plate') return null;
  const parts = partsOn(item);
  return BURGERS.find((burger) => RECIPES[burger] === parts) ?? null;
}
