import type { ItemName } from '../../../env/item-names.ts';
import { PART_BIT, type PartSet, partsOn, RECIPES } from '../../../env/items.ts';
import type { Cell } from '../../../env/layout.ts';
import type { Passable } from '../../macros.ts';
import { type Errand, errandTo, fetch } from '../errand.ts';
import type { Situation } from '../situation.ts';
import { cellsOf, type Supply } from '../stock.ts';
import { fillPlate } from './plating.ts';

const LOOSE = {
  bread: 'bread',
  lettuce: 'lettuce_chopped',
  rawBeef: 'beef_raw',
  rawLettuce: 'lettuce_raw',
  extinguisher: 'extinguisher',
} as const satisfies Partial<Record<Passable, ItemName>>;
type Loose = keyof typeof LOOSE;
const isLoose = (item: Passable): item is Loose => item in LOOSE;

const PLATED: Readonly<Record<Exclude<Passable, Loose>, PartSet>> = {
  ...RECIPES,
  plate: 0,
  beef: PART_BIT.beef,
  platedLettuce: PART_BIT.lettuce,
};

export function passOn(situation: Situation, item: Passable, supplies: readonly Supply[]): Errand | null {
  const { stock, held, passCounters } = situation;
  const free = stock.freeCounters.filter((cell) => passCounters.includes(cell));
  // With one room and the centre full, any counter will do.
  const isAnywhere = free.length === 0 && situation.inOtherRooms.length === 0;
  const places = isAnywhere ? stock.freeCounters : free;
  const leaveIt = errandTo(situation.nearest(places), true);
  const isUnpassed = (cell: Cell): boolean =>
    isAnywhere ? situation.layout.tiles[cell] !== 'counter' : !passCounters.includes(cell);
  if (isLoose(item)) {
    if (situation.heldName === LOOSE[item]) return leaveIt;
    return leaveIt && fetch(situation, sourcesOf(situation, item, supplies).filter(isUnpassed), places);
  }
  const recipe = PLATED[item];
  if (held?.kind === 'plate' && partsOn(held) === recipe) return leaveIt;
  const willFreeOne = supplies.some(({ cell, parts, isPlate }) => !isUnpassed(cell) && !isPlate && parts & recipe);
  if (!leaveIt && !willFreeOne) return null;
  const unpassed = supplies.filter(({ cell, parts, isPlate }) => isUnpassed(cell) || !isPlate || parts !== recipe);
  // It aims at all pass counters, free or not: an aim that moved with each thing set down would turn the chef round.
  const errand = fillPlate(
    situation,
    recipe,
    unpassed,
    passCounters.some((cell) => situation.canReach(cell)) ? passCounters : [],
  );
  return errand && errandTo(errand.cell);
}

function sourcesOf({ stock, layout }: Situation, item: Loose, supplies: readonly Supply[]): readonly Cell[] {
  switch (item) {
    case 'bread':
      return layout.cells.breadStation;
    case 'lettuce':
      return cellsOf(supplies.filter(({ parts, isPlate }) => !isPlate && parts === PART_BIT.lettuce));
    case 'rawBeef':
      return [...stock.rawBeef, ...layout.cells.beefStation];
    case 'rawLettuce':
      return [...stock.rawLettuce, ...layout.cells.lettuceStation];
    case 'extinguisher':
      return stock.extinguishers;
  }
}
