import { type ItemId, RECIPES } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { type Cell, cellOf } from '../../env/layout.ts';
import { claim } from '../hands/claims.ts';
import { poolOf } from '../hands/other-rooms.ts';
import type { Situation } from '../hands/situation.ts';
import type { Supply } from '../hands/stock.ts';
import type { Macro } from '../macros.ts';
import type { WorkItem } from './plan.ts';
import { preparations, recipeSteps } from './recipe-steps.ts';
import type { Step, TaskSheet } from './task-sheet.ts';

/** The tile that was pointed to, and what lay there then. */
export interface Pointed {
  readonly cell: Cell;
  readonly itemId: ItemId | null;
  /** That thing has left the tile since. */
  isTaken: boolean;
}

/** A step that the hands are made to do. */
export interface GivenStep extends Step {
  /** The same object for all the steps of one burger. */
  readonly item: WorkItem;
  readonly at: Pointed | undefined;
  /** Ticks for which it has been up, and how many of the latest of them it could not go on. */
  ticks: number;
  blockedTicks: number;
}

/** A burger that is asked for as a thing to hand over is a further one, whatever has been handed over before. */
export function poolFor(situation: Situation, item: WorkItem, pool: readonly Supply[] = poolOf(situation)): Supply[] {
  if (!('make' in item) || item.serve) return [...pool];
  return pool.filter(({ cell, parts }) => parts !== RECIPES[item.make] || !situation.passCounters.includes(cell));
}

/** A step for each `do`, and for each `make` the steps that it needs with what the earlier ones leave. */
export function givenSteps(items: readonly WorkItem[], situation: Situation, sheet: TaskSheet): GivenStep[] {
  let pool = poolOf(situation);
  return items.flatMap((original) => {
    const item = { ...original };
    const step = (macro: Macro, at?: Pointed): GivenStep =>
      Object.assign(sheet.newStep(macro, 'given'), { item, at, ticks: 0, blockedTicks: 0 });
    if ('do' in item) return step(item.do, pointedIn(situation.kitchen, item.at));
    const usable = poolFor(situation, item, pool);
    const { missing, supplies } = claim([...usable], RECIPES[item.make]);
    pool = pool.filter((supply) => !supplies.includes(supply));
    const macros: Macro[] = item.serve
      ? recipeSteps(situation, item.make, usable)
      : [...preparations(situation, missing), { macro: 'passOn', item: item.make }];
    return macros.map((macro) => step(macro));
  });
}

/** A point on the floor or outside the kitchen means nothing. */
function pointedIn({ layout, surfaces }: Kitchen, at: Extract<WorkItem, { do: unknown }>['at']): Pointed | undefined {
  if (!at || at.x >= layout.width || at.y >= layout.height) return undefined;
  const cell = cellOf(layout, at);
  return layout.tiles[cell] === 'floor' ? undefined : { cell, itemId: surfaces[cell]?.item.id ?? null, isTaken: false };
}
