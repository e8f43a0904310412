import type { Selectable } from 'kysely';
import type { IntakePausesTable, PauseCause } from '../store/run-tables.ts';
import type { Db } from '../store/store.ts';
import { audited, type Change } from './change.ts';

export type Pause = Omit<Selectable<IntakePausesTable>, 'study'>;

/** A pause gives way only to one that is harder to lift. */
const FIRMNESS: Readonly<Record<PauseCause, number>> = { modelPassing: 0, modelLasting: 1, hand: 2 };

export async function pauseOf(db: Db, study: string): Promise<Pause | null> {
  const query = db.selectFrom('intakePauses').select(['cause', 'reason', 'pausedAt']).where('study', '=', study);
  return (await query.executeTakeFirst()) ?? null;
}

export function supersedes(cause: PauseCause, standing: Pause | null): boolean {
  return !standing || FIRMNESS[cause] > FIRMNESS[standing.cause];
}

/** Says whether anything changed. */
export async function pauseIntake(change: Change, cause: PauseCause, reason = ''): Promise<boolean> {
  const { trx, study, now } = change;
  if (!supersedes(cause, await pauseOf(trx, study))) return false;
  await trx
    .insertInto('intakePauses')
    .values({ study, cause, reason, pausedAt: now })
    .onConflict((conflict) => conflict.column('study').doUpdateSet({ cause, reason }))
    .execute();
  await audited(change, 'intakePaused', reason ? `Paused intake: ${reason}` : 'Paused intake');
  return true;
}

/** Says whether anything changed. With `only`, a pause of another cause stands. */
export async function resumeIntake(change: Change, only?: PauseCause): Promise<boolean> {
  const { trx, study } = change;
  const standing = await pauseOf(trx, study);
  if (!standing || (only && standing.cause !== only)) return false;
  await trx.deleteFrom('intakePauses').where('study', '=', study).execute();
  await audited(change, 'intakeResumed', only ? 'Resumed intake: the model answers again' : 'Resumed intake');
  return true;
}

/** How often intake has resumed by itself, in any process. `since` is in ms since 1970. */
export async function resumptionsByServer(db: Db, study: string, since: number): Promise<number> {
  const entries = db.selectFrom('auditEntries').select('at').where('study', '=', study).where('at', '>=', since);
  return (await entries.where('action', '=', 'intakeResumed').where('actor', '=', 'server').execute()).length;
}

/** One line for the server's output. */
export function pauseNotice({ cause, reason }: Pick<Pause, 'cause' | 'reason'>): string {
  if (cause === 'hand') return 'Intake is paused by hand. Resume it in the console.';
  const wayOut =
    cause === 'modelPassing' ? 'It resumes once the model answers again.' : 'Fix that, then resume it in the console.';
  return `Intake is paused: ${reason}. People under way go on. ${wayOut}`;
}
