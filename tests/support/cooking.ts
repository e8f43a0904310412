import { Hands } from '../../agent/hands/hands.ts';
import { jobFor } from '../../agent/hands/job.ts';
import { STANDARD } from '../../agent/hands/standard.ts';
import { randomStream } from '../../env/random.ts';
import { loadLayout } from '../../experiments/layouts.ts';
import { scenario } from './scenario.ts';

export const counter = (x, y, item) => ({ x, y, kind: 'counter', item });
export const pan = (cook, fire = 0, x = 5) => ({ x, y: 6, kind: 'pan', cook, fire });
export const board = (chops, x = 1) => ({ x, y: 6, kind: 'board', chops });
export const order = (type, left = 250) => ({ type, left });

/** The study's kitchen, with no new orders arriving for a while. */
export function circuit(setUp = {}) {
  const rules = { orderRampTicks: 10_000, ...setUp.rules };
  return scenario(loadLayout('counter-circuit').layout.rows, { ...setUp, rules });
}

export const handsFor = (seat, machine = STANDARD, pace = 1) =>
  new Hands(machine, seat, randomStream(1, `seat ${seat}`), pace);

/** Hands that do one macro, once, and nothing else. */
export function doing(macro, seat = 1) {
  const hands = handsFor(seat, { transitions: [{ to: 'cooking', when }] });
  hands.isDone = false;
  function when(situation, { finished }) {
    hands.isDone ||= finished !== null;
    return hands.isDone ? null : jobFor(situation, macro);
  }
  return hands;
}

/** Lets players, by seat, play a scenario on. Returns the ticks that it took, and throws if `until` never holds. */
export function cook(game, players, until, maxTicks = 200) {
  for (let ticks = 0; ticks <= maxTicks; ticks++) {
    const view = { kitchen: game.kitchen, events: game.lastEvents, messages: [], maySpeak: false, mayHear: false };
    const actions = players.map((player, index) => player?.act({ ...view, seat: index + 1 }).action ?? 'stay');
    if (until(ticks)) return ticks;
    game.tick(actions);
  }
  throw new Error(`Still not done after ${maxTicks} ticks: ${JSON.stringify(game.snapshot())}`);
}

export const hasHappened = (game, type) => () => game.eventTypes().includes(type);
