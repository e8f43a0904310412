import type { Arrangement } from '../design/cells.ts';
import type { AnswerValue, Question } from '../design/questions.ts';
import type { Outcome } from '../design/recruiting.ts';
import type { Study } from '../design/study.ts';
import type { Reason, Verdict } from '../review/vocabulary.ts';
import type { Origin, Pool } from '../store/tables.ts';
import type { Journey } from '../watch/participant-flow.ts';
import type { PlayedGame } from '../watch/played-games.ts';

/** Factor to level. */
export type Levels = Readonly<Record<string, string>>;

export interface StudyVersion {
  readonly version: number;
  readonly hash: string;
  readonly createdAt: number;
  readonly study: Study;
}

/** `otherDesign`: they completed a version whose factors or levels the analysed design does not have. */
export type Standing = 'analysed' | 'excluded' | 'otherDesign' | 'incomplete';

export interface PersonData {
  /** The pseudonym. */
  readonly id: string;
  readonly version: number;
  readonly pool: Pool;
  readonly origin: Exclude<Origin, 'preview'>;
  readonly language: string | null;
  /** These two are null before assignment. */
  readonly group: string | null;
  readonly arrangement: Arrangement | null;
  /** Of the between factors. Empty before assignment. */
  readonly levels: Levels;
  readonly outcome: Outcome | null;
  /** The outcome whose code an experimenter issued by hand. It plays no part in `standing`. */
  readonly issuedOutcome: Outcome | null;
  readonly arrivedAt: number;
  readonly consentedAt: number | null;
  readonly endedAt: number | null;
  /** From consent to the end. */
  readonly durationMs: number | null;
  readonly isExcluded: boolean;
  readonly exclusionReasons: readonly Reason[];
  /** Null where that rater has not decided. */
  readonly raterVerdicts: { readonly A: Verdict | null; readonly B: Verdict | null };
  readonly standing: Standing;
  /** Whether `standing` is `analysed`. The results without exclusions add those who are `excluded`. */
  readonly isAnalysed: boolean;
  readonly journey: Journey;
}

/** Every attempt at every game, the tutorial included. */
export interface GameData extends PlayedGame {
  /** Of the person's group, and of the game's condition if it has one. */
  readonly levels: Levels;
  /** It counts, is scored, and was played to its end. Whether its player is analysed is a separate matter. */
  readonly isUsable: boolean;
  /** Its row is open, and its person is gone. */
  readonly isSuspended: boolean;
}

/** An answer to a questionnaire or quiz. Free text is never among them. */
export interface AnswerData {
  readonly participantId: string;
  readonly position: number;
  readonly stepId: string;
  readonly questionId: string;
  readonly type: Exclude<Question['type'], 'text'> | 'quiz';
  /** A quiz's try, from 1. Elsewhere it is 1. */
  readonly attempt: number;
  readonly condition: string | null;
  /** The id of the teammate that the step is about. */
  readonly teammate: string | null;
  readonly round: number;
  readonly levels: Levels;
  /** As stored, so a teammate is given by id. See `conditionPlayedBy`. */
  readonly value: AnswerValue;
  readonly answeredAt: number;
}

/** What log headers say of the software that ran the analysed people's games. */
export interface Provenance {
  readonly packageVersions: readonly string[];
  readonly rulesVersions: readonly number[];
  readonly promptHashes: readonly string[];
}

/** One study's stored data, less logs, free text and platform ids. */
export interface StudyData {
  readonly name: string;
  readonly includeTest: boolean;
  /** Oldest first. */
  readonly versions: readonly StudyVersion[];
  /** The version whose factors and questions the analysis goes by. See `designVersionOf`. */
  readonly design: StudyVersion;
  /** All who arrived, in that order. Previews and unopened invitations are not among them. */
  readonly people: readonly PersonData[];
  /** These two are in the order of `people`, then of the timeline, then of attempts. */
  readonly games: readonly GameData[];
  readonly answers: readonly AnswerData[];
  /** People who were erased. Nothing else is known of them. */
  readonly erased: number;
  readonly unopenedInvitations: number;
  /** People in the test pool who were left out for lack of `includeTest`. */
  readonly testPeopleLeftOut: number;
  readonly provenance: Provenance;
}
