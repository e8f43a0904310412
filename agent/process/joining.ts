// Where given steps go in a task that is under way, and how long they wait for the teammate's own.
import type { Work } from '../hands/hands.ts';
import { isOpen, type Step } from './task-sheet.ts';

export type Place = 'first' | 'after';

/** The longest that given steps wait for the teammate's own step (`first`), or for its own task (`after`). */
const JOIN_TICKS: Readonly<Record<Place, number>> = { first: 20, after: 120 };
/** A wait at a pan this long is no step worth finishing first. */
const WORTH_LEAVING_TICKS = 4;

export interface Wait {
  readonly place: Place;
  readonly steps: readonly Step[];
  readonly until: number;
}

/** The steps that stay in front. Own steps that have already given way to other given steps do not. */
export function stepsAhead(steps: readonly Step[], place: Place, work: Work | null, hasGivenWay: boolean): Step[] {
  if (place === 'after') return steps.filter((step) => isOpen(step) && (step.source === 'given' || !hasGivenWay));
  const isUnderWay = !!work?.hasBegun && (work.errand.waitTicks ?? 0) < WORTH_LEAVING_TICKS;
  return isUnderWay ? steps.filter(({ status }) => status === 'active') : [];
}

export function waitFor(ahead: readonly Step[], place: Place, t: number): Wait | null {
  const steps = ahead.filter(({ source }) => source !== 'given');
  return steps.length > 0 ? { place, steps, until: t + JOIN_TICKS[place] } : null;
}

export function isOver({ place, steps, until }: Wait, t: number): boolean {
  return t >= until || !steps.some((step) => (place === 'after' ? isOpen(step) : step.status === 'active'));
}
