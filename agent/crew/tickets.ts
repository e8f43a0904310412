import { type Burger, PART_BIT, type PartSet, type Plate, partsOn, RECIPES } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import { byTimeLeft } from '../hands/order-work.ts';
import type { Situation } from '../hands/situation.ts';
import type { Mate } from './mates.ts';

/** A plate with something on it. `cell` is null while a chef carries it. */
export interface Dish {
  readonly plate: Plate;
  readonly parts: PartSet;
  readonly cell: Cell | null;
}

/** An open order, with the dish that is to become it. */
export interface Ticket {
  readonly burger: Burger;
  dish: Dish | null;
  missing: PartSet;
}

export interface Tickets {
  /** The most pressing first. */
  readonly tickets: readonly Ticket[];
  /** Dishes that no order needs now. */
  readonly spare: readonly Dish[];
}

/** Gives each dish to an order. It goes by what is on a plate and not by where it is, so carrying changes nothing. */
export function ticketsOf(situation: Situation, crew: readonly Mate[]): Tickets {
  const tickets = byTimeLeft(situation.kitchen.orders).map(
    ({ type }): Ticket => ({ burger: type, dish: null, missing: RECIPES[type] }),
  );
  const loose = situation.stock.supplies.filter(({ isPlate, parts }) => !isPlate && parts === PART_BIT.lettuce);
  let lettuces = loose.length + crew.filter(({ held }) => held?.kind === 'lettuce' && held.stage === 'chopped').length;
  const spare: Dish[] = [];
  for (const dish of dishesOf(situation, crew)) {
    const fitting = tickets.filter((ticket) => !ticket.dish && (dish.parts & ~ticket.missing) === 0);
    const within = (parts: PartSet): Ticket | undefined => fitting.find(({ missing }) => !(missing & ~parts));
    const atHand = dish.parts | PART_BIT.bread | (lettuces > 0 ? PART_BIT.lettuce : 0);
    const ticket = within(dish.parts) ?? within(atHand) ?? fitting[0];
    if (!ticket) {
      spare.push(dish);
      continue;
    }
    ticket.dish = dish;
    ticket.missing &= ~dish.parts;
    if (ticket.missing & PART_BIT.lettuce) lettuces--;
  }
  return { tickets, spare };
}

/** The fullest first, and among those the oldest. */
function dishesOf({ stock, kitchen }: Situation, crew: readonly Mate[]): Dish[] {
  const lying = stock.supplies.map(({ cell }) => ({ item: kitchen.surfaces[cell]?.item, cell }));
  const dishes: Dish[] = [];
  for (const { item, cell } of [...lying, ...crew.map(({ held }) => ({ item: held, cell: null }))])
    if (item?.kind === 'plate' && item.contents.length > 0) dishes.push({ plate: item, parts: partsOn(item), cell });
  return dishes.sort(
    (one, other) => other.plate.contents.length - one.plate.contents.length || one.plate.id - other.plate.id,
  );
}
