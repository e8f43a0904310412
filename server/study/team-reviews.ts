import { teamNameAt } from '../../experiments/design/plan.ts';
import type { Visit } from '../../experiments/flow/visit.ts';
import { counts } from '../../experiments/store/counted-attempt.ts';
import { readLogText } from '../../experiments/store/log-archive.ts';
import type { Db } from '../../experiments/store/store.ts';
import { reviewOf } from '../../experiments/teams/review.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import type { Reviewing } from '../study-protocol.ts';
import { lastAttempt } from './game-rows.ts';

/** Which of a person's games is to be reviewed. */
export interface ReviewOrder {
  readonly participantId: string;
  readonly position: number;
}

/** The last game of a team before the `reflect` step in front of a person. Null on any other step. */
export function reviewOrderOf({ person, study, plan, planned }: Visit): ReviewOrder | null {
  if (planned?.step.type !== 'reflect') return null;
  const position = plan.slice(0, person.position).findLastIndex((earlier) => teamNameAt(study, earlier) !== undefined);
  return { participantId: person.id, position };
}

/** It replays the game, so it runs in the reading thread. An abandoned game is reviewed as far as it went. */
export async function teamReview(db: Db, { participantId, position }: ReviewOrder): Promise<Reviewing> {
  const attempt = await lastAttempt(db, participantId, position);
  const text = attempt && counts(attempt) ? await readLogText(db, attempt.id) : null;
  return { review: text === null ? null : reviewOf(parseLog(text)) };
}
