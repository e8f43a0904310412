// The database as queries see it. Times are ms since 1970, JSON is kept in text, and no column is a boolean.
import type { Generated } from 'kysely';
import type { Outcome, Platform } from '../design/recruiting.ts';
import type { Ending } from '../trial/log-format.ts';
import type { AuditEntriesTable, ConsoleSessionsTable } from './console-tables.ts';
import type { TurnAnnotationsTable } from './interview-tables.ts';
import type { ClosedGroupsTable, PayBatchesTable, PayDecisionsTable, PaymentsTable } from './pay-tables.ts';
import type { FinalDecisionsTable, RaterDecisionsTable, RatersTable } from './review-tables.ts';
import type { IntakePausesTable, InvitationsTable, PreviewLinksTable, TargetsTable } from './run-tables.ts';
import type { FormationsTable } from './team-tables.ts';
import type { NotesTable } from './watch-tables.ts';

export const POOLS = ['test', 'live'] as const;
/** Test and live data are counted, balanced and exported apart. */
export type Pool = (typeof POOLS)[number];

/** A `preview` takes no slot in either pool. `simulated` is always test data. */
export type Origin = 'link' | 'simulated' | 'preview' | 'invited';

/** Before the timeline come a wait for a place, the device check and the choice of language. */
export type Stage = 'waiting' | 'device' | 'language' | 'timeline' | 'ended';

export type GameKind = 'tutorial' | 'practice' | 'solo' | 'team';

/** `interrupted`: the server stopped during the game. */
export type GameEnding = Ending | 'interrupted';

export interface SettingsTable {
  key: string;
  value: string;
}

export interface StudiesTable {
  name: string;
  /** Where new arrivals go. */
  pool: Pool;
  createdAt: number;
}

export interface StudyVersionsTable {
  study: string;
  /** From 1. */
  version: number;
  hash: string;
  /** JSON of the `Study`. */
  content: string;
  createdAt: number;
}

export interface ParticipantsTable {
  /** A random pseudonym. */
  id: string;
  study: string;
  /** A person keeps the version with which they began. */
  version: number;
  pool: Pool;
  origin: Origin;
  stage: Stage;
  /** An index into their plan. */
  position: number;
  outcome: Outcome | null;
  language: string | null;
  groupId: string | null;
  /** JSON of the `Arrangement`. */
  arrangement: string | null;
  consentHash: string | null;
  /** Of the secret that the newest tab holds. */
  tabHash: string | null;
  arrivedAt: number;
  consentedAt: number | null;
  assignedAt: number | null;
  /** Until then, an unfinished person holds their place and slot. */
  leaseUntil: number;
  endedAt: number | null;
  excludedAt: number | null;
  /** The outcome whose code an experimenter issued by hand. See `exitOutcomeOf`. */
  issuedOutcome: Outcome | null;
  /** When they first did. */
  codeIssuedAt: number | null;
}

/** The only link between a pseudonym and a platform's id. */
export interface IdentitiesTable {
  participantId: string;
  study: string;
  pool: Pool;
  platform: Platform;
  /** Keyed. Unique within a study and pool. */
  idHash: string;
  platformId: string | null;
  /** JSON of the link's other kept parameters. */
  kept: string;
  /** Of a secret kept in the browser in which the person began. */
  browserHash: string;
}

/** What outlives erasure, so that nobody takes part or is paid twice. */
export interface ErasedIdsTable {
  study: string;
  pool: Pool;
  idHash: string;
  paidCents: number;
}

/** The anonymous count of people who were erased. */
export interface ErasureCountsTable {
  study: string;
  pool: Pool;
  count: number;
}

export interface AnswersTable {
  participantId: string;
  position: number;
  questionId: string;
  /** A quiz's try, from 1. Elsewhere it is 1. */
  attempt: number;
  stepId: string;
  condition: string | null;
  round: number;
  /** JSON of the `AnswerValue`. An answer that is taken back loses its row. */
  value: string;
  answeredAt: number;
}

/** What happened to a person from their consent on, in order. */
export interface EventsTable {
  id: Generated<number>;
  participantId: string;
  at: number;
  /** Such as `consented`, `stepDone`, `quizFailed`, `assigned`, `returned` and `ended`. */
  kind: string;
  position: number;
  /** JSON. Never free text or a platform's id. */
  detail: string;
}

export interface GamesTable {
  /** Random. */
  id: string;
  participantId: string;
  position: number;
  /** From 1. Another follows a fault of the server's, a game in which no tick was played, or a granted retry. */
  attempt: number;
  stepId: string;
  kind: GameKind;
  condition: string | null;
  teammate: string | null;
  round: number;
  startedAt: number;
  endedAt: number | null;
  /** These four are null while the game runs. */
  ending: GameEnding | null;
  score: number | null;
  /** JSON of the `Metrics`. */
  metrics: string | null;
  /** JSON of the `Health`. */
  health: string | null;
  /** When a retry was granted. See `counts`. */
  supersededAt: number | null;
}

/** A running game's log, as whole lines. */
export interface LogChunksTable {
  gameId: string;
  seq: number;
  text: string;
}

/** An ended game's log, which takes the place of its chunks. */
export interface LogsTable {
  gameId: string;
  gzip: Uint8Array;
}

export interface Tables {
  settings: SettingsTable;
  studies: StudiesTable;
  studyVersions: StudyVersionsTable;
  participants: ParticipantsTable;
  identities: IdentitiesTable;
  erasedIds: ErasedIdsTable;
  erasureCounts: ErasureCountsTable;
  notes: NotesTable;
  answers: AnswersTable;
  formations: FormationsTable;
  events: EventsTable;
  games: GamesTable;
  logChunks: LogChunksTable;
  logs: LogsTable;
  turnAnnotations: TurnAnnotationsTable;
  raters: RatersTable;
  raterDecisions: RaterDecisionsTable;
  finalDecisions: FinalDecisionsTable;
  intakePauses: IntakePausesTable;
  targets: TargetsTable;
  previewLinks: PreviewLinksTable;
  invitations: InvitationsTable;
  payDecisions: PayDecisionsTable;
  closedGroups: ClosedGroupsTable;
  payBatches: PayBatchesTable;
  payments: PaymentsTable;
  consoleSessions: ConsoleSessionsTable;
  auditEntries: AuditEntriesTable;
}
