// Everything that a report shows, as plain JSON. Every number is finite. What cannot be computed is null where the
// count beside it gives the reason, and elsewhere a `Problem`. Shares run from 0 to 1.
import type { Combination } from '../design/cells.ts';
import type { Agreement } from '../review/agreement.ts';
import type { Reason } from '../review/vocabulary.ts';
import type { Factor, ModelResult } from '../statistics/model-result.ts';
import type { ModelUse } from '../watch/model-use.ts';
import type { ParticipantFlow } from '../watch/participant-flow.ts';
import type { MethodsFacts } from './methods-types.ts';
import type { PreferenceFindings } from './preference-types.ts';
import type { Box, Problem, Share, Summary, Tally } from './summary-types.ts';
import type { TeamFindings } from './team-findings.ts';
import type { TurnFindings } from './turn-findings.ts';

export type * from './methods-types.ts';
export type * from './preference-types.ts';
export type * from './summary-types.ts';

export interface Findings {
  readonly study: { readonly name: string; readonly title: string };
  readonly source: Source;
  /** What a reader must know before any result, in whole sentences. */
  readonly cautions: readonly string[];
  readonly design: Design;
  readonly sample: SampleFindings;
  /** Best score, contribution rate, failure count, message count, duplicated work, then the statements in the order asked. */
  readonly outcomes: readonly OutcomeFindings[];
  /** Of the analysed sample. */
  readonly preference: PreferenceFindings;
  /** The same with the excluded people put back. Null if nobody is excluded. */
  readonly preferenceWithoutExclusions: PreferenceFindings | null;
  /** The other metrics, for the analysed sample. Those that no game has are left out. */
  readonly descriptives: readonly MetricDescriptives[];
  /** Every coded question that is not a modelled statement, for the analysed sample. */
  readonly questions: readonly QuestionDescriptives[];
  readonly treatment: TreatmentFindings;
  /** Only for a study with turns. */
  readonly turns?: TurnFindings;
  /** Only for a study with teams. */
  readonly teams?: TeamFindings;
  readonly methods: MethodsFacts;
}

export interface Source {
  readonly kind: 'live' | 'test' | 'mixed' | 'none';
  /** People who arrived. The simulated are part of `test`. */
  readonly live: number;
  readonly test: number;
  readonly simulated: number;
  /** A few words for every page and figure, such as `Simulated participants`. Null for live data alone. */
  readonly label: string | null;
}

export interface Design {
  /** Between factors first. */
  readonly factors: readonly Factor[];
  /** With no factor of its kind, each list has one entry, `all`. */
  readonly groups: readonly Combination[];
  readonly conditions: readonly Combination[];
}

/** Ids from `Design`. */
export interface CellId {
  readonly group: string;
  readonly condition: string;
}

export interface SampleFindings {
  readonly arrived: number;
  readonly assigned: number;
  readonly completed: number;
  /** These three add up to `completed`. */
  readonly excluded: number;
  readonly otherDesign: number;
  readonly analysed: number;
  /** Neither is part of `arrived`. */
  readonly erased: number;
  readonly unopenedInvitations: number;
  /** The flow in a few boxes, for a diagram: arrived, consented, assigned, completed, analysed. */
  readonly stages: readonly FlowStage[];
  /** The flow step by step. */
  readonly flow: ParticipantFlow;
  /** A person may have several. */
  readonly exclusionReasons: readonly Tally<Reason>[];
  readonly groups: readonly GroupSize[];
  readonly counterbalance: readonly ArrangementCount[];
  /** Scored games of the analysed people. `replaced` are attempts that a retry or a fault set aside. */
  readonly games: { readonly used: number; readonly abandoned: number; readonly replaced: number };
  readonly raterAgreement: Agreement;
}

export interface FlowStage {
  readonly id: 'arrived' | 'consented' | 'assigned' | 'completed' | 'analysed';
  readonly label: string;
  readonly count: number;
  /** Why people got this far and not to the next stage. The counts add up to the difference. */
  readonly lost: readonly Tally[];
}

export interface GroupSize {
  readonly group: string;
  readonly assigned: number;
  readonly completed: number;
  readonly excluded: number;
  readonly analysed: number;
}

export interface ArrangementCount {
  /** Such as `on (Pico), then off (Juno)`. */
  readonly label: string;
  /** Analysed people, in the order of `Design.groups`. */
  readonly counts: readonly number[];
}

export interface OutcomeFindings {
  /** `bestScore`, `contributionRate`, `failureCount`, `messageCount`, or a statement's id. */
  readonly id: string;
  readonly kind: 'metric' | 'statement';
  /** Short, for a heading or an axis. */
  readonly label: string;
  /** A metric's definition, or a statement's wording. */
  readonly description: string;
  /** What one row of the model is, such as `one game`. */
  readonly unit: string;
  /** A statement's labels, coded from 1. */
  readonly scale: readonly string[] | null;
  /** Whether it gets one of the main figures. */
  readonly isHeadline: boolean;
  /** In whole sentences, such as which groups have no such outcome. */
  readonly notes: readonly string[];
  readonly analysed: OutcomeResult;
  /** With the excluded people put back. Null if nobody is excluded. */
  readonly withoutExclusions: OutcomeResult | null;
}

export interface OutcomeResult {
  readonly model: ModelResult;
  /** Every cell that can have this outcome, by group and then condition. */
  readonly cells: readonly OutcomeCell[];
}

export interface OutcomeCell extends CellId {
  /** Of the model's rows. */
  readonly summary: Summary;
  /** One value for each person, the mean of their rows, in ascending order. */
  readonly points: readonly number[];
  /** Of `points`. Null if there are none. */
  readonly box: Box | null;
}

export interface MetricDescriptives {
  readonly id: string;
  readonly family: 'score' | 'failures' | 'messages' | 'fluency' | 'sayDo';
  readonly label: string;
  /** What one value is, such as `one game`. */
  readonly unit: string;
  readonly isShare: boolean;
  readonly overall: Summary;
  /** The condition is null for solo games, which are given by group. */
  readonly cells: readonly { readonly group: string; readonly condition: string | null; readonly summary: Summary }[];
}

export interface QuestionDescriptives {
  readonly id: string;
  readonly type: 'likert' | 'number' | 'choice' | 'ranking';
  readonly text: string;
  readonly overall: AnswerSummary;
  /** The condition is null for a question that is asked outside the conditions. */
  readonly cells: readonly (AnswerSummary & { readonly group: string; readonly condition: string | null })[];
}

export interface AnswerSummary {
  readonly answers: number;
  /** For a Likert statement or a number. */
  readonly summary: Summary | null;
  /** For a choice or a ranking. A teammate is given as the condition that it played. */
  readonly options: readonly OptionSummary[];
}

/** For a ranking, `count` and `share` are of first places. */
export interface OptionSummary extends Tally {
  readonly share: number | null;
  /** From 1. Null for a choice. */
  readonly meanRank: number | null;
}

/** One program or module in the teammate's seat, over some games. The last three count ticks. */
export interface OutsideUse {
  readonly player: string;
  readonly games: number;
  readonly failed: number;
  readonly onTime: number;
  readonly late: number;
  readonly invalid: number;
}

/** Over the finished team games of all who completed, excluded or not, since a failed treatment is a reason to exclude. */
export interface TreatmentFindings {
  /** What ran the teammates, in whole sentences. It says so if the built-in mind stood in for a model. */
  readonly statement: string;
  /** Of the games whose teammate has a mind or is the researcher's own, those whose receipt is not flagged. */
  readonly delivered: Share;
  /** The same for the analysed people alone. */
  readonly deliveredInAnalysed: Share;
  readonly cells: readonly (CellId & { readonly delivered: Share })[];
  /** Calls, failures and latency, by kind of call. */
  readonly modelUse: { readonly cells: readonly (CellId & ModelUse)[] } | Problem;
  /** Absent unless a program or a module played. */
  readonly outside?: readonly (CellId & OutsideUse)[];
  /** Where cells differ in latency or failures by enough to confound a result, in whole sentences. */
  readonly warnings: readonly string[];
}
