import { loosePart, PART_BIT } from '../../env/items.ts';
import { fireAt } from '../../env/rules.ts';
import { type Filling, WORKSHOPS } from '../workshops.ts';
import { mayRun } from './duties.ts';
import { isEmptyPlate, looseCells, lyingPlates, type Opening, plateSources, type Scene } from './opening.ts';
import { freePass } from './putting-away.ts';

/** Each serve opens a new order, so this many of each filling are made before any order calls for them. */
const AHEAD = 1;
const WORTH = { beef: 10, lettuce: 9, chopping: 14, plating: 11, rescue: 60, boardInTheWay: 4, stocking: -6 };
/** Beef with fewer ticks than this before the fire comes before everything else. */
const RESCUE_TICKS = 26;
/** Beef that needs longer than this is not worth walking to yet. */
const SOON_TICKS = 11;
/** More beef than this for each chef who may plate it would burn. */
const PANS_PER_CHEF = 2;
const SPARE_BREAD = 3;
const SPARE_PLATES = 1;
/** Nothing is fetched ahead onto the last few counters. */
const KEPT_FREE_COUNTERS = 5;

/** How many more of a filling the open orders need than there are, made or in the making. Raw food does not count. */
export function shortOf({ situation, tickets, spare, crew }: Scene, filling: Filling): number {
  const part = PART_BIT[filling];
  const made =
    looseCells(situation, part).length +
    spare.filter(({ parts }) => parts === part).length +
    crew.filter(({ held }) => loosePart(held) === part).length +
    (filling === 'lettuce' ? situation.stock.chopping.length : 0);
  return tickets.filter(({ missing }) => missing & part).length - made;
}

export function preparing(scene: Scene, filling: Filling): Opening {
  const { stock, layout } = scene.situation;
  const { station, raw } = WORKSHOPS[filling];
  const short = shortOf(scene, filling);
  const ahead = stock.freeCounters.length > KEPT_FREE_COUNTERS ? AHEAD : 0;
  const most = filling === 'beef' ? pansToSpare(scene) : Infinity;
  return {
    macro: { macro: 'prepare', item: filling },
    takes: (held) => held?.kind === filling && held.stage === 'raw',
    sources: [...stock[raw], ...layout.cells[station]],
    targets: filling === 'beef' ? stock.freePans : stock.freeBoards,
    count: Math.max(Math.min(short + ahead, most), scene.requested === filling ? scene.crew.length : 0),
    worth: short > 0 ? WORTH[filling] : WORTH.stocking / 2,
  };
}

function pansToSpare({ situation, crew }: Scene): number {
  const tenders = crew.filter(({ roles }) => mayRun(roles, { macro: 'plateBeef' }));
  return tenders.length * PANS_PER_CHEF - looseCells(situation, PART_BIT.beef).length;
}

export function chopping({ situation }: Scene): Opening {
  const targets = situation.stock.chopping;
  const macro = { macro: 'prepare', item: 'lettuce' } as const;
  return { macro, takes: (held) => !held, sources: [], targets, count: targets.length, worth: WORTH.chopping };
}

/** One for each pan whose beef is done, or nearly. */
export function platingBeef({ situation }: Scene): Opening[] {
  const { surfaces, rules } = situation.kitchen;
  const [takes, sources] = [isEmptyPlate, plateSources(situation)];
  return looseCells(situation, PART_BIT.beef).flatMap((cell) => {
    const pan = surfaces[cell];
    const cook = pan?.kind === 'pan' ? pan.cook : 0;
    const readyIn = Math.max(0, rules.cookTicks - cook);
    if (readyIn > SOON_TICKS) return [];
    const worth = (fireAt(rules) - cook < RESCUE_TICKS ? WORTH.rescue : WORTH.plating) + (cook - rules.cookTicks) / 4;
    return { macro: { macro: 'plateBeef' }, takes, sources, targets: [cell], count: 1, worth, readyIn } as const;
  });
}

/** Bringing things to the pass, for whoever assembles. */
export function stocking(scene: Scene): Opening[] {
  const { situation, tickets, requested, crew } = scene;
  const { stock, layout } = situation;
  const targets = freePass(situation);
  // A pass between two rooms is kept for what has to cross it.
  const hasRoom = stock.freeCounters.length > KEPT_FREE_COUNTERS && situation.inOtherRooms.length === 0;
  const countOf = (item: 'bread' | 'plate', wanted: number): number =>
    requested === item ? crew.length : hasRoom ? wanted : 0;
  const breads = Math.min(SPARE_BREAD, tickets.filter(({ missing }) => missing & PART_BIT.bread).length);
  const onBoards = looseCells(situation, PART_BIT.lettuce).filter((cell) => layout.tiles[cell] === 'board');
  const needsBoard = stock.freeBoards.length === 0 && (shortOf(scene, 'lettuce') > 0 || requested === 'lettuce');
  return [
    {
      macro: { macro: 'passOn', item: 'bread' },
      takes: (held) => held?.kind === 'bread',
      sources: layout.cells.breadStation,
      targets,
      count: countOf('bread', breads - looseCells(situation, PART_BIT.bread).length),
      worth: WORTH.stocking,
    },
    {
      macro: { macro: 'passOn', item: 'plate' },
      takes: isEmptyPlate,
      sources: layout.cells.plateStation,
      targets,
      count: countOf('plate', SPARE_PLATES - lyingPlates(situation).length),
      worth: WORTH.stocking,
    },
    {
      macro: { macro: 'passOn', item: 'lettuce' },
      takes: (held) => loosePart(held) === PART_BIT.lettuce,
      sources: onBoards,
      targets,
      count: hasRoom || needsBoard ? crew.length : 0,
      worth: needsBoard ? WORTH.boardInTheWay : WORTH.stocking,
    },
  ];
}
