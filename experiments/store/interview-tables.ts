/** What an interviewer recorded about a turn. One that was emptied keeps its row, and so its stamp. */
export interface TurnAnnotationsTable {
  gameId: string;
  /** The turn's number in the game's log, from 1. */
  turn: number;
  /** JSON of a list of `Code`s. Null where the codes from the log stand. */
  codes: string | null;
  /** JSON of a list of `Trigger`s. */
  triggers: string;
  /** JSON: what was said about each `EnablingFactor` that played a part. */
  factors: string;
  comment: string;
  /** These two are the `Stamp` of the latest save. */
  editor: string;
  edit: number;
  at: number;
}
