import type { BySeat } from '../../env/actions.ts';
import { type ChefEvent, isChefEvent } from '../../env/events.ts';
import { burgerOf, type Food, type ItemId, PART_BIT, type PartSet, partsOn, RECIPES } from '../../env/items.ts';
import type { Order } from '../../env/orders.ts';
import type { Side } from '../trial/communication.ts';
import type { TickReport } from '../trial/tick-report.ts';
import { FalseStarts } from './false-starts.ts';

/** A piece of work is beef put in a pan, a lettuce chopped through, or a burger completed. */
export interface DuplicatedWork {
  /** False starts, and pieces made when the open orders had enough, the other side's unserved ones among them. */
  readonly duplicatedWork: number;
  /** The part of that which the agent's side made. */
  readonly agentDuplicatedWork: number;
  /** Burnt, binned or wrongly served. */
  readonly wastedWork: number;
  /** The part of that which one side made and the other binned or wrongly served. */
  readonly undoneWork: number;
}

interface Piece {
  readonly side: Side;
  readonly parts: PartSet;
}

const includes = (whole: PartSet, parts: PartSet): boolean => (whole & parts) === parts;

/** Judged from kitchen events and open orders alone, so that nothing a teammate believes or logs plays a part. */
export class DuplicatedWorkTally {
  readonly #sides: BySeat<Side>;
  /** Those still in the kitchen: fillings by their own id, and burgers by their bread's. */
  readonly #fillings = new Map<ItemId, Piece>();
  readonly #burgers = new Map<ItemId, Piece>();
  readonly #falseStarts: FalseStarts;
  readonly #counts = { duplicatedWork: 0, agentDuplicatedWork: 0, wastedWork: 0, undoneWork: 0 };

  constructor(sides: BySeat<Side>) {
    this.#sides = sides;
    this.#falseStarts = new FalseStarts(sides);
  }

  add({ events, kitchen }: TickReport): void {
    // The orders are those after the tick, so what left the kitchen on it goes first.
    for (const event of events) {
      if (event.type === 'served') this.#remove(event.plate.contents);
      if (event.type === 'fireStarted') this.#waste([event.food], undefined);
      if (event.type === 'discarded') this.#waste(event.foods, this.#sides[event.seat - 1]);
      if (event.type === 'wrongServe') this.#waste(event.plate.contents, this.#sides[event.seat - 1]);
    }
    for (const deed of events.filter(isChefEvent)) {
      this.#addDeed(deed, kitchen.orders);
      this.#falseStarts.add(deed, kitchen.layout);
    }
  }

  counts(): DuplicatedWork {
    const { sides } = this.#falseStarts;
    return {
      ...this.#counts,
      duplicatedWork: this.#counts.duplicatedWork + sides.length,
      agentDuplicatedWork: this.#counts.agentDuplicatedWork + sides.filter((side) => side === 'agent').length,
    };
  }

  #addDeed(deed: ChefEvent, orders: readonly Order[]): void {
    const side = this.#sides[deed.seat - 1] ?? 'agent';
    if (deed.type === 'cookingStarted' || (deed.type === 'chopped' && deed.food.stage === 'chopped'))
      this.#make(this.#fillings, deed.food.id, { side, parts: PART_BIT[deed.food.kind] }, orders);
    if ((deed.type !== 'plated' && deed.type !== 'merged') || !burgerOf(deed.plate)) return;
    const bread = deed.plate.contents.find(({ kind }) => kind === 'bread');
    const parts = partsOn(deed.plate);
    // Moving a burger to another plate makes nothing.
    if (bread && this.#burgers.get(bread.id)?.parts !== parts)
      this.#make(this.#burgers, bread.id, { side, parts }, orders);
  }

  #make(pieces: Map<ItemId, Piece>, id: ItemId, piece: Piece, orders: readonly Order[]): void {
    pieces.delete(id);
    const alike = [...pieces.values()].filter(({ parts }) => includes(parts, piece.parts));
    const needed = orders.filter(({ type }) => includes(RECIPES[type], piece.parts)).length;
    pieces.set(id, piece);
    if (alike.length < needed || alike.every(({ side }) => side === piece.side)) return;
    this.#counts.duplicatedWork++;
    if (piece.side === 'agent') this.#counts.agentDuplicatedWork++;
  }

  #waste(foods: readonly Food[], by: Side | undefined): void {
    for (const { side } of this.#remove(foods)) {
      this.#counts.wastedWork++;
      if (by && by !== side) this.#counts.undoneWork++;
    }
  }

  #remove(foods: readonly Food[]): Piece[] {
    return foods.flatMap(({ id, kind }) => {
      const pieces = kind === 'bread' ? this.#burgers : this.#fillings;
      const piece = pieces.get(id);
      pieces.delete(id);
      return piece ?? [];
    });
  }
}
