// What the flags and the raters judge a person by. This file imports nothing, so that the browser can share it.

/** A game that the person was due to play, with the figures of the attempt that counts. They are null without one. */
export interface GameConduct {
  readonly id: string | null;
  /** From 1, in the order of play, practice included. */
  readonly number: number;
  readonly kind: 'practice' | 'solo' | 'team';
  readonly condition: string | null;
  readonly ending: 'finished' | 'abandoned' | null;
  readonly score: number | null;
  readonly idleShare: number | null;
  /** In correctly served burgers: the person's, and those of all chefs. */
  readonly keyEvents: number | null;
  readonly allKeyEvents: number | null;
  /** Only in a team's game: their requests, turns of feedback, ratings, broadcasts and edits of the shared model. */
  readonly teamActs?: number;
  readonly hiddenMs: number | null;
  readonly disconnects: number | null;
  /** Both are 95th percentiles. */
  readonly roundTripMs: number | null;
  readonly latenessMs: number | null;
  readonly isReceiptFlagged: boolean;
  /** A program or a module in the teammate's seat failed, or missed too many ticks. */
  readonly isTeammateOut?: boolean;
}

export interface Statement {
  readonly id: string;
  /** As the study file has it, in English if it can, with its variables left unfilled. */
  readonly text: string;
  /** From 1 to `points`. Null if it was not answered. */
  readonly point: number | null;
  readonly points: number;
  /** Whether it is asked only under some levels, so that seeing it gives those away. */
  readonly isConditional: boolean;
}

/** A questionnaire that the person was due to answer. */
export interface FormConduct {
  /** The number of the last game before it, or 0. */
  readonly afterGame: number;
  readonly condition: string | null;
  /** Its Likert questions. */
  readonly statements: readonly Statement[];
  /** Required questions of any type. */
  readonly unanswered: number;
}

export interface Conduct {
  readonly games: readonly GameConduct[];
  readonly forms: readonly FormConduct[];
}
