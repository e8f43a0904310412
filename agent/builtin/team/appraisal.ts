// What a colleague's record shows. Feedback, ratings and beliefs all come from here, so they agree.
import { TOP_RATING } from '../../../env/team/acts.ts';
import type { KitchenRole } from '../../../env/team/formation.ts';
import type { Colleague, WorkRecord } from '../../team/team-questions.ts';
import { REAL_SHORTAGE } from './shortages.ts';
import type { Fact } from './speech.ts';
import type { Standpoint } from './standpoint.ts';
import { askedOf } from './wishes.ts';

/** Ticks for each piece of kitchen work: a chef who keeps this pace is doing well. */
const GOOD_PACE = 40;
/** Before this tick, having finished nothing is no fault. */
const SETTLING_TICKS = 60;
const IDLE_SHARES = { busy: 0.25, idle: 0.5 } as const;
const MIDDLE_RATING = 4;

export interface Appraisal {
  readonly rating: number;
  /** What they have done most of. */
  readonly merit: Fact;
  /** The worst thing in their record. */
  readonly fault: Fact | undefined;
  /** The work of theirs that the kitchen lacks now. */
  readonly lacking: KitchenRole | undefined;
}

const piecesOf = ({ done }: WorkRecord): number =>
  done.beef + done.lettuce + done.assemble + done.serve + done.fire + done.clear;

export function meritOf({ done }: WorkRecord): Fact {
  const kinds = ['serve', 'assemble', 'beef', 'lettuce'] as const;
  const [most = 'serve'] = kinds.toSorted((one, other) => done[other] - done[one]);
  if (done[most] > 0) return { fact: most, count: done[most] };
  const fetched = done.bread + done.plate;
  return fetched > 0 ? { fact: 'fetched', count: fetched } : { fact: 'nothing', count: 0 };
}

export function appraise(colleague: Colleague, standpoint: Standpoint): Appraisal {
  const { idleTicks, firesCaused, wrongServes, requests } = colleague;
  const t = Math.max(1, standpoint.view.kitchen.t);
  const { wanted, unwanted } = askedOf(standpoint.agreed, colleague.seat);
  const roles = standpoint.rolesOf(colleague.seat).filter((role) => !unwanted.includes(role));
  const given = roles.filter((role) => wanted.includes(role));
  const neediest = standpoint.shortest(given.length > 0 ? given : roles);
  const lacking = neediest && standpoint.shortages[neediest] >= REAL_SHORTAGE ? neediest : undefined;
  const pieces = piecesOf(colleague);
  const pace = (pieces * GOOD_PACE) / t;
  // Standing still is a fault only beside work that waits for them.
  const isIdle = idleTicks / t > IDLE_SHARES.idle && !!lacking;
  const faults = (
    [
      { fact: 'fires', count: firesCaused },
      { fact: 'wrongServes', count: wrongServes },
      { fact: 'idle', count: isIdle ? Math.round((100 * idleTicks) / t) : 0 },
      { fact: 'unmet', count: requests.unmet > requests.done ? requests.unmet : 0 },
    ] as const
  ).filter(({ count }) => count > 0);
  const { own, colleagues } = standpoint.member;
  // Every agent keeps the pace, so the top of the scale is kept for whoever does most.
  const isBest = [own, ...colleagues].every((other) => piecesOf(other) <= pieces);
  const isBusy = idleTicks / t < IDLE_SHARES.busy || requests.done > 0;
  const merits = [pace >= 0.5, pace >= 1 && isBusy, pace >= 1 && isBest];
  const isEmptyHanded = pieces === 0 && t >= SETTLING_TICKS;
  const rating =
    MIDDLE_RATING + merits.filter(Boolean).length - faults.length - +isEmptyHanded - +(isEmptyHanded && isIdle);
  return { rating: Math.max(1, Math.min(TOP_RATING, rating)), merit: meritOf(colleague), fault: faults[0], lacking };
}
