import { PART_BIT, type PartSet, partsOn, RECIPES } from '../../env/items.ts';
import { facedCell } from '../../env/kitchen.ts';
import type { Order } from '../../env/orders.ts';
import { claim } from '../hands/claims.ts';
import type { Other } from '../hands/crowd.ts';
import { byTimeLeft } from '../hands/order-work.ts';
import { poolOf } from '../hands/other-rooms.ts';
import type { Situation } from '../hands/situation.ts';
import { CARRYING_TICKS, IN_HAND, ON_ITS_WAY, type Supply, supplyOf } from '../hands/stock.ts';

/** A partner who has touched nothing for this long is no longer counted on. */
const TRUST_TICKS = 25;

/** What is left for this chef, once the partners' visible work is taken as done. */
export interface Share {
  /** Most urgent first. */
  readonly orders: readonly Order[];
  /** Those lying about, in this chef's hands and on their way. */
  readonly pool: readonly Supply[];
}

/** Reads each partner's work from what they hold and what they last did, as a person would. */
export function shareOf(situation: Situation): Share {
  const pool = poolOf(situation);
  let orders = byTimeLeft(situation.kitchen.orders);
  // An aware chef's situation already allows for all this.
  for (const other of situation.regard ? [] : situation.others) {
    if (other.idleTicks > TRUST_TICKS) continue;
    const taken = other.isAssembling ? orderTakenBy(other, situation, orders, pool) : null;
    if (taken) orders = orders.filter((order) => order !== taken);
    else pool.push(...suppliesComingFrom(other, situation));
  }
  return { orders, pool };
}

function suppliesComingFrom({ chef }: Other, { kitchen, layout, inOtherRooms }: Situation): Supply[] {
  const { held } = chef;
  const { cookTicks, chopsPerLettuce } = kitchen.rules;
  const coming = (parts: PartSet, readyIn: number): Supply[] => [{ cell: ON_ITS_WAY, parts, isPlate: false, readyIn }];
  if (held?.kind === 'beef') {
    return layout.cells.pan.some((cell) => !kitchen.surfaces[cell])
      ? coming(PART_BIT.beef, CARRYING_TICKS + cookTicks)
      : [];
  }
  // What a chef in another room is making will probably stay there.
  if (inOtherRooms.length > 0) return [];
  const faced = kitchen.surfaces[facedCell(layout, chef)];
  if (!held && faced?.kind === 'board' && faced.item.stage === 'raw') {
    return coming(PART_BIT.lettuce, chopsPerLettuce - faced.chops + CARRYING_TICKS);
  }
  if (held?.kind === 'lettuce')
    return coming(PART_BIT.lettuce, CARRYING_TICKS + (held.stage === 'raw' ? chopsPerLettuce : 0));
  const parts = held?.kind === 'plate' ? partsOn(held) & (PART_BIT.beef | PART_BIT.lettuce) : 0;
  return parts ? coming(parts, CARRYING_TICKS) : [];
}

/** The order that a partner is most likely assembling. Its supplies leave the pool. */
function orderTakenBy(other: Other, situation: Situation, orders: readonly Order[], pool: Supply[]): Order | null {
  const isApart = situation.inOtherRooms.includes(other);
  const inHand = supplyOf(other.chef.held, ON_ITS_WAY)?.parts ?? 0;
  const theirs = pool
    .filter(({ cell }) => cell !== IN_HAND && (!isApart || (cell >= 0 && situation.isAcross(cell))))
    .sort((one, two) => Number(two.cell === other.lastCell) - Number(one.cell === other.lastCell));
  const claims = orders
    .filter(({ type }) => (inHand & ~RECIPES[type]) === 0)
    .map((order) => ({ order, ...claim([...theirs], RECIPES[order.type], inHand) }));
  const hasStarted = isApart || (inHand & ~PART_BIT.bread) !== 0;
  const best = claims.find(({ missing }) => !missing) ?? (hasStarted ? claims[0] : undefined);
  for (const supply of best?.supplies ?? []) pool.splice(pool.indexOf(supply), 1);
  return best?.order ?? null;
}
