import type { Seat } from '../../env/actions.ts';
import { PART_BIT, type PartSet, RECIPES } from '../../env/items.ts';
import { chefIn, type Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import { fireAt } from '../../env/rules.ts';
import type { Regard } from '../hands/regard.ts';
import { IN_HAND, Stock, type Supply, supplyOf } from '../hands/stock.ts';
import type { Ledger } from './ledger.ts';
import type { Partner } from './partner.ts';
import { reachOf } from './reach.ts';
import { undertakingOf } from './undertakings.ts';

/** Beef this near to burning is anybody's to take out. */
const RESCUE_TICKS = 22;

/** What the chef in `seat` must respect now. */
export function regardFor(kitchen: Kitchen, seat: Seat, partners: readonly Partner[], ledger: Ledger): Regard {
  const inUse = partners.flatMap(({ workCells }) => workCells);
  const coming: Supply[] = [];
  let open = kitchen.orders;
  for (const partner of partners) {
    if (!partner.isAtWork) continue;
    const undertaking = undertakingOf(partner, kitchen, seat, open);
    open = open.filter((order) => order !== undertaking.order);
    coming.push(...undertaking.coming);
    inUse.push(...undertaking.cells.filter((cell) => cell >= 0 && !inUse.includes(cell) && !isBurning(kitchen, cell)));
  }
  const { held } = chefIn(kitchen, seat);
  const canReach = reachOf(kitchen, seat);
  const { supplies } = new Stock(kitchen, (cell) => canReach(cell) && !inUse.includes(cell));
  const pool = [...supplies, ...coming, supplyOf(held, IN_HAND)];
  const theirs = kitchen.surfaces.flatMap((surface, cell) =>
    surface && ledger.hasPartnersWork(surface.item) ? cell : [],
  );
  const fromPartners = [...coming, ...supplies.filter(({ cell }) => theirs.includes(cell))];
  const coveredOf = (part: PartSet): PartSet => {
    const portions = pool.filter((supply) => supply && supply.parts & part).length;
    const isEnough = portions >= open.filter(({ type }) => RECIPES[type] & part).length;
    return isEnough && fromPartners.some(({ parts }) => parts & part) ? part : 0;
  };
  return {
    inUse,
    theirs,
    holdsTheirs: !!held && ledger.hasPartnersWork(held),
    movedFrom: (held && ledger.entryOf(held)?.movedFrom) ?? null,
    coming,
    covered: coveredOf(PART_BIT.beef) | coveredOf(PART_BIT.lettuce),
    takenOrders: kitchen.orders.filter((order) => !open.includes(order)).map(({ id }) => id),
    isBusy: coming.length > 0 || open.length < kitchen.orders.length,
  };
}

function isBurning({ surfaces, rules }: Kitchen, cell: Cell): boolean {
  const pan = surfaces[cell];
  return pan?.kind === 'pan' && fireAt(rules) - pan.cook <= RESCUE_TICKS;
}
