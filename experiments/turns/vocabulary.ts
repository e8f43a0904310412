// CLEO's coding scheme (Son et al.). The console's pages bundle this file, so it imports only types.
import type { TaskOutcome } from '../../agent/process/process-notes.ts';
import type { Burger } from '../../env/items.ts';

export const CATEGORIES = ['handsOff', 'observational', 'concurrent', 'directive', 'terminating'] as const;
export type Category = (typeof CATEGORIES)[number];

export const CATEGORY_OF = {
  fullDelegation: 'handsOff',
  monitoring: 'observational',
  intermediateResult: 'concurrent',
  artifactTakeover: 'concurrent',
  sameSubtask: 'concurrent',
  pendingSubtask: 'concurrent',
  demonstration: 'concurrent',
  steering: 'directive',
  taskSwitch: 'directive',
  stop: 'terminating',
} as const satisfies Record<string, Category>;
export type Code = keyof typeof CATEGORY_OF;
export const CODES = Object.keys(CATEGORY_OF) as [Code, ...Code[]];

/** A log cannot show where a person looks. */
export const INFERRED_CODES: readonly Code[] = ['monitoring'];

export const TRIGGERS = [
  'ideaSparked',
  'earlyResult',
  'readyForDetail',
  'taskMisread',
  'qualityDrop',
  'newTask',
] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const ENABLING_FACTORS = ['mentalModel', 'taskImportance', 'preferredIntervention', 'expectedResponse'] as const;
export type EnablingFactor = (typeof ENABLING_FACTORS)[number];

/** One stretch of ticks that earned a code. */
export interface Episode {
  readonly code: Code;
  readonly from: number;
  readonly to: number;
  /** What the log shows, in a few English words. */
  readonly evidence: string;
}

/** From the start of a teammate's task to its end. A turn may have several codes. */
export interface Turn {
  /** From 1: the task's number in the log. */
  readonly number: number;
  readonly from: number;
  readonly to: number;
  readonly origin: 'own' | 'directed' | 'demonstrated';
  readonly summary: string;
  readonly burger: Burger | null;
  /** Null if the log stops short. */
  readonly outcome: TaskOutcome | null;
  /** In order of their start. */
  readonly episodes: readonly Episode[];
  /** Each once, in the order of `CODES`. */
  readonly codes: readonly Code[];
}

/** What an interviewer recorded about one turn. */
export interface Annotation {
  /** Null where the codes from the log stand. */
  readonly codes: readonly Code[] | null;
  readonly triggers: readonly Trigger[];
  /** What the participant said about each factor that played a part. The text may be empty. */
  readonly factors: Readonly<Partial<Record<EnablingFactor, string>>>;
  readonly comment: string;
}

/** An interviewer's correction stands over the codes from the log. */
export function finalCodes(turn: Pick<Turn, 'codes'>, annotation: Annotation | undefined): readonly Code[] {
  return annotation?.codes ?? turn.codes;
}

/** Each once, in the order of `CATEGORIES`. */
export function categoriesOf(codes: readonly Code[]): Category[] {
  return CATEGORIES.filter((category) => codes.some((code) => CATEGORY_OF[code] === category));
}
