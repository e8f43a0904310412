// What a verb asks for, given what it is about.
import { type Burger, burgerOf, PART_BIT, RECIPES } from '../../../env/items.ts';
import type { SeatView } from '../../../env/player.ts';
import { factsOf } from '../../facts.ts';
import { byTimeLeft } from '../../hands/order-work.ts';
import type { Macro, Passable } from '../../macros.ts';
import type { PlanItem } from '../../process/plan.ts';
import type { Snag } from './answers.ts';
import type { Verb } from './senses.ts';
import type { Subject } from './subjects.ts';

export type Work = readonly PlanItem[] | Snag;

export interface Request {
  /** Without one, the obvious thing is done. */
  readonly verb: Verb | undefined;
  readonly subject: Subject;
  readonly view: SeatView;
  /** How many of the same the direction has asked for before this one. */
  readonly earlier: number;
  /** The clause before has planned the thing itself, as in "chop lettuce and bring it". */
  readonly isPlanned?: boolean;
}

const step = (macro: Macro, { at }: Pick<Subject, 'at'> = {}): PlanItem => ({ do: macro, ...(at && { at }) });

export function workFor(request: Request): Work {
  const { verb, subject, view } = request;
  const { noun, state } = subject;
  const facts = factsOf(view.kitchen, view.seat);
  const isAtPan = noun === 'beef' || noun === 'pan';
  const isHandedOver = verb === 'bring' || (verb === 'put' && noun !== 'pan' && noun !== 'board');
  if (noun === 'extinguisher' && isHandedOver) return [step({ macro: 'passOn', item: noun }, subject)];
  if (verb === 'putOut' && noun === 'beef' && facts.fires === 0) return workFor({ ...request, verb: 'takeOut' });
  if (
    verb === 'putOut' ||
    noun === 'fire' ||
    noun === 'extinguisher' ||
    (state === 'burning' && !subject.at && facts.fires > 0)
  )
    return facts.fires > 0 ? [step({ macro: 'putOutFire' }, noun === 'fire' ? subject : {})] : 'noFire';
  if (state === 'burnt' || noun === 'bin' || (verb === 'clear' && isAtPan)) {
    if (facts.fires > 0) return [step({ macro: 'putOutFire' }), step({ macro: 'clearPan' })];
    return facts.burntPans > 0 ? [step({ macro: 'clearPan' }, noun === 'bin' ? {} : subject)] : 'nothingBurnt';
  }
  if (verb === 'clear')
    return noun === 'counter' || subject.at ? [step({ macro: 'clearCounter' }, subject)] : 'unclear';
  if (noun === 'burger' || noun === 'order' || noun === 'window' || verb === 'serve') return burgerWork(request);
  if (verb === 'chop' && noun !== 'lettuce' && noun !== 'board') return 'impossible';
  if (verb === 'cook' && !isAtPan) return 'impossible';
  if (isHandedOver) return handOver(request);
  const isRescue = state === 'burning' || verb === 'takeOut' || verb === 'assemble' || (state === 'ready' && !verb);
  if (isAtPan && isRescue && verb !== 'cook')
    return facts.beefCooking + facts.beefDone > 0 ? [step({ macro: 'plateBeef' }, subject)] : 'noBeef';
  if (verb === 'assemble' || (subject.parts && verb !== 'fetch' && verb !== 'chop')) return burgerWork(request);
  if (verb === 'takeOut' && noun !== 'bread' && noun !== 'plate') return 'unclear';
  if (isAtPan) return [step({ macro: 'prepare', item: 'beef' }, state === 'burning' ? {} : subject)];
  if (noun === 'lettuce' || noun === 'board') return [step({ macro: 'prepare', item: 'lettuce' }, subject)];
  return handOver(request);
}

/** Food that is not ready yet is prepared first. */
function handOver({ subject, view, earlier, isPlanned }: Request): Work {
  const { noun, state, parts } = subject;
  const { kitchen, seat } = view;
  const pass = (item: Passable): PlanItem => step({ macro: 'passOn', item }, subject);
  if (noun === 'bread' || noun === 'plate') return [pass(noun)];
  if (noun === 'parts' && parts === PART_BIT.beef) return [pass('beef')];
  if (noun === 'parts' && parts === PART_BIT.lettuce) return [pass('platedLettuce')];
  if (noun !== 'beef' && noun !== 'lettuce') return 'unclear';
  if (state === 'raw') return [pass(noun === 'beef' ? 'rawBeef' : 'rawLettuce')];
  const { beefCooking, beefDone } = factsOf(kitchen, seat);
  const loose = kitchen.surfaces.filter((surface, cell) => {
    const item = surface?.item;
    return item?.kind === 'lettuce' && item.stage === 'chopped' && !kitchen.layout.centres.includes(cell);
  });
  const isReady = (noun === 'beef' ? beefCooking + beefDone : loose.length) > earlier || (subject.at && state);
  return isReady || isPlanned
    ? [pass(noun)]
    : [step({ macro: 'prepare', item: noun }, subject), step({ macro: 'passOn', item: noun })];
}

function burgerWork({ verb, subject, view: { kitchen, seat }, earlier }: Request): Work {
  const { noun, order } = subject;
  if (verb === 'chop' || verb === 'takeOut') return 'unclear';
  if (order !== undefined && !subject.burger) return 'orderGone';
  const parts = subject.parts ?? (noun === 'beef' || noun === 'lettuce' ? PART_BIT[noun] : 0);
  const fitting = byTimeLeft(kitchen.orders)
    .map(({ type }) => type)
    .filter((type) => (subject.burger ? type === subject.burger : (RECIPES[type] & parts) === parts));
  const isMade = (type: Burger): boolean =>
    [kitchen.chefs[seat - 1]?.held, ...kitchen.surfaces.map((surface) => surface?.item)].some(
      (item) => burgerOf(item ?? null) === type,
    );
  const isServing = verb === 'serve' || noun === 'window';
  const ordered = (isServing ? fitting.toSorted((one, other) => +isMade(other) - +isMade(one)) : fitting)[earlier];
  const burger = subject.burger ?? ordered;
  if (!burger || (isServing && !ordered)) return 'notOrdered';
  if (verb === 'bring' || verb === 'put')
    return [{ make: burger, serve: false }, step({ macro: 'passOn', item: burger })];
  return [{ make: burger, serve: !!ordered && verb !== 'assemble', ...(order !== undefined && { order }) }];
}
