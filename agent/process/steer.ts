import { PART_BIT } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { fightFire, rescueBeef, serveAnyBurger } from '../hands/chores.ts';
import type { Job } from '../hands/job.ts';
import type { Transition } from '../hands/machine.ts';
import { byTimeLeft, finish, provide, workInOrder } from '../hands/order-work.ts';
import { NOTHING_TO_REGARD, type Regard } from '../hands/regard.ts';
import type { Situation } from '../hands/situation.ts';
import type { Steering } from '../hands/steering.ts';
import type { WorkShare } from './plan.ts';
import type { Restraints } from './restraints.ts';

/** The next piece of a share that the orders call for. */
function shareJob(share: WorkShare, situation: Situation): Job | null {
  if (share === 'serve') return serveAnyBurger(situation);
  return workInOrder(situation, byTimeLeft(situation.kitchen.orders), (_, order, { missing }) => {
    if (share === 'assemble') return missing ? null : finish(situation, order, situation.supplies);
    return missing & PART_BIT[share] ? provide(situation, share) : null;
  });
}

export interface Influences {
  readonly restraints: Restraints;
  readonly regard: Regard | undefined;
  /** Absent unless a given step is up. */
  readonly directed: Transition['when'] | undefined;
}

/**
 * Beef about to burn and a fire break into a given step, and the step breaks into everything else. A share that the
 * teammate was told to keep doing comes before its mind's advice.
 */
export function steeringFor(own: readonly Transition[], influences: Influences, kitchen: Kitchen): Steering {
  const { restraints, regard, directed } = influences;
  const first: Transition[] = directed
    ? [
        { to: 'rescuing', isUrgent: true, when: rescueBeef },
        { to: 'firefighting', isUrgent: true, when: fightFire },
        { to: 'directed', isUrgent: true, when: directed },
      ]
    : [];
  const shares = restraints.standing.flatMap((item): Transition[] =>
    'keepDoing' in item ? [{ to: 'cooking', when: (situation) => shareJob(item.keepDoing, situation) }] : [],
  );
  const offLimits = restraints.tilesLeftAlone(kitchen.layout);
  const keptOff = restraints.ordersKeptOff(kitchen);
  const seen = regard ?? NOTHING_TO_REGARD;
  return {
    transitions: [...first, ...own.flatMap((next) => (next.to === 'followingAdvice' ? [...shares, next] : next))],
    allows: (macro, cell) => restraints.allowsOwn(macro) && !offLimits.includes(cell),
    offLimits,
    regard: keptOff.length > 0 ? { ...seen, takenOrders: [...seen.takenOrders, ...keptOff] } : regard,
  };
}
