import { accepts, BURNT_BIT, burgerOf, PART_BIT, type PartSet, partsOn, RECIPES } from '../../../env/items.ts';
import type { Cell } from '../../../env/layout.ts';
import { type Errand, errandTo, fetch, freeHands } from '../errand.ts';
import type { Situation } from '../situation.ts';
import { cellsOf, type Supply } from '../stock.ts';

/** A finished LettuceBurger takes beef only if that makes a burger that is on order. */
export function holdsPlateForBeef(situation: Situation): boolean {
  const { held } = situation;
  const isSpare = burgerOf(held) === null || situation.isOnOrder('BeefLettuceBurger');
  return held?.kind === 'plate' && accepts(held, PART_BIT.beef) && isSpare;
}

/** Goes for the beef that has been in its pan longest. */
export function plateBeef(situation: Situation): Errand | null {
  const { kitchen, layout, stock } = situation;
  const cookOf = (cell: Cell): number => {
    const pan = kitchen.surfaces[cell];
    return pan?.kind === 'pan' ? pan.cook : -1;
  };
  const [pan] = cellsOf(stock.supplies)
    .filter((cell) => cookOf(cell) >= 0)
    .sort((one, other) => cookOf(other) - cookOf(one));
  if (pan === undefined) return null;
  if (holdsPlateForBeef(situation)) return errandTo(pan, true);
  const plates = cellsOf(stock.supplies.filter(({ isPlate, parts }) => isPlate && (parts & ~PART_BIT.bread) === 0));
  return fetch(situation, [...plates, ...layout.cells.plateStation], [pan]);
}

export function putOutFire(situation: Situation): Errand | null {
  const { stock, kitchen, held } = situation;
  const fire = situation.nearest(stock.fires);
  if (fire === null) return null;
  if (held?.kind !== 'extinguisher') return fetch(situation, stock.extinguishers, [fire]);
  const pan = kitchen.surfaces[fire];
  return errandTo(fire, pan?.kind === 'pan' && pan.fire === 1);
}

export function clearPan(situation: Situation): Errand | null {
  const { stock, layout } = situation;
  if (situation.heldName === 'plate:burnt') return errandTo(freeHands(situation)?.cell ?? null, true);
  if (stock.burntPans.length === 0) return null;
  if (situation.heldName === 'plate') return errandTo(situation.nearest(stock.burntPans));
  const plates = cellsOf(stock.supplies.filter(({ parts }) => parts === 0));
  return fetch(situation, [...plates, ...layout.cells.plateStation], stock.burntPans);
}

/** Takes the least useful thing off the counters that are short of room, and puts it elsewhere or in the bin. */
export function clearCounter(situation: Situation): Errand | null {
  const { stock, layout, held, passCounters, kitchen } = situation;
  const spare = stock.freeCounters.filter((cell) => !passCounters.includes(cell));
  const hasRoom = spare.length > 2 || (spare.length > 0 && !situation.roomHas('bin'));
  if (held) {
    if (situation.regard?.holdsTheirs) return null;
    const isBinnable = held.kind !== 'extinguisher' && (held.kind !== 'plate' || partsOn(held) === BURNT_BIT);
    const bin = isBinnable && (!hasRoom || held.kind === 'plate') ? situation.nearest(layout.cells.bin) : null;
    return errandTo(bin ?? situation.nearest(spare), held.kind !== 'plate' || bin === null);
  }
  const supplies = (test: (supply: Supply) => boolean): Cell[] => cellsOf(stock.supplies.filter(test));
  const isOrdered = (parts: PartSet): boolean => kitchen.orders.some(({ type }) => (parts & ~RECIPES[type]) === 0);
  const loose = supplies(({ isPlate, cell }) => !isPlate && layout.tiles[cell] === 'counter');
  const raw = [...stock.rawBeef, ...stock.rawLettuce];
  const toBin = (cells: readonly Cell[]): Errand | null =>
    fetch(situation, situation.clearable(cells), layout.cells.bin);
  if (!hasRoom) return toBin(raw) ?? toBin(loose);
  const idlePlates = supplies(({ isPlate, parts }) => isPlate && (parts === 0 || !isOrdered(parts)));
  const clutter = [[...stock.burntPlates, ...stock.extinguishers, ...idlePlates], raw, loose, cellsOf(stock.supplies)];
  for (const cells of clutter) {
    const errand = fetch(
      situation,
      situation.clearable(cells).filter((cell) => passCounters.includes(cell)),
    );
    if (errand) return errand;
  }
  return null;
}
