import { type Finding, mistake } from '../findings.ts';
import type { StudyFile } from '../study.ts';

export const MAX_COMBINATIONS = { between: 64, within: 12 } as const;
export const MAX_PLAN_STEPS = 1000;
/** Factors of one level add no cell, but every step of every plan carries each of them. */
const MAX_FACTORS = 50;

/** Counted by multiplying, since a design that fails here could be too large to write out. */
export function* sizeFindings({ factors, timeline }: StudyFile): Generator<Finding> {
  for (const [name, { levels }] of Object.entries(factors)) {
    if (Object.keys(levels).length === 0)
      yield mistake(
        ['factors', name, 'levels'],
        `the factor "${name}" has no levels.`,
        'Add some, or remove it.',
        'key',
      );
  }
  const factorCount = Object.keys(factors).length;
  if (factorCount > MAX_FACTORS)
    yield mistake(
      ['factors'],
      `there are ${factorCount} factors, and the limit is ${MAX_FACTORS}.`,
      'Use fewer.',
      'key',
    );
  const count = (kind: keyof typeof MAX_COMBINATIONS): number =>
    Object.values(factors).reduce(
      (product, factor) => product * (factor.kind === kind ? Object.keys(factor.levels).length : 1),
      1,
    );
  for (const [kind, noun] of [
    ['between', 'groups'],
    ['within', 'conditions'],
  ] as const) {
    const problem = `the ${kind} factors make ${count(kind)} ${noun}, and the limit is ${MAX_COMBINATIONS[kind]}.`;
    if (count(kind) > MAX_COMBINATIONS[kind])
      yield mistake(['factors'], problem, 'Use fewer factors or levels.', 'key');
  }
  const conditions = Math.min(count('within'), MAX_COMBINATIONS.within);
  const steps = timeline.reduce(
    (sum, step) =>
      sum + (step.type === 'repeat' ? step.steps.length * step.times * (step.conditions ? conditions : 1) : 1),
    0,
  );
  if (steps > MAX_PLAN_STEPS) {
    const problem = `with its repeats written out, the timeline has ${steps} steps, and the limit is ${MAX_PLAN_STEPS}.`;
    yield mistake(['timeline'], problem, 'Repeat less.', 'key');
  }
}
