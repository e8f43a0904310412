import { type Burger, PART_BIT, RECIPES } from '../../env/items.ts';
import type { Passable } from '../macros.ts';
import { type Filling, WORKSHOPS } from '../workshops.ts';
import type { Claim } from './claims.ts';
import { poseOf } from './floor-plan.ts';
import { type Job, jobFor } from './job.ts';
import type { Situation } from './situation.ts';
import { IN_HAND, Stock, type Supply } from './stock.ts';

/** If the pan or the board for a filling is only in another room, hands the raw food across. */
export function passRaw(situation: Situation, filling: Filling): Job | null {
  const { tool, raw } = WORKSHOPS[filling];
  if (situation.inOtherRooms.length === 0 || situation.roomHas(tool)) return null;
  const cooks = situation.inOtherRooms.filter(({ chef }) => situation.roomHas(tool, poseOf(chef)));
  const isOnItsWay = stockAcross(situation)[raw].length > 0 || cooks.some(({ chef }) => chef.held?.kind === filling);
  return cooks.length > 0 && !isOnItsWay ? passAcross(situation, raw) : null;
}

export function passAcross(situation: Situation, item: Passable): Job | null {
  const job = jobFor(situation, { macro: 'passOn', item });
  const isFull = !job && situation.passCounters.every((cell) => situation.kitchen.surfaces[cell]);
  return isFull ? jobFor(situation, { macro: 'clearCounter' }) : job;
}

function stockAcross(situation: Situation): Stock {
  return new Stock(situation.kitchen, (cell) => situation.isAcross(cell));
}

/**
 * The supplies that count towards orders. Those in another room count only where this chef depends on that room:
 * it has the window, or this room has no way to make them.
 */
export function poolOf(situation: Situation): Supply[] {
  const pool = [...situation.supplies];
  if (situation.regard) pool.push(...situation.regard.coming);
  if (situation.inOtherRooms.length === 0) return pool;
  const lacks = (filling: Filling): number => (situation.roomHas(WORKSHOPS[filling].tool) ? 0 : PART_BIT[filling]);
  const foreign = situation.roomHas('window') ? lacks('beef') | lacks('lettuce') : ~0;
  const across = stockAcross(situation);
  const chopping = across.chopping.map((cell) => ({ cell, parts: PART_BIT.lettuce, isPlate: false, readyIn: 1 }));
  const isForeign = ({ cell, parts }: Supply): boolean => (parts & foreign) !== 0 && !situation.canReach(cell);
  return [...pool, ...[...across.supplies, ...chopping].filter(isForeign)];
}

/** By `PartSet`: what a plate with those parts is passed on as. */
const PASSED_AS: readonly (Passable | undefined)[] = [
  'plate',
  'beef',
  'bread',
  'BeefBurger',
  'platedLettuce',
  undefined,
  'LettuceBurger',
  'BeefLettuceBurger',
];

export function canAssembleAcross(situation: Situation): boolean {
  return situation.inOtherRooms.some(({ chef }) =>
    (['window', 'breadStation', 'plateStation'] as const).every((tile) => situation.roomHas(tile, poseOf(chef))),
  );
}

/** In a room with no window: hands across the whole burger if the other room cannot assemble it, else its parts. */
export function supplyWindowRoom(situation: Situation, burger: Burger, { supplies, missing }: Claim): Job | null {
  const isPassed = supplies.some(
    ({ cell, parts }) => parts === RECIPES[burger] && cell !== IN_HAND && situation.isAcross(cell),
  );
  if (isPassed) return null;
  const whole = canAssembleAcross(situation) || missing ? null : jobFor(situation, { macro: 'passOn', item: burger });
  if (whole) return whole;
  for (const { cell, parts, isPlate } of supplies) {
    if (parts === PART_BIT.bread || (cell !== IN_HAND && situation.isAcross(cell))) continue;
    const item = parts === PART_BIT.lettuce && !isPlate ? 'lettuce' : PASSED_AS[parts];
    const job = item ? passAcross(situation, item) : null;
    if (job) return job;
  }
  return null;
}

/** Hands across bread or a plate to a room that has a window but no station for them. */
export function stockWindowRoom(situation: Situation): Job | null {
  for (const { chef } of situation.inOtherRooms) {
    if (!situation.roomHas('window', poseOf(chef))) continue;
    const { supplies } = stockAcross(situation);
    const lacksBread =
      !situation.roomHas('breadStation', poseOf(chef)) && !supplies.some(({ parts }) => parts === PART_BIT.bread);
    const lacksPlate = !situation.roomHas('plateStation', poseOf(chef)) && !supplies.some(({ parts }) => parts === 0);
    const job = (lacksBread && passAcross(situation, 'bread')) || (lacksPlate && passAcross(situation, 'plate'));
    if (job) return job;
  }
  return null;
}
