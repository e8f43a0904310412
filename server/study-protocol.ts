// What the server and a participant's page say to each other. No name from a study file is in it: steps, questions
// and options go by number, so that nothing here can tell a person which condition they are in.
import type { Hat, PictureName } from '../env/looks.ts';
import type { Rules } from '../env/rules.ts';
import type { Formation } from '../env/team/formation.ts';
import type { Outcome } from '../experiments/design/recruiting.ts';
import type { Arrival, DeviceReport, Drafting, Given, Saving, Submission } from '../experiments/flow/submission.ts';
import type { TeamReview } from '../experiments/teams/review-types.ts';
import type { Ticket } from './protocol.ts';

export { BUILTIN_PERSONA_FIELDS, PERSONA_EFFECTS, SHARED_MODEL_EXAMPLES } from '../agent/builtin/team/persona-words.ts';
export type { KeyEvent } from '../experiments/metrics/key-events.ts';
export type { MemberReview, Moment, ServedBurger, TeamReview } from '../experiments/teams/review-types.ts';
export type { Arrival, DeviceReport, Drafting, Given, Outcome, Saving, Submission };

/** All are POSTs of JSON. All but `arrive` and `ping` need `Authorization: Bearer TAB`. */
export const STUDY_ROUTES = {
  /** `Arrival` to `Welcome`. */
  arrive: '/api/study/arrive',
  /** Answers `{}` at once, for timing. */
  ping: '/api/study/ping',
  /** `Pulse` to `Sight`. */
  pulse: '/api/study/pulse',
  /** `Saving` to `{}`, once the answer is stored. */
  answer: '/api/study/answer',
  /** `Drafting` to `{}`, once the draft is stored. */
  draft: '/api/study/draft',
  /** `{ screen }` to `Reviewing`. It is too long to come with each pulse. */
  review: '/api/study/review',
  /** `Submission` to `Sight`. */
  submit: '/api/study/submit',
  /** `{ screen }` to `Playing`. It starts the screen's game, or leads back into it. */
  play: '/api/study/play',
  /** `Stopping` to `Sight`. */
  stop: '/api/study/stop',
} as const;

export const PULSE_MS = 5000;
/** While a game ticks, its socket brings all news, so a pulse has only the lease to renew. */
export const PULSE_IN_PLAY_MS = 30_000;

export interface Welcome extends Sight {
  /**
   * This tab's secret. A later arrival replaces it, and requests with it are then refused as `replaced`.
   * After an erasure they are refused as `gone`, and arriving again gives the exit. Null if nothing more can be done.
   */
  readonly tab: string | null;
}

export interface Pulse {
  /** Whether the person has used a key or the mouse since the last pulse. Only that renews their lease. */
  readonly isActive: boolean;
}

export interface Stopping {
  readonly erase: boolean;
}

export interface Playing extends Sight {
  /** Null if the screen has no game left to play. */
  readonly ticket: Ticket | null;
}

/** All that the page shows. */
export interface Sight {
  /** Opaque. It changes whenever the person moves on, and with each try of a quiz. */
  readonly screen: string;
  readonly title: string;
  readonly language: string;
  /** The study's replacements for the page's own words, by dotted key. */
  readonly words: Readonly<Record<string, string>>;
  /** The share of the study that is done, from 0 to 1. */
  readonly progress: number;
  readonly isTest: boolean;
  /** The person came by a preview link. */
  readonly isPreview?: boolean;
  /** This browser has shown no more than a guessable id, so it sees no saved answers and cannot erase. */
  readonly isGuest?: boolean;
  readonly view: View;
}

export interface TeammateView {
  readonly name: string;
  readonly hat: Hat;
}

/** `body` and the texts of cards are in the study file's small markup. Every other text is plain. */
interface Headed {
  readonly title: string;
  readonly body: string;
}

export interface CardView {
  readonly picture: PictureName;
  readonly title: string;
  readonly text: string;
}

export interface OptionView {
  readonly label: string;
  readonly hat?: Hat;
}

export type QuestionView = {
  readonly text: string;
  readonly isOptional: boolean;
  readonly saved: Given | null;
  /** In a quiz: set if the last try's answer was wrong. It may be empty. */
  readonly hint?: string;
} & (
  | { readonly type: 'likert'; readonly labels: readonly string[] }
  | { readonly type: 'choice'; readonly options: readonly OptionView[]; readonly isMultiple: boolean }
  | { readonly type: 'ranking'; readonly options: readonly OptionView[] }
  | { readonly type: 'number'; readonly min: number | null; readonly max: number | null; readonly isWhole: boolean }
  | { readonly type: 'text'; readonly maxLength: number }
);

export interface PageView extends Headed {
  readonly type: 'page' | 'debrief';
  readonly cards: readonly CardView[];
  readonly teammates: readonly TeammateView[];
  /** For the pictures: the kitchen and rules of the study's games. */
  readonly kitchen: { readonly rows: readonly string[]; readonly rules: Rules };
}

export interface FormView extends Headed {
  readonly type: 'quiz' | 'questionnaire';
  readonly questions: readonly QuestionView[];
  /** The teammate whom the questions are about. */
  readonly teammate: TeammateView | null;
  /** Null for a questionnaire. */
  readonly triesLeft: number | null;
}

export interface GameView extends Headed {
  readonly type: 'game' | 'tutorial';
  readonly teammate: TeammateView | null;
  /** In a team's game, which has no `teammate`. */
  readonly team?: Formation;
  readonly isScored: boolean;
  readonly seconds: number;
  readonly messageKeys: boolean;
  readonly pauseButton: boolean;
  /** `over`: the game is stored, and a submission moves on. A submission before that is refused. */
  readonly status: 'ready' | 'running' | 'over';
  /** The researchers have let the person play this game again. */
  readonly isRetry?: boolean;
  /** The last attempt was cut short and could not be resumed, so the game starts again. */
  readonly isRestart?: boolean;
  /** Once it is over. */
  readonly result: { readonly score: number; readonly served: number; readonly isFinished: boolean } | null;
}

/** The five stages in which a person forms a team. A submission with any of `flawsOf` is refused. */
export interface BuilderView extends Headed {
  readonly type: 'form';
  /** The saved draft, or else the team that was formed last, or else a starter, which has flaws. */
  readonly team: Formation;
  /** The draft's, from 0. */
  readonly stage: number;
  /** Whether the person has formed a team before. */
  readonly isRevision: boolean;
  /** What the agents think with, to say which fields of a persona count. Null if that could unblind. */
  readonly mind: 'builtin' | 'llm' | null;
}

/** The page asks the route `review` for what to show. A submission moves on, whether or not that has come. */
export interface ReflectView extends Headed {
  readonly type: 'reflect';
}

export interface Reviewing {
  /** Null if the person's last game with a team was never played, or cannot be read. */
  readonly review: TeamReview | null;
}

export interface ExitView {
  readonly type: 'exit';
  readonly outcome: Outcome;
  readonly isErased: boolean;
  /** Both are withheld from a browser that has shown no more than a guessable id. */
  readonly code: string | null;
  readonly url: string | null;
  /** Whether "stop and delete" is still offered. */
  readonly mayErase: boolean;
}

export type View =
  /** No record is made: the link lacks its id, is a platform's preview, or came from the console and is void. */
  | { readonly type: 'closed'; readonly reason: 'badLink' | 'preview' | 'expired' }
  | { readonly type: 'waiting'; readonly ahead: number; readonly secondsLeft: number }
  | { readonly type: 'device'; readonly minWidth: number; readonly minHeight: number; readonly maxRoundTripMs: number }
  | { readonly type: 'language'; readonly languages: readonly string[] }
  | ({ readonly type: 'consent' } & Headed)
  | PageView
  | FormView
  | GameView
  | BuilderView
  | ReflectView
  | ExitView;
