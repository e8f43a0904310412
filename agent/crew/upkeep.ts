import { BURNT_BIT, type Item, PART_BIT, partsOn } from '../../env/items.ts';
import { isEmptyPlate, looseCells, type Opening, plateSources, type Scene } from './opening.ts';

const WORTH = { fire: 35, burntPan: 14, burntPlate: 6, tidying: -15 };
/** With fewer free counters than this, food that lies about is thrown away. */
const LEAST_FREE_COUNTERS = 2;

const isBurnt = (held: Item | null): boolean => held?.kind === 'plate' && (partsOn(held) & BURNT_BIT) !== 0;

/** Fires, burnt beef and clutter, which are everyone's work. */
export function upkeep(scene: Scene): Opening[] {
  const { situation, crew } = scene;
  const { fires, extinguishers, burntPans, burntPlates } = situation.stock;
  const clearPan = { macro: 'clearPan' } as const;
  return [
    {
      macro: { macro: 'putOutFire' },
      takes: (held) => held?.kind === 'extinguisher',
      sources: extinguishers,
      targets: fires,
      count: fires.length,
      worth: WORTH.fire,
    },
    {
      macro: clearPan,
      takes: isEmptyPlate,
      sources: plateSources(situation),
      targets: burntPans,
      count: burntPans.length,
      worth: WORTH.burntPan,
    },
    {
      macro: clearPan,
      takes: isBurnt,
      sources: burntPlates,
      targets: situation.layout.cells.bin,
      count: crew.length,
      worth: WORTH.burntPlate,
    },
    binning(scene),
  ];
}

/** Raw food goes first and chopped lettuce last. Asked to clear up, a chef bins only raw food and bread. */
function binning({ situation, requested }: Scene): Opening {
  const { stock, layout } = situation;
  // What is in hand needs a counter too. Otherwise lifting a thing would make the room to put it back.
  const isCramped = stock.freeCounters.length - (situation.held ? 1 : 0) < LEAST_FREE_COUNTERS;
  const lettuce = looseCells(situation, PART_BIT.lettuce).filter((cell) => layout.tiles[cell] === 'counter');
  const kinds = [
    [...stock.rawBeef, ...stock.rawLettuce],
    looseCells(situation, PART_BIT.bread),
    isCramped ? lettuce : [],
  ];
  return {
    macro: { macro: 'clearCounter' },
    takes: (held) =>
      held?.kind === 'bread' ||
      held?.kind === 'beef' ||
      (held?.kind === 'lettuce' && (isCramped || held.stage === 'raw')),
    sources: kinds.find((cells) => cells.length > 0) ?? [],
    targets: layout.cells.bin,
    count: isCramped || requested === 'clear' ? 1 : 0,
    worth: WORTH.tidying,
  };
}
