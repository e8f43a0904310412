import type { Seat } from '../../env/actions.ts';
import { type ChefEvent, deedOf, type KitchenEvent } from '../../env/events.ts';
import { type ItemName, itemName } from '../../env/item-names.ts';
import { type Item, type ItemId, PART_BIT, RECIPES } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { Passable } from '../macros.ts';
import { stepOf } from '../work-kinds.ts';
import type { Filling } from '../workshops.ts';
import { itemsOf } from './ledger.ts';
import { reachOf } from './reach.ts';

/** Something set down and touched again sooner than this was only parked. */
export const LEFT_TICKS = 20;
/** Two examples further apart than this are not a pattern. */
export const PATTERN_TICKS = 200;

/** A way of working that can be shown by example. */
export type Practice =
  { readonly way: 'passOn'; readonly item: Passable } | { readonly way: 'prepareAhead'; readonly item: Filling };

/** A practice shown twice: on tick `from`, and on tick `to`. */
export type Demonstration = Practice & { readonly from: number; readonly to: number };

export const PASSED_AS: Readonly<Partial<Record<ItemName, Passable>>> = {
  bread: 'bread',
  beef_raw: 'rawBeef',
  lettuce_raw: 'rawLettuce',
  lettuce_chopped: 'lettuce',
  plate: 'plate',
  'plate:beef': 'beef',
  'plate:lettuce': 'platedLettuce',
  'plate:beef+bread': 'BeefBurger',
  'plate:bread+lettuce': 'LettuceBurger',
  'plate:beef+bread+lettuce': 'BeefLettuceBurger',
};

/** Finds one chef's demonstrations, for the teammate that follows them and for the coding of a log. */
export class DemonstrationWatch {
  readonly #seat: Seat;
  /** On centre counters, and not yet there for long enough to count. */
  #setDown: { readonly id: ItemId; readonly cell: Cell; readonly item: Passable; readonly t: number }[] = [];
  /** The tick of each practice's first example. */
  readonly #shownOnce = new Map<string, number>();

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  /** Takes every tick's events, with the kitchen after them. */
  observe(kitchen: Kitchen, events: readonly KitchenEvent[]): Demonstration | null {
    const deed = deedOf(events, this.#seat);
    if (deed) this.#track(deed, kitchen);
    const ahead = deed && preparedAhead(deed, kitchen);
    if (ahead) return this.#count({ way: 'prepareAhead', item: ahead }, kitchen.t);
    const [left] = this.#setDown;
    if (!left || kitchen.t - left.t < LEFT_TICKS) return null;
    this.#setDown.shift();
    return this.#count({ way: 'passOn', item: left.item }, left.t);
  }

  #track(deed: ChefEvent, kitchen: Kitchen): void {
    const touched = itemsOf(deed);
    this.#setDown = this.#setDown.filter(({ id, cell }) => cell !== deed.cell && !touched.some((at) => at.id === id));
    if (deed.type !== 'putDown' || !kitchen.layout.centres.includes(deed.cell)) return;
    const item = PASSED_AS[itemName(deed.item)];
    // Between two rooms, a counter is the only way to hand anything over, so using it shows nothing.
    if (item && isOneRoom(kitchen, this.#seat))
      this.#setDown.push({ id: deed.item.id, cell: deed.cell, item, t: kitchen.t });
  }

  #count(practice: Practice, t: number): Demonstration | null {
    const key = `${practice.way} ${practice.item}`;
    const from = this.#shownOnce.get(key);
    if (from === undefined || t - from > PATTERN_TICKS) {
      this.#shownOnce.set(key, t);
      return null;
    }
    this.#shownOnce.delete(key);
    return { ...practice, from, to: t };
  }
}

function isOneRoom(kitchen: Kitchen, seat: Seat): boolean {
  return kitchen.chefs.map(({ cell }) => cell).every(reachOf(kitchen, seat));
}

/** The filling that a deed made, if the open orders had enough without it. */
function preparedAhead(deed: ChefEvent, kitchen: Kitchen): Filling | null {
  const filling = stepOf(deed);
  return filling && filling !== 'assembly' && sparePortions(kitchen, filling) > 0 ? filling : null;
}

/** Portions that are cooking or made, anywhere, less those that the open orders need. */
function sparePortions({ surfaces, chefs, orders }: Kitchen, filling: Filling): number {
  const isMade = (item: Item | null): boolean =>
    item?.kind === 'plate'
      ? item.contents.some(isMade)
      : item?.kind === filling && (item.stage === 'cooked' || item.stage === 'chopped');
  const lying = surfaces.filter(
    (surface) =>
      surface && (surface.kind === 'pan' ? filling === 'beef' && surface.item.stage !== 'burnt' : isMade(surface.item)),
  );
  const needed = orders.filter(({ type }) => RECIPES[type] & PART_BIT[filling]);
  return lying.length + chefs.filter(({ held }) => isMade(held)).length - needed.length;
}
