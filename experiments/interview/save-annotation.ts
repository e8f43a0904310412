import { isDeepStrictEqual } from 'node:util';
import { type AuditEntry, audit } from '../audit/audit.ts';
import type { Db } from '../store/store.ts';
import type { Annotation } from '../turns/vocabulary.ts';
import { BLANK_ANNOTATION, type SavedAnnotation, type Stamp } from './annotation.ts';
import { savedAnnotationOf } from './read-annotations.ts';

/** Typing is saved at every pause, and a run of such saves is one entry in the audit trail. */
const SAME_CHANGE_MS = 5 * 60_000;

export interface Saving extends SavedAnnotation {
  readonly gameId: string;
  /** The save that the editor's first change started from, or that they chose to replace. */
  readonly over: Stamp | null;
}

export async function savedAnnotations(db: Db, gameId: string): Promise<SavedAnnotation[]> {
  const rows = await db
    .selectFrom('turnAnnotations')
    .selectAll()
    .where('gameId', '=', gameId)
    .orderBy('turn')
    .execute();
  return rows.map(savedAnnotationOf);
}

/** Refuses to replace what its editor has not seen. A save that comes twice, or after a later one, changes nothing. */
export async function saveAnnotation(
  trx: Db,
  { gameId, turn, annotation, stamp, over }: Saving,
  who: Omit<AuditEntry, 'action' | 'summary'>,
): Promise<'stored' | 'conflict'> {
  const rows = trx.selectFrom('turnAnnotations').selectAll().where('gameId', '=', gameId).where('turn', '=', turn);
  const row = await rows.executeTakeFirst();
  const before = row && savedAnnotationOf(row);
  if (before?.stamp.editor === stamp.editor) {
    if (before.stamp.edit >= stamp.edit) return 'stored';
  } else if (before && !isDeepStrictEqual(before.stamp, over) && !isDeepStrictEqual(before.annotation, annotation)) {
    return 'conflict';
  }
  const { codes, triggers, factors, comment } = annotation;
  const values = {
    codes: codes && JSON.stringify(codes),
    triggers: JSON.stringify(triggers),
    factors: JSON.stringify(factors),
    comment,
    ...stamp,
    at: who.at,
  };
  await trx
    .insertInto('turnAnnotations')
    .values({ gameId, turn, ...values })
    .onConflict((conflict) => conflict.columns(['gameId', 'turn']).doUpdateSet(values))
    .execute();
  const changes = changesBetween(before?.annotation ?? BLANK_ANNOTATION, annotation);
  const summary = `Turn ${turn} of game ${gameId}: ${changes.join('; ')}.`;
  if (changes.length > 0) await auditOnce(trx, { ...who, action: 'turnAnnotated', summary });
  return 'stored';
}

/** Of free text it says only that it changed. */
function changesBetween(before: Annotation, after: Annotation): string[] {
  const words: Record<keyof Annotation, string> = {
    codes: after.codes ? `set the codes to ${after.codes.join(', ') || 'none'}` : 'reset the codes to the log’s',
    triggers: `set the triggers to ${after.triggers.join(', ') || 'none'}`,
    factors: `edited the enabling factors (${Object.keys(after.factors).join(', ') || 'none'})`,
    comment: 'edited the comment',
  };
  const parts = Object.keys(words) as (keyof Annotation)[];
  return parts.filter((part) => !isDeepStrictEqual(before[part], after[part])).map((part) => words[part]);
}

async function auditOnce(trx: Db, entry: AuditEntry): Promise<void> {
  const last = await trx
    .selectFrom('auditEntries')
    .select(['summary', 'at'])
    .where('participantId', '=', entry.participantId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (last?.summary !== entry.summary || entry.at - last.at > SAME_CHANGE_MS) await audit(trx, entry);
}
