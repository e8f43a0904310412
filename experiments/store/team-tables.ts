/** What a person made at a `form` step. It is a draft until `formedAt` is set, and never changes after that. */
export interface FormationsTable {
  participantId: string;
  position: number;
  stepId: string;
  condition: string | null;
  round: number;
  /** JSON of the `Formation`. */
  team: string;
  /** The builder's stage that was open last, from 0. */
  stage: number;
  savedAt: number;
  formedAt: number | null;
}
