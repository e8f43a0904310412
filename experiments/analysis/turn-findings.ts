import {
  type Annotation,
  CATEGORIES,
  type Category,
  CODES,
  type Code,
  categoriesOf,
  ENABLING_FACTORS,
  type EnablingFactor,
  finalCodes,
  TRIGGERS,
  type Trigger,
  type Turn,
} from '../turns/vocabulary.ts';

type Counts<Key extends string> = Record<Key, number>;

const zeros = <Key extends string>(keys: readonly Key[]): Counts<Key> =>
  Object.fromEntries(keys.map((key) => [key, 0])) as Counts<Key>;

/** Counts of turns, by their final codes. Its size does not grow with the number of games. */
export interface TurnCounts {
  games: number;
  turns: number;
  readonly categories: Counts<Category>;
  readonly codes: Counts<Code>;
  /** By the exact set of a turn's categories, joined by `+`. An interviewer may have left a turn with none. */
  readonly combinations: Counts<string>;
  /** The turns in a category that another turn of their game follows, and of those, the categories of that next turn. */
  readonly followed: Counts<Category>;
  readonly transitions: Record<Category, Counts<Category>>;
  /** Turns of which an interview recorded anything, and those whose codes it changed. */
  annotated: number;
  corrected: number;
  readonly added: Counts<Code>;
  readonly removed: Counts<Code>;
  readonly triggers: Counts<Trigger>;
  readonly factors: Counts<EnablingFactor>;
}

/** Of the analysed people's usable team games. */
export interface TurnFindings {
  readonly all: TurnCounts;
  /** The conditions that have turns, with the groups pooled. */
  readonly conditions: readonly {
    readonly condition: string;
    readonly takesDirections: boolean;
    readonly counts: TurnCounts;
  }[];
  /** Games that are left out, because their log is missing or does not replay. */
  readonly unreadable: number;
}

export function noTurns(): TurnCounts {
  const transitions = Object.fromEntries(CATEGORIES.map((from) => [from, zeros(CATEGORIES)]));
  return {
    ...{ games: 0, turns: 0, categories: zeros(CATEGORIES), codes: zeros(CODES), combinations: {} },
    ...{ followed: zeros(CATEGORIES), transitions: transitions as TurnCounts['transitions'] },
    ...{ annotated: 0, corrected: 0, added: zeros(CODES), removed: zeros(CODES) },
    ...{ triggers: zeros(TRIGGERS), factors: zeros(ENABLING_FACTORS) },
  };
}

export function addGame(
  counts: TurnCounts,
  turns: readonly Pick<Turn, 'number' | 'codes'>[],
  annotations: ReadonlyMap<number, Annotation> | undefined,
): void {
  counts.games++;
  let before: readonly Category[] = [];
  for (const turn of turns) {
    const annotation = annotations?.get(turn.number);
    const codes = finalCodes(turn, annotation);
    const categories = categoriesOf(codes);
    const combination = categories.join('+');
    counts.turns++;
    counts.combinations[combination] = (counts.combinations[combination] ?? 0) + 1;
    raise(counts.codes, codes);
    raise(counts.categories, categories);
    raise(counts.followed, before);
    for (const from of before) raise(counts.transitions[from], categories);
    before = categories;
    if (annotation) addAnnotation(counts, turn.codes, annotation);
  }
}

function addAnnotation(counts: TurnCounts, automatic: readonly Code[], annotation: Annotation): void {
  const codes = annotation.codes ?? automatic;
  const added = codes.filter((code) => !automatic.includes(code));
  const removed = automatic.filter((code) => !codes.includes(code));
  counts.annotated++;
  if (added.length + removed.length > 0) counts.corrected++;
  raise(counts.added, added);
  raise(counts.removed, removed);
  raise(counts.triggers, annotation.triggers);
  raise(counts.factors, Object.keys(annotation.factors) as EnablingFactor[]);
}

function raise<Key extends string>(counts: Counts<Key>, keys: readonly Key[]): void {
  for (const key of keys) counts[key]++;
}
