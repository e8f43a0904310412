import { BURGERS } from '../../env/items.ts';
import type { Other } from '../hands/crowd.ts';
import { poseOf } from '../hands/floor-plan.ts';
import type { Job } from '../hands/job.ts';
import type { Memory } from '../hands/machine.ts';
import { finish, provide } from '../hands/order-work.ts';
import type { Situation } from '../hands/situation.ts';
import { worktopsOf } from '../hands/worktops.ts';
import { isSameMacro } from '../macros.ts';
import type { WorkKind } from '../work-kinds.ts';
import { Agenda } from './agenda.ts';
import { type Outlook, outlookNow } from './outlook.ts';
import { type Share, shareOf } from './partner-work.ts';

/** Jobs looked at after the first. Deeper costs time and scores no more. */
const DEPTH = 3;
/** Setting down what is in hand. */
const UNLOAD_TICKS = 3;

/** Nudges, in points: for keeping to a job, and against one that a partner is nearer to or specialises in. */
const STEADINESS = 1;
const RACE = 1.5;
const TRESPASS = 4;
/** A partner who has done only one kind of work for this long is taken to specialise in it. */
const SPECIALITY_TICKS = 120;

interface Option {
  readonly job: Job;
  readonly kind: WorkKind;
  readonly after: Outlook | null;
}

/** The job that begins the best sequence of jobs, given what the partners are visibly doing. */
export function chooseJob(situation: Situation, { current }: Memory): Job | null {
  const [worktop] = worktopsOf(situation, []);
  if (worktop === undefined || (situation.inOtherRooms.length > 0 && !situation.roomHas('window'))) return null;
  const agenda = new Agenda(situation, worktop);
  const share = shareOf(situation);
  const now = outlookNow(situation, share, worktop);
  let best: Job | null = null;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (const { job, kind, after } of [
    ...preparations(situation, agenda, now),
    ...burgers(situation, agenda, now, share),
  ]) {
    let worth = agenda.worth(after, DEPTH);
    if (isSameMacro(current, job.macro)) worth += STEADINESS;
    if (situation.others.some((other) => getsThereFirst(other, situation, job))) worth -= RACE;
    if (situation.others.some((other) => specialisesIn(other, kind))) worth -= TRESPASS;
    if (worth > bestWorth) [best, bestWorth] = [job, worth];
  }
  return best;
}

function preparations(situation: Situation, agenda: Agenda, now: Outlook): Option[] {
  const { held } = situation;
  return (['beef', 'lettuce'] as const).flatMap((kind) => {
    const holdsRaw = held?.kind === kind && held.stage === 'raw';
    const start = held && !holdsRaw ? { ...now, t: now.t + UNLOAD_TICKS } : now;
    const after = kind === 'beef' ? agenda.afterCooking(start, holdsRaw) : agenda.afterChopping(start, holdsRaw);
    const job = after && provide(situation, kind);
    return job ? { job, kind, after } : [];
  });
}

/** The first job is timed by the executor itself, which knows about half-made plates. */
function burgers(situation: Situation, agenda: Agenda, now: Outlook, { orders, pool }: Share): Option[] {
  const windows = situation.layout.cells.window;
  const window = situation.nearest(windows);
  const unclaimed = situation.supplies.filter((supply) => pool.includes(supply));
  return BURGERS.flatMap((burger) => {
    const order = orders.find(({ type }) => type === burger);
    const job = order && window !== null && finish(situation, order, unclaimed);
    if (!job) return [];
    const ticks = job.errand.ticks ?? situation.tripTicks(job.errand.cell, windows) + 1;
    const served = { pose: situation.plan.arrival(situation.pose, window), t: now.t + Math.floor(ticks) + 1 };
    return { job, kind: 'assembly', after: agenda.afterServing(now, burger, served) };
  });
}

function getsThereFirst(
  { chef, seat, stillTicks, isAssembling }: Other,
  situation: Situation,
  { errand }: Job,
): boolean {
  if (situation.held || chef.held || isAssembling || stillTicks > 1) return false;
  const lead = situation.ticksTo(errand.cell) - situation.plan.ticks(poseOf(chef), errand.cell);
  return lead > 0 || (lead === 0 && seat < situation.seat);
}

function specialisesIn({ ticksSince }: Other, kind: WorkKind): boolean {
  const kindsDone = Object.values(ticksSince).filter((ticks) => ticks < SPECIALITY_TICKS).length;
  return kindsDone === 1 && ticksSince[kind] < (2 * SPECIALITY_TICKS) / 3;
}
