import type { Kitchen } from '../../env/kitchen.ts';
import { claim } from '../hands/claims.ts';
import { type Job, jobFor } from '../hands/job.ts';
import { provideFor } from '../hands/order-work.ts';
import { type Regard, underDirection } from '../hands/regard.ts';
import { type Allows, Situation } from '../hands/situation.ts';
import { isSameMacro } from '../macros.ts';
import { type GivenStep, poolFor } from './given-steps.ts';
import { aimedAt, rivalsOf, takingJob } from './pointing.ts';
import { partsFor } from './recipe-steps.ts';
import type { Restraints } from './restraints.ts';

/** The kitchen as a given step may use it. What was asked for by name, or pointed to, outranks what stands. */
export function readFor(
  step: GivenStep,
  own: Situation,
  kitchen: Kitchen,
  seen: Regard | undefined,
  restraints: Restraints,
): Situation {
  const { macro, at, item } = step;
  const barred = restraints.tilesLeftAlone(kitchen.layout).filter((cell) => cell !== at?.cell);
  const allows: Allows = (other, cell) =>
    !barred.includes(cell) && (!restraints.leaves(other) || ('do' in item && isSameMacro(other, macro)));
  const coming = seen?.coming.filter(({ readyIn }) => readyIn > 0 && 'make' in item) ?? [];
  const regard = seen && { ...underDirection(seen, at?.cell), coming };
  const offLimits = at ? [...barred, ...rivalsOf(at, macro, kitchen.layout)] : barred;
  return new Situation(kitchen, own.seat, own.plan, own.others, offLimits, regard, allows);
}

/** What the hands do next for a step, or null if it cannot go on now. */
export function stepJob(step: GivenStep, situation: Situation): Job | null {
  const { macro, at } = step;
  const taking = at && takingJob(situation, macro, at);
  if (taking) return taking;
  if (at && macro.macro === 'clearCounter' && !(at.isTaken && situation.held)) return null;
  const job = jobFor(situation, macro) ?? groundwork(step, situation);
  return job && at ? aimedAt(situation, job, at) : job;
}

/** Makes what a step lacks, such as the lettuce that it is to hand over or that someone has taken. */
function groundwork({ macro, item }: GivenStep, situation: Situation): Job | null {
  const pool = poolFor(situation, item);
  const isPassed = (cell: number): boolean => macro.macro === 'passOn' && situation.passCounters.includes(cell);
  const usable = 'do' in item ? pool.filter(({ cell }) => !isPassed(cell)) : pool;
  const providing = provideFor(situation, claim(usable, partsFor(macro)));
  return providing ?? (macro.macro === 'serve' ? jobFor(situation, { ...macro, macro: 'assemble' }) : null);
}
