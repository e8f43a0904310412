import type { Seat } from '../../env/actions.ts';
import type { Intent, Message } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { Macro } from '../macros.ts';
import type { ModuleSpec } from '../player-spec.ts';
import type { Concurrency } from '../process/concurrency.ts';
import type { PlanItem } from '../process/plan.ts';
import type { Task } from '../tasks.ts';
import {
  ON_DEMAND_MODULES,
  type OnDemandModule,
  type OnDemandResults,
  type Questions,
  type Uses,
} from './on-demand.ts';
import type { TaskUnderWay } from './questions.ts';

/** The paper's four, which run on a schedule. */
export const MODULES = ['theoryOfMind', 'reflection', 'policy', 'message'] as const;
export type ScheduledModule = (typeof MODULES)[number];

export type Module = ScheduledModule | OnDemandModule;
export const ALL_MODULES: readonly Module[] = [...MODULES, ...ON_DEMAND_MODULES];

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A belief or guideline: words that any mind can read, and optional JSON for the mind that wrote it. */
export interface Insight {
  readonly text: string;
  readonly data?: unknown;
}

export interface Advice {
  readonly thought: string;
  /** Replaces the hands' list. An empty list changes nothing. */
  readonly tasks: readonly Task[];
  /** Why each bad task in the reply was left out. */
  readonly dropped: readonly string[];
}

/** Null text is silence. `intent` is the work that the text announces, if it announces any. */
export interface Remark {
  readonly text: string | null;
  readonly intent: Intent | null;
}

/** What each module gives. */
export interface Results extends OnDemandResults {
  readonly theoryOfMind: Insight;
  readonly reflection: Insight;
  readonly policy: Advice;
  readonly message: Remark;
}

/** One conversation with a model server, as the log keeps it. Unknown counts are null, never 0. */
export interface Exchange {
  readonly prompt: readonly { readonly role: string; readonly content: string }[];
  /** The request's other fields, as they were last sent. */
  readonly parameters?: Readonly<Record<string, unknown>> | undefined;
  readonly reply: string | null;
  /** The id that the server returned. */
  readonly model: string | null;
  readonly latencyMs: number;
  readonly attempts: number;
  readonly inputTokens: number | null;
  readonly outputTokens: number | null;
  readonly costUsd: number | null;
}

/** `invalid`: an answer came but cannot be used. `failed`: no answer came. */
export type Reply<Result> = { readonly exchange?: Exchange | undefined } & (
  | { readonly status: 'valid'; readonly result: Result }
  | { readonly status: 'invalid' | 'failed'; readonly reason: string }
);

/** What a module is told when it is called. The history comes through `Mind.observe`. */
export interface Briefing {
  readonly view: SeatView;
  /** The latest to have arrived. With theory of mind off there is never a belief. */
  readonly belief: Insight | null;
  readonly guideline: Insight | null;
  readonly tasks: readonly Task[];
  readonly macro: Macro | null;
  /** Other seats' messages since this module was last called. */
  readonly unanswered: readonly Message[];
  /** Aborted when the game ends. */
  readonly signal: AbortSignal;
  /** Absent unless the teammate logs its process. Null between tasks. */
  readonly task?: TaskUnderWay | null | undefined;
  /** The directions that hold until they are lifted: `keepDoing`, `leave` and `leaveAlone`. */
  readonly standing?: readonly PlanItem[] | undefined;
}

export type Briefings = { readonly [M in Module]: M extends OnDemandModule ? Briefing & Questions[M] : Briefing };
export type Ask<M extends Module> = (briefing: Briefings[M]) => Reply<Results[M]> | Promise<Reply<Results[M]>>;

/** A promised reply must settle by a deadline of the mind's own. */
export type Modules = { readonly [M in Module]: Ask<M> };

/** Every module, each made in the same way. */
export function modulesFrom(make: <M extends Module>(module: M) => Ask<M>): Modules {
  return Object.fromEntries(ALL_MODULES.map((module) => [module, make(module)])) as Modules;
}

/** The slow half of one teammate in one game. */
export interface Mind extends Modules {
  /** Called on every tick, before any module. It must be quick. */
  observe(view: SeatView): void;
  /**
   * Whether its replies cost nothing and follow from what it has been shown. Only such a mind is asked its earlier
   * questions again when a game is rebuilt from its log, which brings back whatever answering them did to it.
   */
  readonly isRepeatable?: boolean;
  /** The modules of a repeatable mind that are not: a user's own, which may cost money. */
  readonly askedOnce?: readonly Module[];
}

/** What a mind may do. It is never told the name of a study's condition. */
export interface Capabilities {
  readonly seat: Seat;
  readonly tom: boolean;
  readonly maySpeak: boolean;
  readonly mayHear: boolean;
  readonly language: Language;
  /** Ticks between calls of the policy and message modules: the stretch of play that they look back on. */
  readonly recentTicks: number;
  /** Absent unless the teammate logs its process, takes directions or is aware. */
  readonly concurrency?: Concurrency | undefined;
  /** Absent unless the teammate is a member of a formed team. */
  readonly team?: Formation | undefined;
}

/** Makes a mind for each game, and says in the log's header which kind it was. */
export interface MindSource {
  /** `builtin`, `llm`, or a module's path as it was written. */
  readonly kind: string;
  /** Of a module only: the kind of mind that supplies what it leaves out, and the hash of its file. */
  readonly base?: string | undefined;
  readonly hash?: string | undefined;
  /** What another thread needs to load the module. Logs do not hold it. */
  readonly module?: ModuleSpec | undefined;
  readonly model?: string | undefined;
  readonly promptHash?: string | undefined;
  /** `promptHash`, widened to the on-demand modules that a teammate with these options asks. */
  readonly promptHashWith?: ((uses: Uses) => string) | undefined;
  create(capabilities: Capabilities): Mind;
}
