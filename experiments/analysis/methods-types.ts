import type { Rules } from '../../env/rules.ts';
import type { Timing } from '../metrics/timing.ts';
import type { Summary, Tally } from './summary-types.ts';

export type Percentiles = Omit<Timing, 'histogram'>;

/** Of the analysed people and their games, unless it says otherwise. */
export interface MethodsFacts {
  /** The first arrival and the last end, as YYYY-MM-DD in UTC. Null if nobody is analysed. */
  readonly dates: { readonly first: string; readonly last: string } | null;
  readonly n: number;
  /** From the questions `age` and `gender`. Null if the study has none. */
  readonly age: Summary | null;
  readonly gender: readonly Tally[] | null;
  readonly languages: readonly Tally[];
  /** From consent to the end. */
  readonly minutes: Summary;
  /** Such as `4 (communication, between participants) × 2 (tom, within participants)`. */
  readonly design: string;
  /** How the conditions were ordered, in a whole sentence. Null with no within factor. */
  readonly counterbalancing: string | null;
  readonly games: readonly GameFacts[];
  readonly layouts: Readonly<Record<string, readonly string[]>>;
  /** The study's seed, which also seeds the bootstrap. */
  readonly seed: number;
  /** The minds that the games' receipts name: `llm`, `builtin` or a module's path. */
  readonly minds: readonly string[];
  /** The programs and modules that were teammates. Absent if there were none. */
  readonly ownPlayers?: readonly string[];
  /** The model that was asked for, and the ids that its server returned. */
  readonly requestedModels: readonly string[];
  readonly returnedModels: readonly string[];
  readonly promptHashes: readonly string[];
  /** Those that anyone arrived on. */
  readonly versions: readonly VersionFacts[];
  /** Of mtom-kitchen. */
  readonly collectedWith: readonly string[];
  readonly analysedWith: string;
  readonly rulesVersions: readonly number[];
  /** In ms. Null if no game measured it, as in a fast rehearsal. */
  readonly tickLateness: Percentiles | null;
  readonly roundTrip: Percentiles | null;
  /** In a whole sentence. */
  readonly bonus: string;
  readonly analysis: AnalysisFacts;
}

/** A game step, once for each different layout and set of rules that it is played with. */
export interface GameFacts {
  readonly stepId: string;
  readonly kind: 'practice' | 'solo' | 'team';
  /** The factor levels that play it this way. A factor that makes no difference is left out. */
  readonly levels: Readonly<Record<string, readonly string[]>>;
  /** For each condition, in a repeat over conditions. */
  readonly rounds: number;
  readonly seconds: number;
  readonly layout: string;
  readonly rules: Rules;
  /** Of the orders, by round. */
  readonly seeds: readonly number[];
}

export interface VersionFacts {
  readonly version: number;
  readonly hash: string;
  readonly arrived: number;
  readonly analysed: number;
  /** Whether the analysis takes its factors and questions from this one. */
  readonly isDesign: boolean;
}

export interface AnalysisFacts {
  readonly refits: number;
  /** The rules on who and what is analysed, and how, in whole sentences. */
  readonly rules: readonly string[];
  /** The questions with a role of their own, and whether the study file named each or it was inferred. */
  readonly roles: readonly {
    readonly role: string;
    readonly questions: readonly string[];
    readonly isInferred: boolean;
  }[];
}
