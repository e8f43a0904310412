import { Hands } from '../../agent/hands/hands.ts';
import { randomStream } from '../../env/random.ts';

const CLUTTER = ['breadStation', 'beefStation', 'lettuceStation'];

/** Walks to whichever tile `choose` names, and interacts there if it `touches` things at all. */
function walker(name, seed, choose, touches = true) {
  const random = randomStream(seed, name);
  const when = (situation) => {
    const cell = choose(situation, random) ?? null;
    return cell === null ? null : { macro: { macro: 'clearCounter' }, errand: { cell, isLast: true } };
  };
  const hands = new Hands({ transitions: [{ to: 'cooking', when }] }, 1, random);
  const act = (view) => {
    const { action } = hands.act(view);
    return { action: !touches && (action === 'interact' || !hands.macro) ? 'stay' : action };
  };
  return { name, player: { act } };
}

/** Partners for seat 1 who get in the way, each in one manner. */
export const AWKWARD_PARTNERS = {
  /** Stands on one floor tile after another, 40 ticks each, often the only one from which a station can be used. */
  blocker: (seed) => {
    const places = [];
    return walker(
      'blocker',
      seed,
      (situation, random) => {
        const floor = situation.layout.cells.floor.filter((cell) => situation.canReach(cell));
        const spell = Math.floor(situation.kitchen.t / 40);
        places[spell] ??= floor[Math.floor(random() * floor.length)];
        return places[spell];
      },
      false,
    );
  },
  /** Carries off any plate that is set down near the middle, and leaves it on the furthest counter. */
  plateThief: (seed) => {
    const hidden = new Set();
    return walker('plateThief', seed, (situation) => {
      const { held, stock, kitchen } = situation;
      if (held) {
        hidden.add(held.id);
        return stock.freeCounters.at(-1);
      }
      const plates = stock.supplies.filter(
        ({ isPlate, cell }) => isPlate && !hidden.has(kitchen.surfaces[cell].item.id),
      );
      return situation.nearest(plates.map(({ cell }) => cell));
    });
  },
  /** Fills every free counter with food, all game long. */
  hoarder: (seed) =>
    walker('hoarder', seed, (situation) => {
      const { held, stock, layout, kitchen } = situation;
      if (held) return situation.nearest(stock.freeCounters);
      const stations = CLUTTER.flatMap((tile) => situation.nearest(layout.cells[tile]) ?? []);
      return stock.freeCounters.length > 0 ? stations[Math.floor(kitchen.t / 60) % stations.length] : null;
    }),
  /** Puts beef in every free pan and never takes it out. */
  burner: (seed) =>
    walker('burner', seed, (situation) => {
      const { held, stock, layout } = situation;
      if (stock.freePans.length === 0) return null;
      return situation.nearest(held ? stock.freePans : [...layout.cells.beefStation, ...stock.rawBeef]);
    }),
};
