import { understand } from '../../../agent/builtin/directions/understand.ts';
import { objectOf } from '../../../agent/macros.ts';
import { scenario } from '../../support/scenario.ts';

const RING = `
  ##XD####
  B...2..#
  L.1....E
  M.====.S
  #......S
  #......#
  #C#C#PP#`;

const OPEN = [
  { type: 'BeefBurger', left: 100 },
  { type: 'LettuceBurger', left: 150 },
  { type: 'BeefLettuceBurger', left: 200 },
];

export function kitchenWith(tiles = [], open = OPEN) {
  return scenario(RING, { tiles, open });
}

export function viewOf({ kitchen, lastEvents }) {
  return { seat: 2, kitchen, events: lastEvents, messages: [], maySpeak: true, mayHear: true };
}

export const tile = (x, y) => ({ kind: 'tile', x, y });

export function instruction(text, pointing = []) {
  return { kind: 'instruct', text, pointing, via: 'typed', t: 0, seat: 1 };
}

export function planFor(text, { pointing = [], game = kitchenWith(), language = 'en' } = {}) {
  return understand([instruction(text, pointing)], viewOf(game), language);
}

function briefItem(item) {
  const at = (point) => (point ? `@${point.x},${point.y}` : '');
  if (item.do) return `${[item.do.macro, objectOf(item.do)].filter(Boolean).join(' ')}${at(item.at)}`;
  if (item.make)
    return `${item.serve ? 'serve' : 'make'} ${item.make}${item.order === undefined ? '' : `#${item.order}`}`;
  return item.leaveAlone
    ? `leave ${at(item.leaveAlone)}`
    : item.leave
      ? `leave ${item.leave}`
      : `keep ${item.keepDoing}`;
}

/** A plan in a line, as in "instead: prepare beef; leave lettuce". The usual kind, `first`, is left out. */
export function brief({ plan, items }) {
  return [plan === 'first' ? '' : plan, items.map(briefItem).join('; ')].filter(Boolean).join(': ');
}

export const PANS = {
  done: { kind: 'pan', cook: 40, fire: 0 },
  onFire: { kind: 'pan', cook: 70, fire: 5 },
  burnt: { kind: 'pan', cook: 70, fire: 0 },
};
