import type { RoomState } from '../protocol.ts';
import type { Sight, STUDY_ROUTES } from '../study-protocol.ts';

/** Follows one simulated participant, as a test does that must strike at a given moment. */
export interface Watcher {
  /** For each screen that they come to, but the exit. */
  onSight?(sight: Sight): void;
  /** Just before a request is first sent. */
  onRequest?(route: keyof typeof STUDY_ROUTES): void;
  /** For each state of a game that they are sent. */
  onState?(state: RoomState): void;
  /** Makes them give up at their next request. */
  readonly signal?: AbortSignal;
}
