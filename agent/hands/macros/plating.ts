import { type Burger, burgerOf, type PartSet, RECIPES } from '../../../env/items.ts';
import { facedCell } from '../../../env/kitchen.ts';
import type { Cell } from '../../../env/layout.ts';
import { type Errand, errandTo, fetch, freeHands } from '../errand.ts';
import { gather } from '../gather.ts';
import { Situation } from '../situation.ts';
import { cellsOf, IN_HAND, type Supply } from '../stock.ts';

export function assemble(situation: Situation, burger: Burger, supplies: readonly Supply[]): Errand | null {
  return situation.isOnOrder(burger) ? fillPlate(situation, RECIPES[burger], supplies, outlets(situation)) : null;
}

/** Where a finished burger goes from this chef's room. */
function outlets(situation: Situation): readonly Cell[] {
  const { window } = situation.layout.cells;
  return situation.inOtherRooms.length === 0 || situation.roomHas('window') ? window : situation.passCounters;
}

export function fillPlate(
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

function emptyHanded({ kitchen, seat, plan, others, regard }: Situation): Situation {
  const chefs = kitchen.chefs.map((chef, index) => (index === seat - 1 ? { ...chef, held: null } : chef));
  return new Situation({ ...kitchen, chefs }, seat, plan, others, [], regard);
}

export function serve(situation: Situation, burger: Burger, supplies: readonly Supply[]): Errand | null {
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
