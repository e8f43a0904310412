import { PART_BIT, type PartSet, RECIPES } from '../../../env/items.ts';
import { facedCell } from '../../../env/kitchen.ts';
import type { Cell } from '../../../env/layout.ts';
import type { Filling } from '../../workshops.ts';
import { type Errand, errandTo, fetch, freeHands } from '../errand.ts';
import type { Situation } from '../situation.ts';
import { cellsOf } from '../stock.ts';

function isLeftToPartner({ regard }: Situation, filling: Filling): boolean {
  return !!regard && (regard.covered & PART_BIT[filling]) !== 0;
}

export function cookBeef(situation: Situation): Errand | null {
  const { stock, layout } = situation;
  if (stock.freePans.length === 0 || isLeftToPartner(situation, 'beef')) return null;
  if (situation.heldName === 'beef_raw') return errandTo(situation.nearest(stock.freePans), true);
  return fetch(situation, [...stock.rawBeef, ...layout.cells.beefStation], stock.freePans);
}

export function chopLettuce(situation: Situation): Errand | null {
  const { stock, layout, kitchen, held, others } = situation;
  if (isLeftToPartner(situation, 'lettuce')) return null;
  if (situation.heldName === 'lettuce_raw' && stock.freeBoards.length > 0) {
    return errandTo(situation.nearest(stock.freeBoards));
  }
  const isAttended = (cell: Cell): boolean => others.some(({ chef }) => facedCell(layout, chef) === cell);
  const board = situation.nearest(stock.chopping.filter((cell) => situation.ticksTo(cell) === 0 || !isAttended(cell)));
  if (board !== null) {
    const surface = kitchen.surfaces[board];
    if (held) return freeHands(situation, [board]);
    return errandTo(board, surface?.kind === 'board' && surface.chops === kitchen.rules.chopsPerLettuce - 1);
  }
  const sources = [...stock.rawLettuce, ...layout.cells.lettuceStation];
  if (stock.freeBoards.length > 0) return fetch(situation, sources, stock.freeBoards);
  // Every board has finished lettuce on it: move one to a counter.
  if (situation.nearest(sources) === null || stock.freeCounters.length < 2) return null;
  return fetch(
    situation,
    situation.clearable(cellsOf(stock.supplies)).filter((cell) => layout.tiles[cell] === 'board'),
  );
}

export function fetchBread(situation: Situation): Errand | null {
  const { stock, layout, kitchen } = situation;
  const fitsAnOrder = (parts: PartSet): boolean => kitchen.orders.some(({ type }) => (parts & ~RECIPES[type]) === 0);
  const plates = cellsOf(
    stock.supplies.filter(({ isPlate, parts }) => isPlate && !(parts & PART_BIT.bread) && fitsAnOrder(parts)),
  );
  const places = plates.length > 0 ? plates : stock.freeCounters;
  if (places.length === 0) return null;
  if (situation.heldName !== 'bread') return fetch(situation, layout.cells.breadStation, places);
  const central = places.filter((cell) => situation.passCounters.includes(cell));
  return errandTo(situation.nearest(central) ?? situation.nearest(places), true);
}
