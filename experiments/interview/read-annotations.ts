import { holdsTable } from '../store/formats.ts';
import type { TurnAnnotationsTable } from '../store/interview-tables.ts';
import type { Db } from '../store/store.ts';
import type { Annotation } from '../turns/vocabulary.ts';
import { isBlank, type SavedAnnotation } from './annotation.ts';

/** By game's id, then by turn's number. A turn of which nothing is recorded has no entry. */
export type StudyAnnotations = ReadonlyMap<string, ReadonlyMap<number, Annotation>>;

/** Of both pools. A database of format 1 has none. */
export async function readAnnotations(db: Db, study: string): Promise<StudyAnnotations> {
  const byGame = new Map<string, Map<number, Annotation>>();
  if (!(await holdsTable(db, 'turnAnnotations'))) return byGame;
  const rows = await db
    .selectFrom('turnAnnotations')
    .innerJoin('games', 'games.id', 'turnAnnotations.gameId')
    .innerJoin('participants', 'participants.id', 'games.participantId')
    .selectAll('turnAnnotations')
    .where('participants.study', '=', study)
    .orderBy('gameId')
    .orderBy('turn')
    .execute();
  for (const row of rows) {
    const { turn, annotation } = savedAnnotationOf(row);
    if (!isBlank(annotation)) byGame.set(row.gameId, (byGame.get(row.gameId) ?? new Map()).set(turn, annotation));
  }
  return byGame;
}

export function savedAnnotationOf(row: TurnAnnotationsTable): SavedAnnotation {
  const { turn, codes, triggers, factors, comment, editor, edit } = row;
  return {
    turn,
    annotation: {
      codes: codes === null ? null : JSON.parse(codes),
      triggers: JSON.parse(triggers),
      factors: JSON.parse(factors),
      comment,
    },
    stamp: { editor, edit },
  };
}
