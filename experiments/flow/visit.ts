import type { Selectable, Updateable } from 'kysely';
import type { Cell } from '../design/cells.ts';
import { type PlannedStep, planFor } from '../design/plan.ts';
import type { Outcome } from '../design/recruiting.ts';
import type { Study } from '../design/study.ts';
import { cellOf } from '../store/slots.ts';
import type { Db } from '../store/store.ts';
import type { ParticipantsTable } from '../store/tables.ts';

export type Participant = Selectable<ParticipantsTable>;

/** One person's place in the version of the study with which they began. */
export interface Visit {
  readonly person: Participant;
  readonly study: Study;
  readonly cell: Cell | null;
  readonly plan: readonly PlannedStep[];
  /** Null before the timeline and after the end. */
  readonly planned: PlannedStep | null;
}

/** One transaction, and the time at which all of it happens. */
export interface Moment {
  readonly trx: Db;
  readonly now: number;
}

export function visitOf(person: Participant, study: Study): Visit {
  const cell = cellOf(person);
  const plan = planFor(study, cell);
  return { person, study, cell, plan, planned: person.stage === 'timeline' ? (plan[person.position] ?? null) : null };
}

export async function changed({ trx }: Moment, visit: Visit, changes: Updateable<ParticipantsTable>): Promise<Visit> {
  const update = trx.updateTable('participants').set(changes).where('id', '=', visit.person.id);
  return visitOf(await update.returningAll().executeTakeFirstOrThrow(), visit.study);
}

export function languageOf({ person, study }: Visit): string {
  return person.language ?? study.languages[0] ?? 'en';
}

export function hasConsented({ person }: Visit): boolean {
  return person.consentedAt !== null;
}

/** The only writer of events, so nothing that happens before consent is ever recorded. */
export async function record({ trx, now }: Moment, visit: Visit, kind: string, detail: object = {}): Promise<void> {
  if (!hasConsented(visit)) return;
  const { id: participantId, position } = visit.person;
  await trx
    .insertInto('events')
    .values({ participantId, at: now, kind, position, detail: JSON.stringify(detail) })
    .execute();
}

/** The first ending stands. */
export async function ended(moment: Moment, visit: Visit, outcome: Outcome): Promise<Visit> {
  if (visit.person.stage === 'ended') return visit;
  await record(moment, visit, 'ended', { outcome });
  return changed(moment, visit, { stage: 'ended', outcome, endedAt: moment.now });
}
