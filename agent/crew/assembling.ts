import { listParts, loosePart, PART_BIT, type PartSet } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import { mustWaitAt } from '../hands/errand.ts';
import { isEmptyPlate, looseCells, type Opening, plateSources, type Scene } from './opening.ts';
import type { Dish } from './tickets.ts';

/** Finishing comes before starting, which keeps the counters clear. */
const WORTH = { serving: 20, lastPart: 14, part: 11, newDish: 8, perPlaceInLine: 0.5 };

/** The next steps on every order. A burger with beef starts at the pan, so its plate goes there only once. */
export function assembling(scene: Scene): Opening[] {
  const { situation, tickets } = scene;
  const { window, breadStation } = situation.layout.cells;
  const plates = plateSources(situation);
  const openings: Opening[] = [];
  for (const [place, { burger, dish, missing }] of tickets.entries()) {
    const macro = { macro: missing ? 'assemble' : 'serve', burger } as const;
    const open = (worth: number, { takes, sources }: Fetching, targets: readonly Cell[]): void =>
      void openings.push({ macro, takes, sources, targets, count: 1, worth: worth - place * WORTH.perPlaceInLine });
    if (!dish) {
      if (!(missing & PART_BIT.beef))
        open(WORTH.newDish, { takes: isEmptyPlate, sources: plates }, looseCells(situation, PART_BIT.lettuce));
      continue;
    }
    if (!missing) open(WORTH.serving, carrying(dish), window);
    for (const name of listParts(missing)) {
      const part = PART_BIT[name];
      const worth = missing === part ? WORTH.lastPart : WORTH.part;
      const loose = looseCells(situation, part).filter((cell) => !mustWaitAt(situation.kitchen, cell));
      // A carried dish goes to the part, and any part but beef goes to a lying dish.
      open(worth, carrying(dish), [
        ...(dish.cell === null || name === 'beef' ? loose : []),
        ...spareCells(scene, part),
      ]);
      if (dish.cell === null || name === 'beef') continue;
      const sources = name === 'bread' ? [...loose, ...breadStation] : loose;
      open(worth, { takes: (held) => loosePart(held) === part, sources }, [dish.cell]);
    }
  }
  return openings;
}

type Fetching = Pick<Opening, 'takes' | 'sources'>;

function carrying({ plate, cell }: Dish): Fetching {
  return { takes: (held) => held === plate, sources: cell === null ? [] : [cell] };
}

/** Where a part lies on a plate that no order needs. */
function spareCells({ spare }: Scene, part: PartSet): Cell[] {
  return spare.flatMap(({ parts, cell }) => (parts === part && cell !== null ? [cell] : []));
}
