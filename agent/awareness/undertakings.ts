import type { Seat } from '../../env/actions.ts';
import { PART_BIT, type PartSet, RECIPES } from '../../env/items.ts';
import { chefIn, type Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { Order } from '../../env/orders.ts';
import { claim } from '../hands/claims.ts';
import { byTimeLeft } from '../hands/order-work.ts';
import { CARRYING_TICKS, IN_HAND, ON_ITS_WAY, Stock, type Supply, supplyOf } from '../hands/stock.ts';
import type { Partner } from './partner.ts';
import { canServe, reachOf } from './reach.ts';

const FILLINGS: PartSet = PART_BIT.beef | PART_BIT.lettuce;

/** What one partner has visibly taken on. */
export interface Undertaking {
  /** The order that they are finishing, and where the parts lie that they will collect for it. */
  readonly order: Order | null;
  readonly cells: readonly Cell[];
  /** The fillings that they are making, or carry for no order yet. */
  readonly coming: readonly Supply[];
}

/** As the chef in `seat` sees it. `open` are the orders that no other partner has taken. */
export function undertakingOf(partner: Partner, kitchen: Kitchen, seat: Seat, open: readonly Order[]): Undertaking {
  const chef = chefIn(kitchen, partner.seat);
  const [theyReach, iReach] = [reachOf(kitchen, partner.seat), reachOf(kitchen, seat)];
  const stock = new Stock(kitchen, theyReach);
  const isOneRoom = iReach(chef.cell);
  const inHand = supplyOf(chef.held, ON_ITS_WAY);
  const atHand = [
    ...(inHand ? [inHand] : []),
    ...stock.supplies.filter(({ cell }) => partner.workCells.includes(cell)),
  ];
  const making = fillingsUnderWay(partner, kitchen, stock, (cell) => isOneRoom || iReach(cell));
  const loose = stock.supplies.filter((supply) => !atHand.includes(supply));
  const mine = supplyOf(chefIn(kitchen, seat).held, IN_HAND);
  const taken = canServe(kitchen, partner.seat)
    ? orderBegun(atHand, [...loose, ...making], byTimeLeft(open), mine)
    : null;
  const carried = isOneRoom ? atHand.filter(({ parts }) => parts & FILLINGS) : [];
  const coming = [...making, ...carried]
    .filter((supply) => !taken?.supplies.includes(supply))
    .map((supply) => ({ ...supply, cell: ON_ITS_WAY }));
  return { order: taken?.order ?? null, cells: taken?.supplies.map(({ cell }) => cell) ?? [], coming };
}

/** Raw food in their hands with somewhere to make it, and lettuce under their knife. */
function fillingsUnderWay(
  partner: Partner,
  kitchen: Kitchen,
  stock: Stock,
  isShared: (cell: Cell) => boolean,
): Supply[] {
  const { held } = chefIn(kitchen, partner.seat);
  const { cookTicks, chopsPerLettuce } = kitchen.rules;
  const coming = (parts: PartSet, ticks: number): Supply => ({
    cell: ON_ITS_WAY,
    parts,
    isPlate: false,
    readyIn: CARRYING_TICKS + ticks,
  });
  const supplies = stock.chopping
    .filter((cell) => partner.workCells.includes(cell) && isShared(cell))
    .map(() => coming(PART_BIT.lettuce, chopsPerLettuce / 2));
  if (held?.kind === 'beef' && stock.freePans.some(isShared)) supplies.push(coming(PART_BIT.beef, cookTicks));
  if (held?.kind === 'lettuce' && held.stage === 'raw' && stock.freeBoards.some(isShared))
    supplies.push(coming(PART_BIT.lettuce, chopsPerLettuce));
  return supplies;
}

const partCount = (parts: PartSet): number => (parts & 1) + ((parts >> 1) & 1) + ((parts >> 2) & 1);

/**
 * The most urgent order that they can finish from what is `atHand`, if that has bread or a plate in it. While a filling
 * is missing the order stays open to all, so that it gets made for them.
 */
function orderBegun(
  atHand: readonly Supply[],
  loose: readonly Supply[],
  open: readonly Order[],
  mine: Supply | null,
): { readonly order: Order; readonly supplies: readonly Supply[] } | null {
  const begun = claim([...atHand], FILLINGS | PART_BIT.bread);
  if (!(begun.parts & PART_BIT.bread) && !begun.supplies.some(({ isPlate }) => isPlate)) return null;
  const pool = [...loose];
  let orders = open;
  // A plate that this chef has brought further than theirs keeps its order.
  if (mine?.isPlate && partCount(mine.parts) > partCount(begun.parts)) {
    const own = finishable(mine.parts, pool, orders);
    orders = orders.filter((order) => order !== own?.order);
    for (const supply of own?.supplies ?? []) pool.splice(pool.indexOf(supply), 1);
  }
  const theirs = finishable(begun.parts, pool, orders);
  return theirs && { order: theirs.order, supplies: [...begun.supplies, ...theirs.supplies] };
}

function finishable(parts: PartSet, pool: readonly Supply[], orders: readonly Order[]) {
  const claims = orders
    .filter(({ type }) => (parts & ~RECIPES[type]) === 0)
    .map((order) => ({ order, ...claim([...pool], RECIPES[order.type], parts) }));
  return claims.find(({ order }) => RECIPES[order.type] === parts) ?? claims.find(({ missing }) => !missing) ?? null;
}
