import { auditTrail } from '../../experiments/audit/audit-trail.ts';
import type { Db } from '../../experiments/store/store.ts';
import { teamReview } from '../study/team-reviews.ts';
import { interviewReads } from './interview-reads.ts';
import { payReads } from './pay-reads.ts';
import { replayReads } from './replay-reads.ts';
import { reviewReads } from './review-reads.ts';
import { watchReads } from './watch-reads.ts';

/** What `context.read` can run. Arguments must survive `structuredClone`, and results `JSON.stringify`. */
export const READS = {
  auditTrail,
  teamReview,
  ...interviewReads,
  ...payReads,
  ...replayReads,
  ...reviewReads,
  ...watchReads,
} satisfies Record<string, (db: Db, args: never) => Promise<unknown>>;

export type Reads = typeof READS;
