import type { Cell } from '../../env/layout.ts';
import { type Filling, WORKSHOPS } from '../workshops.ts';
import type { Opening, Scene } from './opening.ts';

const WORTH = 12;

/** In a kitchen of several rooms: keeps raw food on the pass, if this room has no pan or board for it. */
export function relaying({ situation }: Scene): Opening[] {
  if (situation.inOtherRooms.length === 0) return [];
  const { stock, layout, passCounters } = situation;
  const isOnPass = (cell: Cell): boolean => passCounters.includes(cell);
  const relay = { targets: stock.freeCounters.filter(isOnPass), worth: WORTH };
  const raw = (filling: Filling): Opening => {
    const { tool, station, raw: item } = WORKSHOPS[filling];
    return {
      ...relay,
      macro: { macro: 'passOn', item },
      takes: (held) => held?.kind === filling && held.stage === 'raw',
      sources: layout.cells[station],
      count: situation.roomHas(tool) || stock[item].some(isOnPass) ? 0 : 1,
    };
  };
  return [raw('beef'), raw('lettuce')];
}
