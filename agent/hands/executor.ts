import { itemName } from '../../env/item-names.ts';
import {
  accepts,
  BURNT_BIT,
  type Burger,
  burgerOf,
  PART_BIT,
  type PartSet,
  partsOn,
  RECIPES,
} from '../../env/items.ts';
import { facedCell } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { Macro, Passable } from '../macros.ts';
import { type Errand, errandTo, fetch, freeHands } from './errand.ts';
import { gather } from './gather.ts';
import { Situation } from './situation.ts';
import { IN_HAND, type Supply } from './stock.ts';

/**
 * The next errand of a macro, worked out from the kitchen as it is now, so that nothing a partner does can leave a
 * stale plan behind. Null if the macro cannot go on or has no point. `supplies` are those that it may use.
 */
export function nextErrand(situation: Situation, macro: Macro, supplies = situation.supplies): Errand | null {
  switch (macro.macro) {
    case 'prepare':
      return { beef: cookBeef, lettuce: chopLettuce, bread: fetchBread }[macro.item](situation);
    case 'assemble':
      if (!isOnOrder(situation, macro.burger)) return null;
      return fillPlate(situation, RECIPES[macro.burger], supplies, outlets(situation));
    case 'serve':
      return serve(situation, macro.burger, supplies);
    case 'passOn':
      return passOn(situation, macro.item, supplies);
    case 'plateBeef':
      return plateBeef(situation);
    case 'putOutFire':
      return putOutFire(situation);
    case 'clearPan':
      return clearPan(situation);
    case 'clearCounter':
      return clearCounter(situation);
  }
}

const heldName = ({ held }: Situation): string | null => held && itemName(held);
const cellsOf = (supplies: readonly Supply[]): Cell[] =>
  supplies.map(({ cell }) => cell).filter((cell) => cell !== IN_HAND);

/** Where a finished burger goes from this chef's room. */
export function outlets(situation: Situation): readonly Cell[] {
  const { window } = situation.layout.cells;
  return situation.inOtherRooms.length === 0 || situation.roomHas('window') ? window : situation.passCounters;
}

function isOnOrder({ kitchen }: Situation, burger: Burger): boolean {
  return kitchen.orders.some(({ type }) => type === burger);
}

function cookBeef(situation: Situation): Errand | null {
  const { stock, layout } = situation;
  if (stock.freePans.length === 0) return null;
  if (heldName(situation) === 'beef_raw') return errandTo(situation.nearest(stock.freePans), true);
  return fetch(situation, [...stock.rawBeef, ...layout.cells.beefStation], stock.freePans);
}

function chopLettuce(situation: Situation): Errand | null {
  const { stock, layout, kitchen, held, others } = situation;
  if (heldName(situation) === 'lettuce_raw' && stock.freeBoards.length > 0) {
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
    cellsOf(stock.supplies).filter((cell) => layout.tiles[cell] === 'board'),
  );
}

function fetchBread(situation: Situation): Errand | null {
  const { stock, layout, kitchen } = situation;
  const fitsAnOrder = (parts: PartSet): boolean => kitchen.orders.some(({ type }) => (parts & ~RECIPES[type]) === 0);
  const plates = cellsOf(
    stock.supplies.filter(({ isPlate, parts }) => isPlate && !(parts & PART_BIT.bread) && fitsAnOrder(parts)),
  );
  const places = plates.length > 0 ? plates : stock.freeCounters;
  if (places.length === 0) return null;
  if (heldName(situation) !== 'bread') return fetch(situation, layout.cells.breadStation, places);
  const central = places.filter((cell) => situation.passCounters.includes(cell));
  return errandTo(situation.nearest(central) ?? situation.nearest(places), true);
}

function fillPlate(
  situation: Situation,
  recipe: PartSet,
  supplies: readonly Supply[],
  destinations: readonly Cell[],
): Errand | null {
  const gathering = gather(situation, recipe, supplies, destinations);
  if (gathering) return gathering.cell === IN_HAND ? null : gathering;
  if (!situation.held) return null;
  const unladen = emptyHanded(situation);
  const afterwards = gather(
    unladen,
    recipe,
    supplies.filter(({ cell }) => cell !== IN_HAND),
    destinations,
  );
  return afterwards && freeHands(situation, [afterwards.cell]);
}

function emptyHanded({ kitchen, seat, plan, others }: Situation): Situation {
  const chefs = kitchen.chefs.map((chef, index) => (index === seat - 1 ? { ...chef, held: null } : chef));
  return new Situation({ ...kitchen, chefs }, seat, plan, others);
}

function serve(situation: Situation, burger: Burger, supplies: readonly Supply[]): Errand | null {
  const { kitchen, layout, held, others, seat } = situation;
  const holdsIt = burgerOf(held) === burger;
  const made = holdsIt ? [] : cellsOf(supplies.filter(({ parts }) => parts === RECIPES[burger]));
  const stop = holdsIt ? situation.nearest(layout.cells.window) : situation.nearest(made, layout.cells.window);
  if (stop === null) return null;
  const servedOn =
    kitchen.t + 1 + (holdsIt ? situation.ticksTo(stop) : 1 + situation.tripTicks(stop, layout.cells.window));
  const orders = kitchen.orders.filter(({ type, due }) => type === burger && due > servedOn);
  // A lower seat that serves on the same tick is scored first, and would leave this burger with no order.
  const rivals = others.filter(
    ({ chef, seat: rival }) =>
      rival < seat && burgerOf(chef.held) === burger && layout.tiles[facedCell(layout, chef)] === 'window',
  );
  if (orders.length <= rivals.length) return null;
  return holdsIt ? errandTo(stop, true) : fetch(situation, [stop]);
}

const PLATED: Partial<Record<Passable, PartSet>> = {
  ...RECIPES,
  plate: 0,
  beef: PART_BIT.beef,
  platedLettuce: PART_BIT.lettuce,
};

function passOn(situation: Situation, item: Passable, supplies: readonly Supply[]): Errand | null {
  const { stock, layout, held, passCounters } = situation;
  const free = stock.freeCounters.filter((cell) => passCounters.includes(cell));
  // With one room and the centre full, any counter will do.
  const places = free.length > 0 || situation.inOtherRooms.length > 0 ? free : stock.freeCounters;
  if (places.length === 0) return null;
  const leaveIt = (): Errand | null => errandTo(situation.nearest(places), true);
  const isUnpassed = (cell: Cell): boolean => !passCounters.includes(cell);
  const recipe = PLATED[item];
  if (recipe !== undefined) {
    if (held?.kind === 'plate' && partsOn(held) === recipe) return leaveIt();
    const unpassed = supplies.filter(({ cell, parts, isPlate }) => isUnpassed(cell) || !isPlate || parts !== recipe);
    const errand = fillPlate(situation, recipe, unpassed, places);
    return errand && errandTo(errand.cell);
  }
  const loose = (part: PartSet): Cell[] => cellsOf(supplies.filter(({ parts, isPlate }) => !isPlate && parts === part));
  const [name, sources] = {
    bread: ['bread', layout.cells.breadStation],
    lettuce: ['lettuce_chopped', loose(PART_BIT.lettuce)],
    rawBeef: ['beef_raw', [...stock.rawBeef, ...layout.cells.beefStation]],
    rawLettuce: ['lettuce_raw', [...stock.rawLettuce, ...layout.cells.lettuceStation]],
    extinguisher: ['extinguisher', stock.extinguishers],
  }[item as 'bread'] as [string, readonly Cell[]];
  return heldName(situation) === name ? leaveIt() : fetch(situation, sources.filter(isUnpassed), places);
}

/** A finished LettuceBurger takes beef only if that makes a burger that is on order. */
export function holdsPlateForBeef(situation: Situation): boolean {
  const { held } = situation;
  const isSpare = burgerOf(held) === null || isOnOrder(situation, 'BeefLettuceBurger');
  return held?.kind === 'plate' && accepts(held, PART_BIT.beef) && isSpare;
}

/** Goes for the beef that has been in its pan longest. */
function plateBeef(situation: Situation): Errand | null {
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

function putOutFire(situation: Situation): Errand | null {
  const { stock, kitchen, held } = situation;
  const fire = situation.nearest(stock.fires);
  if (fire === null) return null;
  if (held?.kind !== 'extinguisher') return fetch(situation, stock.extinguishers, [fire]);
  const pan = kitchen.surfaces[fire];
  return errandTo(fire, pan?.kind === 'pan' && pan.fire === 1);
}

function clearPan(situation: Situation): Errand | null {
  const { stock, layout } = situation;
  if (heldName(situation) === 'plate:burnt') return errandTo(freeHands(situation)?.cell ?? null, true);
  if (stock.burntPans.length === 0) return null;
  if (heldName(situation) === 'plate') return errandTo(situation.nearest(stock.burntPans));
  const plates = cellsOf(stock.supplies.filter(({ parts }) => parts === 0));
  return fetch(situation, [...plates, ...layout.cells.plateStation], stock.burntPans);
}

/** Takes the least useful thing off the counters that are short of room, and puts it elsewhere or in the bin. */
function clearCounter(situation: Situation): Errand | null {
  const { stock, layout, held, passCounters, kitchen } = situation;
  const spare = stock.freeCounters.filter((cell) => !passCounters.includes(cell));
  const hasRoom = spare.length > 2 || (spare.length > 0 && !situation.roomHas('bin'));
  if (held) {
    const isBinnable = held.kind !== 'extinguisher' && (held.kind !== 'plate' || partsOn(held) === BURNT_BIT);
    const bin = isBinnable && (!hasRoom || held.kind === 'plate') ? situation.nearest(layout.cells.bin) : null;
    return errandTo(bin ?? situation.nearest(spare), held.kind !== 'plate' || bin === null);
  }
  const supplies = (test: (supply: Supply) => boolean): Cell[] => cellsOf(stock.supplies.filter(test));
  const isOrdered = (parts: PartSet): boolean => kitchen.orders.some(({ type }) => (parts & ~RECIPES[type]) === 0);
  const loose = supplies(({ isPlate, cell }) => !isPlate && layout.tiles[cell] === 'counter');
  const raw = [...stock.rawBeef, ...stock.rawLettuce];
  if (!hasRoom) return fetch(situation, raw, layout.cells.bin) ?? fetch(situation, loose, layout.cells.bin);
  const idlePlates = supplies(({ isPlate, parts }) => isPlate && (parts === 0 || !isOrdered(parts)));
  const clutter = [[...stock.burntPlates, ...stock.extinguishers, ...idlePlates], raw, cellsOf(stock.supplies)];
  for (const cells of clutter) {
    const errand = fetch(
      situation,
      cells.filter((cell) => passCounters.includes(cell)),
    );
    if (errand) return errand;
  }
  return null;
}
