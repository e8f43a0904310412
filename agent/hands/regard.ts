import type { PartSet } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import type { Supply } from './stock.ts';

/** What hands must know of a partner's work in order to respect it. Hands that have none treat everything as theirs. */
export interface Regard {
  /** The partner is working on what lies here, or is about to collect it: it is not touched. */
  readonly inUse: readonly Cell[];
  /** The partner left something here. It may go into a burger, but is never cleared away. */
  readonly theirs: readonly Cell[];
  /** What this chef holds has the partner's work in it, and is never binned. */
  readonly holdsTheirs: boolean;
  /** The counter that the partner took the thing in this chef's hands from. It is not put back there. */
  readonly movedFrom: Cell | null;
  /** Fillings that the partner is making or carrying. They count towards orders. */
  readonly coming: readonly Supply[];
  /** The fillings of which, thanks to the partner, the orders need no more. */
  readonly covered: PartSet;
  /** The ids of the orders that the partner is finishing. */
  readonly takenOrders: readonly number[];
  /** The partner has a filling or an order in hand. */
  readonly isBusy: boolean;
}

export const NOTHING_TO_REGARD: Regard = {
  inUse: [],
  theirs: [],
  holdsTheirs: false,
  movedFrom: null,
  coming: [],
  covered: 0,
  takenOrders: [],
  isBusy: false,
};

/** What is asked for is wanted, whatever the orders need, and a tile that the person points to is theirs to give. */
export function underDirection(regard: Regard, pointedTo?: Cell): Regard {
  const elsewhere = (cell: Cell): boolean => cell !== pointedTo;
  return {
    ...NOTHING_TO_REGARD,
    inUse: regard.inUse.filter(elsewhere),
    theirs: regard.theirs.filter(elsewhere),
    holdsTheirs: regard.holdsTheirs,
  };
}
