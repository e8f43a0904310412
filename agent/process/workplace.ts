import type { Hands } from '../hands/hands.ts';
import type { Situation } from '../hands/situation.ts';
import type { Consulting } from './consulting.ts';
import type { ReplyTopic } from './process-notes.ts';
import type { Restraints } from './restraints.ts';
import type { TaskRunner } from './task-runner.ts';
import type { TaskSheet } from './task-sheet.ts';

/** What a source of work, such as the person's directions, may read and act on. */
export interface Workplace {
  readonly hands: Hands;
  readonly sheet: TaskSheet;
  readonly runner: TaskRunner;
  readonly restraints: Restraints;
  readonly consulting: Consulting;
  /** The kitchen of this tick, with nothing left out of it. */
  read(): Situation;
  /** Empty text is silence. `directed` holds the ticks of the directions that it answers. */
  say(topic: ReplyTopic, text: string, directed?: readonly number[]): void;
}
