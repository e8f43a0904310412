import { BURNT_BIT, type Item, loosePart, PART_BIT, type PartSet, partsOn } from '../../env/items.ts';
import type { Kitchen, Surface } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';

/** The `cell` of a supply that is in a chef's hands. */
export const IN_HAND: Cell = -1;
/** The `cell` of a supply that a partner is bringing or making. */
export const ON_ITS_WAY: Cell = -2;
/** Rough ticks until what a partner holds is where it is going. */
export const CARRYING_TICKS = 5;

/** Something that can go into a burger: a plate with what is on it, a loose part, or beef in a pan. */
export interface Supply {
  readonly cell: Cell;
  readonly parts: PartSet;
  readonly isPlate: boolean;
  /** Ticks until it can be taken. */
  readonly readyIn: number;
}

export function supplyOf(item: Item | null, cell: Cell): Supply | null {
  const isPlate = item?.kind === 'plate';
  const parts = isPlate ? partsOn(item) : loosePart(item);
  return parts !== BURNT_BIT && (isPlate || parts !== 0) ? { cell, parts, isPlate, readyIn: 0 } : null;
}

/** What lies on the surfaces that a chef can get to, sorted by what it is good for. */
export class Stock {
  readonly supplies: Supply[] = [];
  readonly freeCounters: Cell[] = [];
  readonly freeBoards: Cell[] = [];
  readonly freePans: Cell[] = [];
  /** On counters. */
  readonly rawBeef: Cell[] = [];
  readonly rawLettuce: Cell[] = [];
  readonly extinguishers: Cell[] = [];
  readonly burntPlates: Cell[] = [];
  /** Boards with lettuce that needs more chops. */
  readonly chopping: Cell[] = [];
  readonly fires: Cell[] = [];
  readonly burntPans: Cell[] = [];

  constructor(kitchen: Kitchen, canReach: (cell: Cell) => boolean) {
    const { counter, board, pan } = kitchen.layout.cells;
    this.#survey(kitchen, counter, this.freeCounters, canReach);
    this.#survey(kitchen, board, this.freeBoards, canReach);
    this.#survey(kitchen, pan, this.freePans, canReach);
  }

  #survey(kitchen: Kitchen, cells: readonly Cell[], free: Cell[], canReach: (cell: Cell) => boolean): void {
    for (const cell of cells) {
      if (!canReach(cell)) continue;
      const surface = kitchen.surfaces[cell];
      if (surface) this.#add(surface, cell, kitchen.rules.cookTicks);
      else free.push(cell);
    }
  }

  #add(surface: Surface, cell: Cell, cookTicks: number): void {
    const { item } = surface;
    const supply = supplyOf(item, cell);
    if (supply) this.supplies.push(supply);
    else if (surface.kind === 'board') this.chopping.push(cell);
    else if (surface.kind === 'counter') this.#listFor(item).push(cell);
    else if (surface.item.stage === 'burnt') (surface.fire > 0 ? this.fires : this.burntPans).push(cell);
    else
      this.supplies.push({
        cell,
        parts: PART_BIT.beef,
        isPlate: false,
        readyIn: Math.max(0, cookTicks - surface.cook),
      });
  }

  #listFor(item: Item): Cell[] {
    if (item.kind === 'beef') return this.rawBeef;
    if (item.kind === 'lettuce') return this.rawLettuce;
    return item.kind === 'plate' ? this.burntPlates : this.extinguishers;
  }
}

/** Where supplies lie. The one in hand has no place. */
export function cellsOf(supplies: readonly Supply[]): Cell[] {
  return supplies.map(({ cell }) => cell).filter((cell) => cell !== IN_HAND);
}
